#include "app/authoring/select/selected_edits.hpp"

#include "app/authoring/document/banner_edits.hpp"
#include "sim/reveal/mask.hpp"

namespace sandsweep {

void fill_selected(Layer& layer, const Selection& selection, double thickness) {
  const auto level = static_cast<uint16_t>(std::lround(std::clamp(thickness, 0.0, 1.0) * 65535));
  const TiledMap filled =
      selection.confine(layer.thickness, TiledMap(ThicknessMap(layer.thickness.size(), level)));
  if (filled == layer.thickness) return;
  layer.thickness = filled;
  layer.link.reset();
}

Layer copy_selected(const Layer& layer, const Selection& selection) {
  Layer copy = layer;
  copy.thickness = selection.part_of(layer.thickness);
  copy.link.reset();
  return copy;
}

Selection select_prizes(const Document& document, double feather) {
  const RevealMask mask = mask_of(prizes_or_slot(document), document.size());
  if (mask.empty()) return {};
  return Selection(mask.map([](uint8_t bits) { return static_cast<uint16_t>(bits == 0 ? 0 : 65535); }),
                   feather);
}

}  // namespace sandsweep
