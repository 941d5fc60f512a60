#include "app/publish/page/web_page.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/authoring/saving/shipped_file.hpp"
#include "app/authoring/sound/built_in_sounds.hpp"
#include "embedded/publish.hpp"
#include "presets/format/banner/pull.hpp"
#include "presets/format/base64.hpp"

namespace sandsweep::publish {
namespace {

std::string replaced(std::string_view text, const std::map<char, std::string_view>& escapes) {
  std::string out;
  for (const char letter : text) {
    const auto escape = escapes.find(letter);
    out += escape == escapes.end() ? std::string_view(&letter, 1) : escape->second;
  }
  return out;
}

// Replaces each {{name}} in one pass, so that a value is never searched for names.
std::string filled(std::string_view form, const std::map<std::string_view, std::string>& values) {
  std::string out;
  for (size_t start = form.find("{{"); start != std::string_view::npos; start = form.find("{{")) {
    const size_t end = form.find("}}", start);
    out.append(form.substr(0, start)).append(values.at(form.substr(start + 2, end - start - 2)));
    form.remove_prefix(end + 2);
  }
  return out.append(form);
}

// In JSON, "<" can stand only inside a string, where this spelling cannot end the script.
std::string in_script(std::string_view json) { return replaced(json, {{'<', "\\u003c"}}); }

// In the pool's order. The page reads one only when it is pulled.
std::string embedded_prizes(const Pool& pool) {
  constexpr size_t kMegabyte = 1'000'000;
  std::string scripts;
  size_t bytes = 0;
  for (const PoolEntry& entry : pool.entries) {
    const std::string file = write_prize_file(entry);
    bytes += file.size();
    if (bytes <= kMostPrizeMegabytes * kMegabyte)
      scripts.append("<script type=\"application/json\">").append(in_script(file)).append("</script>");
  }
  if (bytes <= kMostPrizeMegabytes * kMegabyte) return scripts;
  throw InputError(
      message("page.too_large",
              "the prizes come to {} MB, and a page holds at most {} MB; name a few with --prize, "
              "or use the live link or the npm package, which fetch only what is won",
              (bytes + kMegabyte - 1) / kMegabyte, kMostPrizeMegabytes));
}

// As the page's stand-in for a server would give it.
std::string grant_of(const PullNote* pull) {
  if (pull == nullptr) return "null";
  nlohmann::ordered_json grant{{"seed", pull->seed}};
  for (const PullNote::Named& prize : pull->prizes) grant["ids"].push_back(prize.id);
  return in_script(grant.dump());
}

std::string embedded_sounds(const Clips& clips) {
  nlohmann::ordered_json sounds;
  for (size_t sound = 0; sound < clips.size(); ++sound)
    sounds[kSoundNames[sound]] = to_base64(clips[sound] ? clips[sound]->bytes : built_in_sound(sound));
  return sounds.dump();
}

struct PageParts {
  std::string revision{};
  std::string prizes{};
  std::string only_pull = "null";
};

std::string page_of(const Preset& preset, const std::string& title, const Clips& clips,
                    const PageParts& parts) {
  const Size shape = preset.canvas();
  const MediumFormat& format = format_of(preset.settings);
  return filled(embedded::web_page(), {{"module", read_file(find_web_module())},
                                       {"style", std::string(embedded::web_style())},
                                       {"gacha_style", std::string(embedded::web_gacha_style())},
                                       {"browser_check", std::string(embedded::web_browser_check())},
                                       {"scripts", std::string(embedded::web_scripts())},
                                       {"title", replaced(title, {{'&', "&amp;"}, {'<', "&lt;"}})},
                                       {"revision", parts.revision},
                                       {"class", preset.banner ? "banner" : ""},
                                       {"kind", format.kind()},
                                       {"reveals", has_pile(preset.settings) ? "true" : "false"},
                                       {"camera", format.side_view(preset.settings) ? "orbit" : "top"},
                                       {"width", std::to_string(shape.width)},
                                       {"height", std::to_string(shape.height)},
                                       {"preset", in_script(export_preset(preset))},
                                       {"only_pull", parts.only_pull},
                                       {"prizes", parts.prizes},
                                       {"sounds", embedded_sounds(clips)}});
}

}  // namespace

Path find_web_module() {
  if (const std::optional<Path> file = find_shipped_file(kWebModule)) return *file;
  throw FileError(
      kWebModule,
      message("page.no_module",
              "the WebAssembly module is missing; run ./dev web in the source folder to build it"));
}

std::string title_of(const Path& file) {
  std::error_code unknown;
  const Path folder = std::filesystem::absolute(file, unknown).lexically_normal().parent_path().filename();
  return to_text(file.filename() == kBannerFile && !folder.empty() ? folder : file.stem());
}

std::string web_page(const Preset& preset, const std::string& title, const PageExtras& extras,
                     const PullNote* only) {
  if (!preset.banner) return page_of(preset, title, extras.clips, {});
  if (!extras.pool || extras.pool->entries.empty())
    throw InputError(message("page.no_prizes", "the banner has no prizes for a page to pull"));
  return page_of(listing(preset, extras.pool.get()), title, extras.clips,
                 {.prizes = embedded_prizes(*extras.pool), .only_pull = grant_of(only)});
}

std::string linked_page(const Preset& preset, const std::string& title, const Clips& clips,
                        const std::string& revision) {
  return page_of(preset, title, clips, {.revision = revision});
}

}  // namespace sandsweep::publish
