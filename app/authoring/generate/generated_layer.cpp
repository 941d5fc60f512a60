#include "app/authoring/generate/generated_layer.hpp"

#include <glm/common.hpp>

#include "app/authoring/document/resize.hpp"

namespace sandsweep {
namespace {

bool is_blank(const TiledMap& map) {
  bool blank = true;
  TiledMap::for_each_tile(Rect::of(map.size()), [&](int column, int row, const Rect& /*part*/) {
    blank = blank && (map.tile(column, row) == nullptr || *map.tile(column, row) == TiledMap::Tile{});
  });
  return blank;
}

}  // namespace

bool has_sand(const Document& document) {
  return std::ranges::any_of(document.layers, [](const Layer& layer) {
    return layer.visible && layer.stratum != kFloor && !is_blank(layer.thickness);
  });
}

void keep_on_pile(ThicknessMap& ground, const Document& document) {
  const ThicknessMap pile = resized(document.as_painted().pile(), ground.size());
  std::ranges::transform(
      ground.values(), pile.values(), ground.values().begin(), [](uint16_t own, uint16_t under) {
        return static_cast<uint16_t>(std::lrint(own * glm::smoothstep(0.01, 0.25, under / 65535.0)));
      });
}

double tallest_prize(const Document& document) {
  double tallest = 0;
  for (const Prize& prize : document.shown_prizes()) {
    if (prize.height) tallest = std::max(tallest, prize.relief - prize.depth);
  }
  return tallest;
}

bool overflows(const Document& document, int stratum, const ThicknessMap& ground) {
  const ThicknessMap under = document.flat(stratum);
  size_t cut = 0;
  for (size_t i = 0; i < under.values().size(); ++i)
    cut += under.values()[i] + ground.values()[i] > 65535 ? 1U : 0U;
  return cut * 200 > under.values().size();
}

}  // namespace sandsweep
