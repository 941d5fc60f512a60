#include "presets/format/preset.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/png.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {

Preset read_preset(const JsonNode& file, Warnings& warnings) {
  check_header(file, FileKind::kPreset);
  file.warn_about_other_keys(preset_keys(), warnings);
  return {.settings = read_settings(file, warnings),
          .prizes = read_prizes(file, warnings),
          .thickness = read_thickness(file, "thickness")};
}

Preset read_preset(std::string_view bytes, Warnings& warnings) {
  return read_preset(JsonNode::parse(bytes), warnings);
}

std::string write_preset(const Preset& preset) {
  nlohmann::ordered_json images{{"thickness", data_url(encode_png(preset.thickness))}};
  nlohmann::ordered_json file = begin_file(preset.settings, preset.prizes, images);
  return end_file(std::move(file), std::move(images));
}

}  // namespace sandsweep
