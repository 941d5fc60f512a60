#include "app/authoring/paint/height_sheet.hpp"

#include <cmath>
#include <glm/trigonometric.hpp>

#include "app/authoring/paint/symmetry.hpp"
#include "app/authoring/relief/heights.hpp"
#include "sim/core/stretch.hpp"

namespace sandsweep {

HeightSheet::HeightSheet(const Prize& prize, Size canvas)
    : pose_(prize, canvas), angle_(prize.angle), map_(height_to_paint(prize)), taken_(map_) {}

Brush HeightSheet::fitted(Brush brush) const {
  const double scale = map_.size().width / pose_.frame().width;
  brush.size *= scale;
  brush.grain_size *= scale;
  if (brush.follow == 0) brush.angle = std::remainder(brush.angle + angle_, 360);
  return brush;
}

PenSample HeightSheet::fitted(PenSample sample) const {
  const ImagePoint at = pose_.in_picture(sample.at.x, sample.at.y);
  sample.at = {at.x * map_.size().width, at.y * map_.size().height};
  sample.tilt = rotation(static_cast<float>(glm::radians(-angle_))) * sample.tilt;
  return sample;
}

Selection HeightSheet::fitted(const Selection& selection) const {
  if (selection.empty()) return {};
  const ThicknessMap on_canvas = selection.coverage().flat();
  const Placement& frame = pose_.frame();
  ThicknessMap shape(map_.size());
  for (int y = 0; y < shape.height(); ++y) {
    for (int x = 0; x < shape.width(); ++x) {
      const ImagePoint at = pose_.turned(frame.left + (x + 0.5) * frame.width / shape.width(),
                                         frame.top + (y + 0.5) * frame.height / shape.height());
      shape.at(x, y) = static_cast<uint16_t>(
          std::lround(level_at(on_canvas, {at.x / on_canvas.width(), at.y / on_canvas.height()})));
    }
  }
  return Selection(shape);
}

std::shared_ptr<const ThicknessMap> HeightSheet::take_change() {
  if (map_ == taken_) return nullptr;
  taken_ = map_;
  return std::make_shared<const ThicknessMap>(map_.flat());
}

}  // namespace sandsweep
