#include "app/authoring/document/document.hpp"

#include <algorithm>
#include <cmath>

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/played_pull.hpp"
#include "presets/format/banner/pull.hpp"

namespace sandsweep {
namespace {

// In integers, so that a document flattens to the same bytes on every machine.
void blend_row(const Layer& layer, const uint16_t* from, std::span<uint16_t> onto) {
  const auto opacity = static_cast<uint32_t>(std::lround(layer.opacity * 65536));
  const auto each = [&](auto combine) {
    for (size_t i = 0; i < onto.size(); ++i) {
      onto[i] =
          static_cast<uint16_t>(combine(int{onto[i]}, static_cast<int>((from[i] * opacity + 32768) >> 16)));
    }
  };
  if (layer.blend == Blend::kAdd) each([](int below, int own) { return std::min(below + own, 65535); });
  if (layer.blend == Blend::kSubtract) each([](int below, int own) { return std::max(below - own, 0); });
  if (layer.blend == Blend::kMax) each([](int below, int own) { return std::max(below, own); });
}

void blend_layers(std::span<const Layer> layers, int stratum, Rect rect, ThicknessMap& flat) {
  if (const Size canvas = layers.front().thickness.size(); flat.size() != canvas) {
    flat = ThicknessMap(canvas);
    rect = Rect::of(canvas);
  }
  TiledMap::for_each_tile(rect, [&](int column, int row, const Rect& part) {
    const auto line = [&](int y) {
      return std::span(&flat.at(part.left, y), static_cast<size_t>(part.width()));
    };
    for (int y = part.top; y < part.bottom; ++y) std::fill_n(line(y).data(), part.width(), uint16_t{0});
    for (const Layer& layer : layers) {
      const TiledMap::Tile* tile = layer.thickness.tile(column, row);
      if (tile == nullptr || !layer.visible || layer.stratum != stratum) continue;
      for (int y = part.top; y < part.bottom; ++y)
        blend_row(layer, &(*tile)[TiledMap::place(part.left, y)], line(y));
    }
  });
}

std::shared_ptr<const void> picture_of(const Prize& prize, PrizePart part) {
  if (part == PrizePart::kHeight) return prize.height;
  if (part == PrizePart::kFinishes) return prize.finishes;
  return prize.image;
}

}  // namespace

Document Document::blank(Size size) { return {.layers = {{"Sand", TiledMap(size)}}}; }

Document Document::from(const Preset& preset) {
  const TiledMap pile =
      sandsweep::has_pile(preset.settings) ? TiledMap(preset.thickness) : TiledMap(Size{1, 1});
  Document document{.settings = preset.settings, .prizes = preset.prizes};
  if (!preset.floor.empty())
    document.layers.push_back({.name = "Floor", .thickness = TiledMap(preset.floor), .stratum = kFloor});
  document.layers.push_back(
      {document.has_pile() && format_of(preset.settings).pile_is_optional() ? "Silt" : "Sand", pile});
  for (const ThicknessMap& upper : preset.upper_strata) {
    const int stratum = document.layers.back().stratum + 1;
    document.layers.push_back(
        {.name = "Stratum " + std::to_string(stratum + 1), .thickness = TiledMap(upper), .stratum = stratum});
  }
  if (preset.banner) set_banner(document, *preset.banner, {});
  return document;
}

ThicknessMap Document::flat(int stratum) const {
  ThicknessMap whole;
  blend_layers(layers, stratum, {}, whole);
  return whole;
}

void Document::flatten(const Rect& rect, Preset& flat) const {
  blend_layers(layers, 0, rect, flat.thickness);
  flat.upper_strata.resize(static_cast<size_t>(strata() - 1));
  int stratum = 0;
  for (ThicknessMap& upper : flat.upper_strata) blend_layers(layers, ++stratum, rect, upper);
  const auto shapes_floor = [](const Layer& layer) {
    return layer.stratum == kFloor && layer.visible && !layer.thickness.untouched();
  };
  if (std::ranges::any_of(layers, shapes_floor)) {
    blend_layers(layers, kFloor, rect, flat.floor);
  } else {
    flat.floor = {};
  }
}

std::vector<Prize> Document::shown_prizes() const {
  std::vector<Prize> shown;
  for (size_t index = 0; index < prizes.size(); ++index) {
    if (!prize_tags.at(index).hidden) shown.push_back(prizes[index]);
  }
  return shown;
}

Preset Document::as_painted() const {
  Preset preset{.settings = settings, .prizes = shown_prizes(), .banner = banner};
  flatten(Rect::of(size()), preset);
  return preset;
}

Preset Document::to_preset() const {
  return plays_pull(*this) ? pulled(as_painted(), won_prizes(*this), pull.seed) : as_painted();
}

ImageLink Document::link_of(const Prize& prize, PrizePart part) const {
  const auto found = prize_links.find(picture_of(prize, part));
  return found == prize_links.end() ? ImageLink() : found->second;
}

void Document::link(const Prize& prize, const ImageLink& source, PrizePart part) {
  if (const std::shared_ptr<const void> picture = picture_of(prize, part)) prize_links[picture] = source;
  drop_unused_links();
}

void Document::drop_unused_links() {
  std::set<std::shared_ptr<const void>> used;
  for (const Prize& prize : prizes) {
    for (const PrizePart part : kPrizeParts) used.insert(picture_of(prize, part));
  }
  std::erase_if(prize_links,
                [&](const auto& entry) { return entry.second.file.empty() || !used.contains(entry.first); });
}

std::set<std::filesystem::path> Document::linked_files() const {
  std::set<std::filesystem::path> files;
  for (const Layer& layer : layers) {
    if (layer.link) files.insert(layer.link->file);
  }
  for (const Prize& prize : prizes) {
    for (const PrizePart part : kPrizeParts) files.insert(link_of(prize, part).file);
  }
  files.erase(std::filesystem::path());
  return files;
}

Rect Document::difference(const Document& other) const {
  if (layers.size() != other.layers.size() || strata() != other.strata()) return Rect::of(size());
  Rect changed;
  for (size_t i = 0; i < layers.size(); ++i) {
    const Layer& own = layers[i];
    const Layer& theirs = other.layers[i];
    if (own.opacity != theirs.opacity || own.blend != theirs.blend || own.visible != theirs.visible ||
        own.stratum != theirs.stratum) {
      return Rect::of(size());
    }
    changed = changed.joined(own.thickness.difference(theirs.thickness));
  }
  return changed;
}

}  // namespace sandsweep
