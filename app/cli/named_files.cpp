#include "app/cli/named_files.hpp"

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/import/picture.hpp"
#include "presets/format/banner/pull.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

std::string key_in(const std::string& assignment) { return assignment.substr(0, assignment.find('=')); }

void assign_each(const Source& source, const std::function<void(const std::string&, std::string_view)>& set) {
  for (const std::string& assignment : source.assignments) {
    try {
      set(key_in(assignment), std::string_view(assignment).substr(assignment.find('=') + 1));
    } catch (const InputError& error) {
      throw FileError(source.path, message("cli.set", "--set {}", error.message()));
    }
  }
}

template <typename Work>
auto blaming(const Path& file, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw FileError(file, error.message());
  }
}

LoadedPreset read_source(const Path& path, Outputs& outputs, Warnings& warnings) {
  outputs.protect({path});
  return parse_file(path, warnings, [&](std::string_view bytes, Warnings& found) -> LoadedPreset {
    if (is_picture(bytes))
      throw InputError(message("file.image_not_preset", "this is an image, not a preset; import it first"));
    const JsonNode file = JsonNode::parse(bytes);
    if (kind_of(file) != FileKind::kProject) return {.preset = read_preset(file, found), .path = path};
    const Document document = read_project(file, found, folder_of(path)).document;
    outputs.protect(files_behind(document, path));
    Preset preset = document.to_preset();
    preset.banner = document.banner;
    return {std::move(preset), document.takes, true, path, document.pool, document.clips, document.thumb};
  });
}

WonPrize won_by_name(const LoadedPreset& banner, const std::string& name, const std::string& rarity,
                     Outputs& outputs, Warnings& warnings) {
  const bool is_file = !rarity.empty() && content_of(to_path(name)) == Content::kPng;
  if (is_file) outputs.protect({to_path(name)});
  WonPrize won = is_file ? parse_file(to_path(name), warnings, read_won_prize)
                         : won_from(banner, name, outputs, warnings);
  if (is_file) won.id = to_text(to_path(name).stem());
  if (!rarity.empty()) won.rarity = rarity;
  return won;
}

Preset pull_named_in(const Source& source, LoadedPreset& banner, Outputs& outputs, Warnings& warnings) {
  // A prize's keys are set once it lies in the ground.
  Source before = source;
  Source after = source;
  const auto of_prize = [](const std::string& assignment) { return assignment.starts_with("prizes."); };
  std::erase_if(before.assignments, of_prize);
  std::erase_if(after.assignments, std::not_fn(of_prize));
  // What was asked for wins over a rarity's own setting.
  BannerRules rules = *banner.preset.banner;
  for (const std::string& assignment : before.assignments) {
    for (Rarity& rarity : rules.rarities)
      std::erase_if(rarity.settings, [&](const Override& own) { return own.key == key_in(assignment); });
  }
  banner.preset.banner = std::make_shared<const BannerRules>(std::move(rules));
  apply_assignments(before, banner.preset);

  std::vector<WonPrize> won;
  won.reserve(source.prizes.size());
  for (const std::string& name : source.prizes)
    won.push_back(won_by_name(banner, name, source.rarity, outputs, warnings));
  Preset scene = blaming(source.path, [&] { return pulled(banner.preset, won, source.pull.value_or(1)); });
  apply_assignments(after, scene);
  return scene;
}

}  // namespace

void apply_assignments(const Source& source, Settings& settings, std::vector<Prize>& prizes) {
  assign_each(source, [&](const std::string& key, std::string_view text) {
    set_by_key(settings, prizes, key, text);
  });
  blaming(source.path, [&] { check_playable(settings, prizes); });
}

void apply_assignments(const Source& source, Preset& preset) {
  if (!preset.banner) return apply_assignments(source, preset.settings, preset.prizes);
  BannerRules rules = *preset.banner;
  assign_each(source, [&](const std::string& key, std::string_view text) {
    key.starts_with("banner.") ? set_by_key(rules, preset.settings, key, text)
                               : set_by_key(preset.settings, preset.prizes, key, text);
  });
  blaming(source.path, [&] { check_playable(preset.settings, preset.prizes); });
  if (!has_floor(preset.settings)) throw FileError(source.path, needs_floor(preset.settings, "banner"));
  preset.banner = std::make_shared<const BannerRules>(std::move(rules));
}

LoadedPreset load_unpulled(const Source& source, Outputs& outputs, Warnings& warnings) {
  LoadedPreset loaded = read_source(source.path, outputs, warnings);
  apply_assignments(source, loaded.preset);
  return loaded;
}

LoadedPreset load(const Source& source, Outputs& outputs, Warnings& warnings) {
  LoadedPreset loaded = read_source(source.path, outputs, warnings);
  if (!loaded.preset.banner) {
    if (!source.prizes.empty() || source.pull)
      throw FileError(source.path,
                      message("cli.no_banner", "--prize and --pull need a banner, and this is not one"));
    apply_assignments(source, loaded.preset);
  } else if (source.prizes.empty()) {
    throw FileError(source.path,
                    message("cli.no_prize", "this is a banner; name one of its prizes with --prize"));
  } else {
    loaded.preset = pull_named_in(source, loaded, outputs, warnings);
  }
  return loaded;
}

Pool pool_of(const LoadedPreset& banner, Outputs& outputs, Warnings& warnings) {
  if (banner.pool) return *banner.pool;
  if (!banner.preset.banner) return {};
  for (const Listed& prize : banner.preset.banner->pool) outputs.protect({file_of(prize, banner.path)});
  return load_pool(*banner.preset.banner, banner.path, warnings);
}

WonPrize won_from(const LoadedPreset& banner, const std::string& id, Outputs& outputs, Warnings& warnings) {
  if (const PoolEntry* entry = banner.pool ? banner.pool->find(id) : nullptr)
    return blaming(banner.path, [&] { return opened(*entry); });
  std::vector<std::string> ids;
  for (const Listed& prize : banner.pool ? listing_of(*banner.pool) : banner.preset.banner->pool) {
    if (ids.emplace_back(prize.id) != id) continue;
    const Path file = file_of(prize, banner.path);
    outputs.protect({file});
    return blaming(file, [&] { return opened(load_pool_entry(prize, banner.path, warnings)); });
  }
  throw FileError(banner.path, with_suggestion(message("cli.unknown_prize", "the banner has no prize {}.",
                                                       json_string(shortened(id))),
                                               id, ids));
}

Gesture load_take(const Path& file, Outputs& outputs, Warnings& warnings) {
  Document document;
  Gesture take = load_gesture(file, warnings, &document);
  outputs.protect(files_behind(document, file));
  if (take.empty())
    warnings.push_back(in_file(to_text(file), message("cli.empty_take", "it holds no stroke")));
  return take;
}

std::vector<OutputFile> asked_for(std::vector<OutputFile> files) {
  std::erase_if(files, [](const OutputFile& file) { return file.name.empty(); });
  return files;
}

OutputFile preset_output(const Path& output, const Source& source, bool source_is_preset) {
  return {output, Content::kPreset, source_is_preset ? source.path : Path()};
}

}  // namespace sandsweep::cli
