#include "app/authoring/saving/project.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/authoring/import/pictures/layer_stack.hpp"
#include "app/authoring/saving/project_clips.hpp"
#include "app/authoring/saving/project_pool.hpp"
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

// Which layers it takes, and what it last read.
void read_link_contents(const JsonNode& node, ImageLink& link) {
  if (const auto layers = node.find("layers")) {
    for (const JsonNode& name : layers->items(kMaxPictureLayers)) link.layers.push_back(name.text());
  }
  if (const auto digest = node.find("digest")) link.digest = digest->text();
}

void write_link_contents(const ImageLink& link, Json& node) {
  node["layers"] = link.layers;
  if (!link.digest.empty()) node["digest"] = link.digest;
}

ImageLink read_link(const JsonNode& node, const Path& folder, Warnings& warnings) {
  node.check_keys(Keys{"file", "from_alpha", "invert", "normals", "layers", "digest"}, warnings);
  ImageLink link{read_path(node.at("file"), folder)};
  if (const auto from_alpha = node.find("from_alpha")) link.from_alpha = from_alpha->boolean();
  if (const auto invert = node.find("invert")) link.invert = invert->boolean();
  if (const auto normals = node.find("normals")) link.normals = normals->boolean();
  read_link_contents(node, link);
  return link;
}

void read_prize_links(const JsonNode& own, const Path& folder, Document& document, Warnings& warnings) {
  const auto list = [&](const char* key) {
    const std::optional<JsonNode> node = own.find(key);
    return node ? node->items(document.prizes.size()) : std::vector<JsonNode>();
  };
  const std::vector<JsonNode> files = list("prize_links");
  const std::vector<JsonNode> contents = list("prize_link_contents");
  for (size_t i = 0; i < files.size(); ++i) {
    ImageLink link{read_path(files[i], folder)};
    if (i < contents.size()) {
      contents[i].check_keys(Keys{"layers", "digest"}, warnings);
      read_link_contents(contents[i], link);
    }
    document.link(document.prizes[i], link);
  }
}

void write_prize_links(const Document& document, const Path& folder, Json& own) {
  Json contents;
  bool needed = false;
  for (const Prize& prize : document.prizes) {
    const ImageLink link = document.link_of(prize);
    own["prize_links"].push_back(path_text(link.file, folder));
    write_link_contents(link, contents.emplace_back());
    needed = needed || link != ImageLink{link.file};
  }
  if (needed) own["prize_link_contents"] = std::move(contents);
}

constexpr std::array kMapLinkKeys{std::pair("height", PrizePart::kHeight),
                                  std::pair("finishes", PrizePart::kFinishes)};

void read_map_links(const JsonNode& list, const Path& folder, Document& document, Warnings& warnings) {
  size_t index = 0;
  for (const JsonNode& node : list.items(document.prizes.size())) {
    node.check_keys(Keys{"height", "finishes"}, warnings);
    for (const auto& [key, part] : kMapLinkKeys) {
      if (const auto link = node.find(key))
        document.link(document.prizes[index], read_link(*link, folder, warnings), part);
    }
    ++index;
  }
}

void write_map_links(const Document& document, const Path& folder, Json& own) {
  Json list;
  bool needed = false;
  for (const Prize& prize : document.prizes) {
    Json& maps = list.emplace_back(Json::object());
    for (const auto& [key, part] : kMapLinkKeys) {
      const ImageLink link = document.link_of(prize, part);
      if (link.file.empty()) continue;
      maps[key] = {{"file", path_text(link.file, folder)}, {"digest", link.digest}};
      if (link.normals) maps[key]["normals"] = true;
      needed = true;
    }
  }
  if (needed) own["prize_map_links"] = std::move(list);
}

void read_prize_tags(const JsonNode& list, Document& document, Warnings& warnings) {
  size_t index = 0;
  for (const JsonNode& node : list.items(document.prizes.size())) {
    node.check_keys(Keys{"name", "hidden"}, warnings);
    PrizeTag& tag = document.prize_tags.at(index++);
    if (const auto name = node.find("name")) tag.name = name->text();
    if (const auto hidden = node.find("hidden")) tag.hidden = hidden->boolean();
  }
}

