#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "presets/format/embedded_image.hpp"
#include "presets/format/preset.hpp"
#include "presets/format/versions.hpp"

// The parts that a preset and a project have in common.
namespace sandsweep {

// All of a preset but its thickness. The file must have been migrated.
Preset read_settings_and_prizes(const JsonNode& file, Warnings& warnings);

// Those that `item` names.
void read_prize_pictures(const JsonNode& file, const JsonNode& item, Prize& prize);
ThicknessMap read_thickness(const JsonNode& file, const std::string& image_name);
// Masks and brushes' tips.
Grid<uint8_t> read_grey_bytes(const JsonNode& file, const std::string& image_name);
std::string grey_data_url(const Grid<uint8_t>& grey, Deflate deflate = nullptr);

// Writes the header, the settings and the prizes. Textures and the prizes' pictures go into `images`.
nlohmann::ordered_json begin_file(const Settings& settings, const std::vector<Prize>& prizes,
                                  nlohmann::ordered_json& images, Deflate deflate = nullptr);
// Puts the images last, so that the file reads and diffs well.
std::string end_file(nlohmann::ordered_json file, nlohmann::ordered_json images);

}  // namespace sandsweep
