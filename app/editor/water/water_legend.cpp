#include "app/editor/water/water_legend.hpp"

#include "app/editor/canvas/canvas_overlays.hpp"
#include "render/water/legend.hpp"

namespace sandsweep::editor {

void draw_water_legend(const Box& panel, View view, const water::Physics& physics) {
  if (view < View::kDensity) return draw_legend(panel, view);
  const water::Legend legend = water::legend_of(view, physics);
  const Box card{{panel.high.x - px(190), panel.low.y + px(10)},
                 {panel.high.x - px(10), panel.low.y + px(54)}};
  fill(card, faded(kSurround, 225));
  const Box bar{card.low + px(10, 9), {card.high.x - px(10), card.low.y + px(19)}};
  draw_ramp(bar, [](double share) { return water::ramp(static_cast<float>(share)); });
  const Box line{{bar.low.x, bar.high.y}, {bar.high.x, card.high.y - px(2)}};
  const int decimals = legend.most < 20 ? 1 : 0;
  draw_text(line, fixed(legend.least, decimals), kDim, 0, Font::kSmall);
  draw_text(line, legend.unit, kText, 0.5F, Font::kSmall);
  draw_text(line, fixed(legend.most, decimals), kDim, 1, Font::kSmall);
}

}  // namespace sandsweep::editor