void write_prize_tags(const Document& document, Json& file) {
  const std::span tags(document.prize_tags.data(), document.prizes.size());
  if (std::ranges::all_of(tags, [](const PrizeTag& tag) { return tag == PrizeTag(); })) return;
  for (const PrizeTag& tag : tags) {
    file["project"]["prize_tags"].push_back({{"name", tag.name}, {"hidden", tag.hidden}});
    // The first release would put it back into the dig.
    if (tag.hidden) file["version"] = 2;
  }
}

int read_stratum(const JsonNode& layer, const Document& document) {
  const std::optional<JsonNode> floor = layer.find("floor");
  if (floor && floor->boolean()) {
    if (!has_floor(document.settings))
      throw InputError(needs_floor(document.settings, "project.layers.N.floor"));
    return kFloor;
  }
  const std::optional<JsonNode> stratum = layer.find("stratum");
  return stratum ? stratum->integer(0, document.strata() - 1) : 0;
}

Layer read_layer(const JsonNode& file, const JsonNode& node, const Path& folder, Warnings& warnings) {
  node.check_keys(Keys{"name", "image", "opacity", "blend", "visible", "link", "stratum", "floor"}, warnings);
  Layer layer{.name = "Sand", .thickness = TiledMap(read_thickness(file, node.at("image").text()))};
  if (const auto name = node.find("name")) layer.name = name->text();
  if (const auto opacity = node.find("opacity")) layer.opacity = opacity->number(0, 1);
  if (const auto blend = node.find("blend")) layer.blend = static_cast<Blend>(blend->choice(kBlendNames));
  if (const auto visible = node.find("visible")) layer.visible = visible->boolean();
  if (const auto link = node.find("link")) layer.link = read_link(*link, folder, warnings);
  return layer;
}

std::vector<Layer> read_layers(const JsonNode& file, const JsonNode& list, const Document& document,
                               const Path& folder, Warnings& warnings) {
  std::vector<Layer> layers;
  for (const JsonNode& node : list.items(kMaxLayers)) {
    layers.push_back(read_layer(file, node, folder, warnings));
    layers.back().stratum = read_stratum(node, document);
    if (layers.back().thickness.size() != layers.front().thickness.size())
      node.fail(message("project.layer_size", "its size differs from the first layer's"));
  }
  if (layers.empty())
    list.fail(message("project.no_layers", "there must be from 1 to {} layers", kMaxLayers));
  std::ranges::stable_sort(layers, {}, &Layer::stratum);
  return layers;
}

std::vector<NamedTake> read_takes(const JsonNode& list, Warnings& warnings) {
  std::vector<NamedTake> takes;
  for (const JsonNode& take : list.items(kMaxNamedTakes)) {
    take.check_keys(Keys{"name", "gesture"}, warnings);
    takes.push_back({take.at("name").text(),
                     std::make_shared<const Gesture>(read_gesture(take.at("gesture"), warnings))});
  }
  return takes;
}

Thumb read_thumb(const JsonNode& node, Warnings& warnings) {
  node.check_keys(Keys{"speed", "stroke", "miss", "pause"}, warnings);
  return {.speed = node.at("speed").number(Thumb::kLeastSpeed, Thumb::kMostSpeed),
          .stroke = node.at("stroke").number(Thumb::kLeastStroke, Thumb::kMostStroke),
          .miss = node.at("miss").number(0, Thumb::kMostMiss),
          .pause = node.at("pause").number(0, Thumb::kMostPause)};
}

void write_thumb(const Thumb& thumb, Json& file) {
  if (thumb == Thumb()) return;
  file["project"]["players"] = {
      {"speed", thumb.speed}, {"stroke", thumb.stroke}, {"miss", thumb.miss}, {"pause", thumb.pause}};
  file["version"] = 2;
}

