#include "app/authoring/paint/brush_file.hpp"

#include <climits>
#include <nlohmann/json.hpp>
#include <utility>

#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kBrushVersion = 1;

template <typename Enum>
void read_choice(const JsonNode& object, const std::string& key, std::span<const char* const> names,
                 Enum& value) {
  if (const auto node = object.find(key)) value = static_cast<Enum>(node->choice(names));
}

Tips read_tips(const JsonNode& file, const JsonNode& names) {
  std::vector<Grid<uint8_t>> images;
  for (const JsonNode& name : names.items(kMaxTips)) images.push_back(read_grey_bytes(file, name.text()));
  const bool listed = !images.empty();
  Tips tips(std::move(images));
  if (listed && tips.empty()) names.fail(message("brush.blank_tips", "every tip is blank"));
  return tips;
}

}  // namespace

std::string write_brush(const Brush& brush) {
  Json body{{"name", brush.name},
            {"mode", kPaintModeNames[static_cast<size_t>(brush.mode)]},
            {"tip", kTipShapeNames[static_cast<size_t>(brush.tip)]},
            {"paper", kPaperNames[static_cast<size_t>(brush.paper)]}};
  Brush readable = within_ranges(brush);
  for (const Setting<Brush>& setting : brush_table())
    body[setting.name()] = to_json(setting, setting.in(readable));
  Json images = Json::object();
  for (const Grid<uint8_t>& tip : brush.images.images()) {
    const std::string name = "tip-" + std::to_string(images.size() + 1);
    images[name] = grey_data_url(tip);
    body["images"].push_back(name);
  }
  return end_file({{"version", kBrushVersion}, {"kind", "brush"}, {"brush", std::move(body)}},
                  std::move(images));
}

Brush read_brush(const JsonNode& file, Warnings& warnings) {
  static_cast<void>(file.at("kind").choice(std::array{"brush"}));
  if (const int version = file.at("version").integer(1, INT_MAX); version > kBrushVersion) {
    throw TooNewError(at_key(
        "version",
        message("brush.too_new", "a newer Sandsweep saved this brush, as version {}; this one reads up to {}",
                version, kBrushVersion)));
  }
  file.check_keys(std::array<std::string, 4>{"version", "kind", "brush", "images"}, warnings);

  const JsonNode body = file.at("brush");
  Brush brush{.name = body.at("name").text()};
  read_choice(body, "mode", kPaintModeNames, brush.mode);
  read_choice(body, "tip", kTipShapeNames, brush.tip);
  read_choice(body, "paper", kPaperNames, brush.paper);
  read_table(body, bound(brush_table(), brush), {"name", "mode", "tip", "paper", "images"}, warnings);
  if (const auto names = body.find("images")) brush.images = read_tips(file, *names);
  return brush;
}

}  // namespace sandsweep
