#include "app/authoring/paint/height_sheet.hpp"

#include <cmath>
#include <glm/trigonometric.hpp>

#include "app/authoring/paint/symmetry.hpp"
#include "app/authoring/relief/heights.hpp"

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

std::shared_ptr<const ThicknessMap> HeightSheet::take_change() {
  if (map_ == taken_) return nullptr;
  taken_ = map_;
  return std::make_shared<const ThicknessMap>(map_.flat());
}

}  // namespace sandsweep