// A good file must never be replaced by one that cannot be opened.
void check_that_it_opens(const std::string& bytes) {
  try {
    Warnings ignored;
    read_project(JsonNode::parse(bytes), ignored);
  } catch (const InputError& error) {
    throw InputError(
        message("project.unreadable", "the project could not be opened again: {}", error.message()));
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
    if (layer.stratum == kFloor) {
      layers.back()["floor"] = true;
    } else if (has_floor(document.settings)) {
      layers.back()["stratum"] = layer.stratum;
    }
    if (!layer.link) continue;
    layers.back()["link"] = {{"file", path_text(layer.link->file, folder)},
                             {"from_alpha", layer.link->from_alpha},
                             {"invert", layer.link->invert}};
    write_link_contents(*layer.link, layers.back()["link"]);
  }
  return layers;
}

}  // namespace

Project read_project(const JsonNode& parsed, Warnings& warnings, const Path& folder) {
  const JsonNode file = migrated(parsed, FileKind::kProject, warnings);
  const JsonNode own = file.at("project");
  own.check_keys(Keys{"layers", "prize_links", "prize_link_contents", "prize_map_links", "prize_tags",
                      "sounds", "gesture", "takes", "players", "pool"},
                 warnings);
  // Whatever can be past a limit comes before the images, which are slow to decode.
  Project project;
  Document& document = project.document;
  if (const auto layers = own.find("layers")) static_cast<void>(layers->items(kMaxLayers));
  if (const auto gesture = own.find("gesture")) project.gesture = read_gesture(*gesture, warnings);
  if (const auto sounds = own.find("sounds")) document.clips = read_clips(*sounds, warnings);
  if (const auto takes = own.find("takes")) document.takes = read_takes(*takes, warnings);
  if (const auto players = own.find("players")) document.thumb = read_thumb(*players, warnings);
  Preset shared = read_settings_and_prizes(file, warnings);
  document.settings = std::move(shared.settings);
  document.prizes = std::move(shared.prizes);
  read_project_pool(file, shared.banner.get(), document, warnings);
  document.layers = document.has_pile() ? read_layers(file, own.at("layers"), document, folder, warnings)
                                        : Document::blank({1, 1}).layers;
  read_prize_links(own, folder, document, warnings);
  if (const auto maps = own.find("prize_map_links")) read_map_links(*maps, folder, document, warnings);
  if (const auto tags = own.find("prize_tags")) read_prize_tags(*tags, document, warnings);
  return project;
}

std::string write_project(const Project& project, const Path& folder) {
  Json images = Json::object();
  Json file = begin_file(project.document.settings, project.document.prizes, images);
  file["project"] = Json::object();
  if (project.document.has_pile()) file["project"]["layers"] = write_layers(project.document, folder, images);
  write_prize_links(project.document, folder, file["project"]);
  write_map_links(project.document, folder, file["project"]);
  write_prize_tags(project.document, file);
  write_thumb(project.document.thumb, file);
  write_clips(project.document.clips, file);
  if (!project.gesture.empty()) file["project"]["gesture"] = to_json(project.gesture);
  for (const NamedTake& take : project.document.takes)
    file["project"]["takes"].push_back({{"name", take.name}, {"gesture", to_json(*take.gesture)}});
  write_project_pool(project.document, file);
  std::string bytes = end_file(std::move(file), std::move(images));
  check_that_it_opens(bytes);
  return bytes;
}

std::vector<Path> files_behind(const Document& document, const Path& file) {
  std::vector<Path> files{file};
  std::error_code missing;
  const Path real = std::filesystem::canonical(file, missing);
  for (const Path& linked : document.linked_files()) {
    files.push_back(linked);
    // A project that was opened through a link has its pictures beside its real self.
    if (!missing) files.push_back(real.parent_path() / linked.lexically_proximate(folder_of(file)));
  }
  return files;
}

}  // namespace sandsweep
