#include "presets/format/preset.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/png.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {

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
  if (format_of(preset.settings).has_pile()) preset.thickness = read_thickness(file, "thickness");
  return preset;
}

Preset read_preset(std::string_view bytes, Warnings& warnings) {
  return read_preset(JsonNode::parse(bytes), warnings);
}

std::string write_preset(const Preset& preset, Deflate deflate) {
  check_playable(preset.settings);
  nlohmann::ordered_json images = nlohmann::ordered_json::object();
  if (format_of(preset.settings).has_pile())
    images["thickness"] = data_url(encode_png(preset.thickness, deflate));
  nlohmann::ordered_json file = begin_file(preset.settings, preset.prizes, images, deflate);
  return end_file(std::move(file), std::move(images));
}

}  // namespace sandsweep
