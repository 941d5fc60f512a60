#include "app/authoring/document/edits.hpp"

#include <algorithm>
#include <cmath>

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/document/resize.hpp"

namespace sandsweep {

size_t add_layer(Document& document, Layer layer) {
  const auto above = std::ranges::upper_bound(document.layers, layer.stratum, {}, &Layer::stratum);
  const auto index = static_cast<size_t>(above - document.layers.begin());
  document.layers.insert(above, std::move(layer));
  return index;
}

size_t add_layer_over(Document& document, size_t current, Layer layer) {
  if (layer.stratum != document.layers[current].stratum) return add_layer(document, std::move(layer));
  document.layers.insert(document.layers.begin() + static_cast<ptrdiff_t>(current) + 1, std::move(layer));
  return current + 1;
}

size_t move_layer_to(Document& document, size_t layer, int stratum) {
  Layer moved = std::move(document.layers[layer]);
  document.layers.erase(document.layers.begin() + static_cast<ptrdiff_t>(layer));
  moved.stratum = stratum;
  return add_layer(document, std::move(moved));
}

bool can_step_layer(const Document& document, size_t layer, int step) {
  const int stratum = document.layers[layer].stratum;
  if (step > 0) return layer + 1 < document.layers.size() || stratum + 1 < document.strata();
  return layer > 0 || (stratum > kFloor && has_floor(document.settings));
}

size_t step_layer(Document& document, size_t layer, int step) {
  std::vector<Layer>& layers = document.layers;
  const size_t next = layer + static_cast<size_t>(step);
  if (next >= layers.size() || layers[next].stratum != layers[layer].stratum) {
    layers[layer].stratum += step;
    return layer;
  }
  std::swap(layers[layer], layers[next]);
  return next;
}

bool can_flatten(const Document& document) {
  return std::ranges::adjacent_find(document.layers, {}, &Layer::stratum) != document.layers.end();
}

bool is_lowest_of_its_stratum(const Document& document, size_t layer) {
  return layer == 0 || document.layers[layer - 1].stratum != document.layers[layer].stratum;
}

bool can_merge_down(const Document& document, size_t layer) {
  if (is_lowest_of_its_stratum(document, layer)) return false;
  const Layer& upper = document.layers[layer];
  const Layer& lower = document.layers[layer - 1];
  return upper.visible && lower.visible &&
         (is_lowest_of_its_stratum(document, layer - 1) || upper.blend == lower.blend);
}

void merge_down(Document& document, size_t layer) {
  Document pair{.layers = {document.layers[layer - 1], document.layers[layer]}};
  const int stratum = pair.layers[0].stratum;
  Blend blend = Blend::kAdd;
  if (!is_lowest_of_its_stratum(document, layer - 1)) {
    // Two layers that subtract become one that subtracts their sum.
    blend = pair.layers[0].blend;
    for (Layer& each : pair.layers) each.blend = blend == Blend::kSubtract ? Blend::kAdd : blend;
  }
  document.layers[layer - 1] = {.name = pair.layers[0].name,
                                .thickness = TiledMap(pair.flat(stratum)),
                                .blend = blend,
                                .stratum = stratum};
  document.layers.erase(document.layers.begin() + static_cast<ptrdiff_t>(layer));
}

void flatten_layers(Document& document) {
  std::vector<Layer> flat;
  for (const Layer& layer : document.layers) {
    if (!flat.empty() && flat.back().stratum == layer.stratum) continue;
    flat.push_back(
        {.name = layer.name, .thickness = TiledMap(document.flat(layer.stratum)), .stratum = layer.stratum});
  }
  document.layers = std::move(flat);
}

ThicknessMap centred(const ThicknessMap& map, Size canvas, double scale) {
  const ThicknessMap content = resized(map, map.size().scaled(scale));
  const int left = (canvas.width - content.width()) / 2;
  const int top = (canvas.height - content.height()) / 2;
  const Rect shown =
      Rect{left, top, left + content.width(), top + content.height()}.clipped(Rect::of(canvas));
  ThicknessMap placed(canvas);
  for (int y = shown.top; y < shown.bottom; ++y) {
    std::copy_n(&content.at(shown.left - left, y - top), shown.width(), &placed.at(shown.left, y));
  }
  return placed;
}

double fitting_scale(Size content, Size canvas) {
  return std::min(static_cast<double>(canvas.width) / content.width,
                  static_cast<double>(canvas.height) / content.height);
}

void resize_canvas(Document& document, Size size, bool scale_to_fit) {
  const Size old = document.size();
  if (size == old) return;
  const double scale = scale_to_fit ? fitting_scale(old, size) : 1;
  for (Layer& layer : document.layers)
    layer.thickness = TiledMap(centred(layer.thickness.flat(), size, scale));
  const auto carried = [&](Prize prize) {
    prize.x = 0.5 + (prize.x - 0.5) * old.width * scale / size.width;
    prize.y = 0.5 + (prize.y - 0.5) * old.height * scale / size.height;
    prize.size *= old.shorter() * scale / size.shorter();
    keep_in_range(prize);
    return prize;
  };
  for (Prize& prize : document.prizes) prize = carried(prize);
  if (document.banner) place_slot(document, carried(slot_prize(document.banner->slot)));
}

}  // namespace sandsweep
