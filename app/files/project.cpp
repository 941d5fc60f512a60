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

constexpr size_t kMostLinkedLayers = 1000;

Path read_path(const JsonNode& node, const Path& folder) {
  return node.text().empty() ? Path() : (folder / to_path(node.text())).lexically_normal();
}

std::string path_text(const Path& file, const Path& folder) {
  if (file.empty()) return "";
  const std::u8string text = file.lexically_proximate(folder).generic_u8string();
  return {text.begin(), text.end()};
}

ImageLink read_link(const JsonNode& node, const Path& folder) {
  ImageLink link{read_path(node.at("file"), folder), node.at("from_alpha").boolean(),
                 node.at("invert").boolean()};
  for (const JsonNode& name : node.at("layers").items(kMostLinkedLayers)) link.layers.push_back(name.text());
  return link;
}

Layer read_layer(const JsonNode& file, const JsonNode& node, const Path& folder, Warnings& warnings) {
  node.warn_about_other_keys(Keys{"name", "image", "opacity", "blend", "visible", "link"}, warnings);
  Layer layer{.name = "Sand", .thickness = TiledMap(read_thickness(file, node.at("image").text()))};
  if (const auto name = node.find("name")) layer.name = name->text();
  if (const auto opacity = node.find("opacity")) layer.opacity = opacity->number(0, 1);
  if (const auto blend = node.find("blend")) layer.blend = static_cast<Blend>(blend->choice(kBlendNames));
  if (const auto visible = node.find("visible")) layer.visible = visible->boolean();
  if (const auto link = node.find("link")) layer.link = read_link(*link, folder);
  return layer;
}

}  // namespace

Project read_project(const JsonNode& file, Warnings& warnings, const Path& folder) {
  check_header(file, FileKind::kProject);
  Keys keys = preset_keys();
  keys.emplace_back("project");
  file.warn_about_other_keys(keys, warnings);
  const JsonNode own = file.at("project");
  own.warn_about_other_keys(Keys{"layers", "prize_links", "gesture"}, warnings);

  Project project{
      .document = {.settings = read_settings(file, warnings), .prizes = read_prizes(file, warnings)}};
  std::vector<Layer>& layers = project.document.layers;
  for (const JsonNode& node : own.at("layers").items(kMaxLayers)) {
    layers.push_back(read_layer(file, node, folder, warnings));
    if (layers.back().thickness.size() != project.document.size())
      node.fail("its size differs from the first layer's");
  }
  if (layers.empty())
    own.at("layers").fail("there must be from 1 to " + std::to_string(kMaxLayers) + " layers");
  if (const auto links = own.find("prize_links")) {
    const std::vector<sand::Prize>& prizes = project.document.prizes;
    const std::vector<JsonNode> files = links->items(prizes.size());
    for (size_t i = 0; i < files.size(); ++i) project.document.link(prizes[i], read_path(files[i], folder));
  }
  if (const auto gesture = own.find("gesture")) project.gesture = read_gesture(*gesture, warnings);
  return project;
}

std::string write_project(const Project& project, const Path& folder) {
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
    if (!layer.link) continue;
    layers.back()["link"] = {{"file", path_text(layer.link->file, folder)},
                             {"from_alpha", layer.link->from_alpha},
                             {"invert", layer.link->invert},
                             {"layers", layer.link->layers}};
  }
  for (const sand::Prize& prize : project.document.prizes) {
    file["project"]["prize_links"].push_back(path_text(project.document.link_of(prize), folder));
  }
  if (!project.gesture.empty()) file["project"]["gesture"] = to_json(project.gesture);
  return end_file(std::move(file), std::move(images));
}

}  // namespace sandsweep
