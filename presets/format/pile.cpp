#include "presets/format/pile.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/sections.hpp"
#include "sim/core/stretch.hpp"

namespace sandsweep {
namespace {

std::string stratum_image(size_t index) { return "stratum-" + std::to_string(index + 1); }

size_t listed_strata(const Settings& settings) {
  return format_of(settings).pile_is_optional() ? 0 : strata_in(settings);
}

}  // namespace

std::optional<JsonNode> painting_in(const JsonNode& file) {
  const std::optional<JsonNode> project = file.find("project");
  if (project) return project->find("layers");
  // Released tanks may give a prize's picture any name.
  const std::optional<JsonNode> prizes = file.find("prizes");
  for (const JsonNode& prize : prizes ? prizes->items(kMaxPrizes) : std::vector<JsonNode>()) {
    for (const char* key : {"image", "mask"}) {
      const std::optional<JsonNode> name = prize.find(key);
      if (name && name->text() == "thickness") return std::nullopt;
    }
  }
  const std::optional<JsonNode> images = file.find("images");
  return images ? images->find("thickness") : std::nullopt;
}

void read_pile(const JsonNode& file, Preset& preset) {
  const std::optional<JsonNode> list = file.find("strata");
  const std::vector<JsonNode> strata = list ? list->items(sand::kMaxStrata) : std::vector<JsonNode>();
  preset.thickness = read_thickness(file, strata.empty() ? "thickness" : strata[0].at("image").text());
  for (size_t index = 1; index < strata.size(); ++index) {
    const JsonNode image = strata[index].at("image");
    if (preset.upper_strata.emplace_back(read_thickness(file, image.text())).size() !=
        preset.thickness.size())
      image.fail(message("strata.other_size", "its size differs from the lowest stratum's"));
  }
  const std::optional<JsonNode> floor = file.find("floor");
  if (const std::optional<JsonNode> image = floor ? floor->find("image") : std::nullopt)
    preset.floor = stretched(read_thickness(file, image->text()), preset.thickness.size());
  check_playable(preset);
}

void write_pile(const Preset& preset, nlohmann::ordered_json& images, Deflate deflate) {
  const auto add = [&](const std::string& name, const ThicknessMap& map) {
    images[name] = data_url(encode_png(map, deflate));
  };
  add(listed_strata(preset.settings) > 0 ? stratum_image(0) : "thickness", preset.thickness);
  for (size_t index = 1; index < strata_in(preset.settings); ++index)
    add(stratum_image(index), preset.upper_strata.at(index - 1));
  if (!preset.floor.empty()) add("floor", preset.floor);
}

void name_pile(const Preset& preset, nlohmann::ordered_json& file) {
  for (size_t index = 0; index < listed_strata(preset.settings); ++index)
    file["strata"][index]["image"] = stratum_image(index);
  if (!preset.floor.empty()) file["floor"]["image"] = "floor";
}

}  // namespace sandsweep
