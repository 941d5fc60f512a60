#include "app/authoring/saving/project.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/import/pictures/layer_stack.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "presets/format/sections.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;
using Keys = std::vector<std::string>;

Path read_path(const JsonNode& node, const Path& folder) {
  return node.text().empty() ? Path() : (folder / to_path(node.text())).lexically_normal();
}

std::string path_text(const Path& file, const Path& folder) {
  if (file.empty()) return "";
  const std::u8string text = file.lexically_proximate(folder).generic_u8string();
  return {text.begin(), text.end()};
}

ImageLink read_link(const JsonNode& node, const Path& folder, Warnings& warnings) {
  node.warn_about_other_keys(Keys{"file", "from_alpha", "invert", "layers"}, warnings);
  ImageLink link{read_path(node.at("file"), folder)};
  if (const auto from_alpha = node.find("from_alpha")) link.from_alpha = from_alpha->boolean();
  if (const auto invert = node.find("invert")) link.invert = invert->boolean();
  if (const auto layers = node.find("layers")) {
    for (const JsonNode& name : layers->items(kMaxPictureLayers)) link.layers.push_back(name.text());
  }
  return link;
}

Layer read_layer(const JsonNode& file, const JsonNode& node, const Path& folder, Warnings& warnings) {
  node.warn_about_other_keys(Keys{"name", "image", "opacity", "blend", "visible", "link"}, warnings);
  Layer layer{.name = "Sand", .thickness = TiledMap(read_thickness(file, node.at("image").text()))};
  if (const auto name = node.find("name")) layer.name = name->text();
  if (const auto opacity = node.find("opacity")) layer.opacity = opacity->number(0, 1);
  if (const auto blend = node.find("blend")) layer.blend = static_cast<Blend>(blend->choice(kBlendNames));
  if (const auto visible = node.find("visible")) layer.visible = visible->boolean();
  if (const auto link = node.find("link")) layer.link = read_link(*link, folder, warnings);
  return layer;
}

std::vector<Layer> read_layers(const JsonNode& file, const JsonNode& list, const Path& folder,
                               Warnings& warnings) {
  std::vector<Layer> layers;
  for (const JsonNode& node : list.items(kMaxLayers)) {
    layers.push_back(read_layer(file, node, folder, warnings));
    if (layers.back().thickness.size() != layers.front().thickness.size())
      node.fail(verbatim("its size differs from the first layer's"));
  }
  if (layers.empty())
    list.fail(verbatim("there must be from 1 to " + std::to_string(kMaxLayers) + " layers"));
  return layers;
}

std::vector<NamedTake> read_takes(const JsonNode& list, Warnings& warnings) {
  std::vector<NamedTake> takes;
  for (const JsonNode& take : list.items(kMaxNamedTakes)) {
    take.warn_about_other_keys(Keys{"name", "gesture"}, warnings);
    takes.push_back({take.at("name").text(),
                     std::make_shared<const Gesture>(read_gesture(take.at("gesture"), warnings))});
  }
  return takes;
}

// A good file must never be replaced by one that cannot be opened.
void check_that_it_opens(const std::string& bytes) {
  try {
    Warnings ignored;
    read_project(JsonNode::parse(bytes), ignored);
  } catch (const InputError& error) {
    throw InputError(std::string("the project could not be opened again: ") + error.what());
  }
}

Json write_layers(const Document& document, const Path& folder, Json& images) {
  Json layers;
  for (const Layer& layer : document.layers) {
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
  return layers;
}

}  // namespace

Project read_project(const JsonNode& file, Warnings& warnings, const Path& folder) {
  check_header(file, FileKind::kProject);
  const JsonNode own = file.at("project");
  own.warn_about_other_keys(Keys{"layers", "prize_links", "gesture", "takes"}, warnings);
  // Whatever can be past a limit comes before the images, which are slow to decode.
  Project project;
  Document& document = project.document;
  if (const auto layers = own.find("layers")) static_cast<void>(layers->items(kMaxLayers));
  if (const auto gesture = own.find("gesture")) project.gesture = read_gesture(*gesture, warnings);
  if (const auto takes = own.find("takes")) document.takes = read_takes(*takes, warnings);
  Preset shared = read_settings_and_prizes(file, warnings);
  document.settings = std::move(shared.settings);
  document.prizes = std::move(shared.prizes);
  document.layers = document.settings.water ? Document::blank({1, 1}).layers
                                            : read_layers(file, own.at("layers"), folder, warnings);
  if (const auto links = own.find("prize_links")) {
    const std::vector<JsonNode> files = links->items(document.prizes.size());
    for (size_t i = 0; i < files.size(); ++i) document.link(document.prizes[i], read_path(files[i], folder));
  }
  return project;
}

std::string write_project(const Project& project, const Path& folder) {
  Json images = Json::object();
  Json file = begin_file(project.document.settings, project.document.prizes, images);
  file["project"] = Json::object();
  if (!project.document.settings.water)
    file["project"]["layers"] = write_layers(project.document, folder, images);
  for (const Prize& prize : project.document.prizes) {
    file["project"]["prize_links"].push_back(path_text(project.document.link_of(prize), folder));
  }
  if (!project.gesture.empty()) file["project"]["gesture"] = to_json(project.gesture);
  for (const NamedTake& take : project.document.takes)
    file["project"]["takes"].push_back({{"name", take.name}, {"gesture", to_json(*take.gesture)}});
  std::string bytes = end_file(std::move(file), std::move(images));
  check_that_it_opens(bytes);
  return bytes;
}

}  // namespace sandsweep
