#include "app/editor/sand/cross_section.hpp"

#include <algorithm>

#include "presets/format/sand/format.hpp"

namespace sandsweep::editor {

void draw_cross_section(const Document& document, const Preview& preview, const CanvasView& view,
                        std::optional<Point> pointer) {
  const ThicknessMap& painted = preview.painted();
  const PackedMask& measured = preview.player().bed().mask();
  const int row = pointer ? pointer->y : painted.height() / 2;
  ImGui::Dummy({free_width(), px(20)});
  draw_text(last_box(), tr("Cross-section"), kText, 0, Font::kStrong);
  draw_text(
      last_box(),
      tr("Row {}. One pass of the player's brush lifts as much as the line shows.", {std::to_string(row)}),
      kDim, 1, Font::kSmall);
  ImGui::Dummy(ImGui::GetContentRegionAvail());
  const Box box = last_box();
  tooltip(tr("The pile along the row under the pointer. The bar beneath it marks the prize."));
  fill(box, kSurround, px(6));

  const Box plot = box.inset(px(4), px(8));
  const auto height_of = [&](double thickness) {
    return plot.high.y - plot.size().y * static_cast<float>(thickness);
  };
  const float left = std::max(view.canvas_box().low.x, plot.low.x);
  const float right = std::min(view.canvas_box().high.x, plot.high.x);
  for (int column = 0; left + static_cast<float>(column) + 1 <= right; ++column) {
    const float x = std::round(left) + static_cast<float>(column);
    const int texel = std::clamp(static_cast<int>(view.to_texel({x + 0.5F, 0}).x), 0, painted.width() - 1);
    fill({{x, height_of(painted.at(texel, row) / 65535.0)}, {x + 1, plot.high.y + 1}}, faded(kAccent, 190),
         0);
    if (!document.prizes.empty() && measured.at(texel, row) != 0)
      fill({{x, plot.high.y + px(2)}, {x + 1, plot.high.y + px(6)}}, kCool, 0);
  }
  // Sand above this line takes more than one pass.
  const float bite = height_of(std::min(sand_of(document.settings).physics.bite, 1.0));
  fill({{plot.low.x, bite}, {plot.high.x, bite + 1}}, faded(kText, 60), 0);
  if (pointer) {
    const float x = std::round(view.to_pixel({static_cast<float>(pointer->x) + 0.5F, 0}).x);
    fill({{x, box.low.y}, {x + 1, box.high.y}}, faded(kText, 160), 0);
  }
}

}  // namespace sandsweep::editor
