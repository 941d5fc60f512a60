#include "app/publish/page/web_page.hpp"

#include <map>

#include "app/authoring/saving/preset_export.hpp"
#include "app/authoring/saving/shipped_file.hpp"
#include "embedded/publish.hpp"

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

}  // namespace

Path find_web_module() {
  if (const std::optional<Path> file = find_shipped_file(kWebModule)) return *file;
  throw FileError(
      kWebModule,
      message("page.no_module",
              "the WebAssembly module is missing; run ./dev web in the source folder to build it"));
}

std::string web_page(const Preset& preset, const std::string& title, const Gacha& /*gacha*/,
                     const std::string& revision) {
  const Size shape = preset.canvas();
  const MediumFormat& format = format_of(preset.settings);
  return filled(embedded::web_page(),
                {{"module", read_file(find_web_module())},
                 {"style", std::string(embedded::web_style())},
                 {"browser_check", std::string(embedded::web_browser_check())},
                 {"scripts", std::string(embedded::web_scripts())},
                 {"title", replaced(title, {{'&', "&amp;"}, {'<', "&lt;"}})},
                 {"revision", revision},
                 {"kind", format.kind()},
                 {"camera", format.side_view(preset.settings) ? "orbit" : "top"},
                 {"width", std::to_string(shape.width)},
                 {"height", std::to_string(shape.height)},
                 // In JSON, "<" can stand only inside a string, where this spelling cannot end the script.
                 {"preset", replaced(export_preset(preset), {{'<', "\\u003c"}})}});
}

}  // namespace sandsweep::publish
