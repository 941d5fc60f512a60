#include "presets/format/preset.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/banner/banner.hpp"
#include "presets/format/pile.hpp"
#include "presets/format/png.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {

ThicknessMap Preset::pile() const {
  ThicknessMap sum = thickness;
  for (const ThicknessMap& stratum : upper_strata) {
    std::transform(
        stratum.values().begin(), stratum.values().end(), sum.values().begin(), sum.values().begin(),
        [](int own, int below) { return static_cast<uint16_t>(std::min(own + below, UINT16_MAX)); });
  }
  return sum;
}

void check_playable(const Preset& preset) {
  check_playable(preset.settings, preset.prizes);
  if (!preset.floor.empty() && !has_floor(preset.settings))
    throw InputError(needs_floor(preset.settings, "floor.image"));
}

Size picture_shape(const Settings& settings, Size pile) {
  const MediumFormat& format = format_of(settings);
  return format.side_view(settings).value_or(format.canvas(settings, pile));
}

Size picture_size(const Preset& preset, int longer_side) {
  const Size natural = picture_shape(preset.settings, preset.thickness.size());
  if (longer_side == 0) return natural;
  const int longer = std::max(natural.width, natural.height);
  return {std::max(natural.width * longer_side / longer, 1),
          std::max(natural.height * longer_side / longer, 1)};
}

Preset read_preset(const JsonNode& parsed, Warnings& warnings) {
  const JsonNode file = migrated(parsed, FileKind::kPreset, warnings);
  Preset preset = read_settings_and_prizes(file, warnings);
  if (has_pile(preset.settings)) read_pile(file, preset);
  return preset;
}

Preset read_preset(std::string_view bytes, Warnings& warnings) {
  return read_preset(JsonNode::parse(bytes), warnings);
}

std::string write_preset(const Preset& preset, Deflate deflate) {
  check_playable(preset);
  nlohmann::ordered_json images = nlohmann::ordered_json::object();
  if (has_pile(preset.settings)) write_pile(preset, images, deflate);
  nlohmann::ordered_json file = begin_file(preset.settings, preset.prizes, images, deflate);
  name_pile(preset, file);
  if (preset.banner) file["banner"] = to_json(*preset.banner, preset.settings);
  return end_file(std::move(file), std::move(images));
}

}  // namespace sandsweep
