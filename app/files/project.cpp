#include "app/files/project.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;
using Keys = std::vector<std::string>;

Layer read_layer(const JsonNode& file, const JsonNode& node, Warnings& warnings) {
  node.warn_about_other_keys(Keys{"name", "image", "opacity", "blend", "visible"}, warnings);
  Layer layer{.name = "Sand", .thickness = TiledMap(read_thickness(file, node.at("image").text()))};
  if (const auto name = node.find("name")) layer.name = name->text();
  if (const auto opacity = node.find("opacity")) layer.opacity = opacity->number(0, 1);
  if (const auto blend = node.find("blend")) layer.blend = static_cast<Blend>(blend->choice(kBlendNames));
  if (const auto visible = node.find("visible")) layer.visible = visible->boolean();
  return layer;
}

}  // namespace

Project read_project(const JsonNode& file, Warnings& warnings) {
  check_header(file, FileKind::kProject);
  Keys keys = preset_keys();
  keys.emplace_back("project");
  file.warn_about_other_keys(keys, warnings);
  const JsonNode own = file.at("project");
  own.warn_about_other_keys(Keys{"layers", "gesture"}, warnings);

  Project project{
      .document = {.settings = read_settings(file, warnings), .prizes = read_prizes(file, warnings)}};
  std::vector<Layer>& layers = project.document.layers;
  for (const JsonNode& node : own.at("layers").items(kMaxLayers)) {
    layers.push_back(read_layer(file, node, warnings));
    if (layers.back().thickness.size() != project.document.size())
      node.fail("its size differs from the first layer's");
  }
  if (layers.empty())
    own.at("layers").fail("there must be from 1 to " + std::to_string(kMaxLayers) + " layers");
  if (const auto gesture = own.find("gesture")) project.gesture = read_gesture(*gesture, warnings);
  return project;
}

std::string write_project(const Project& project) {
  Json images = Json::object();
  Json file = begin_file(project.document.settings, project.document.prizes, images);
  Json& layers = file["project"]["layers"];
  for (const Layer& layer : project.document.layers) {
    const std::string image = "layer-" + std::to_string(layers.size() + 1);
    images[image] = data_url(encode_png(layer.thickness.flat()));
    layers.push_back({{"name", layer.name},
                      {"image", image},
                      {"opacity", layer.opacity},
                      {"blend", kBlendNames[static_cast<size_t>(layer.blend)]},
                      {"visible", layer.visible}});
  }
  if (!project.gesture.empty()) file["project"]["gesture"] = to_json(project.gesture);
  return end_file(std::move(file), std::move(images));
}

}  // namespace sandsweep
