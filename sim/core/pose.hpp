#pragma once

#include "sim/core/prize.hpp"

namespace sandsweep {

// Leads between the canvas and a prize that may be turned. It gives the same bits on every processor.
class Pose {
 public:
  Pose(const Prize& prize, Size canvas);

  [[nodiscard]] const Placement& frame() const { return frame_; }
  // Where a place on the canvas was before the prize was turned, so that it compares with frame(). Both are
  // in texels.
  [[nodiscard]] ImagePoint unturned(double x, double y) const { return turned_by(-sine_, x, y); }
  [[nodiscard]] ImagePoint turned(double x, double y) const { return turned_by(sine_, x, y); }
  // The same, from 0 to 1 across the picture.
  [[nodiscard]] ImagePoint in_picture(double x, double y) const {
    const ImagePoint at = unturned(x, y);
    return {(at.x - frame_.left) / frame_.width, (at.y - frame_.top) / frame_.height};
  }
  // Holds the turned frame. It may reach past the canvas.
  [[nodiscard]] Placement bounds() const;
  // The same in whole texels.
  [[nodiscard]] Rect texels() const;

 private:
  [[nodiscard]] ImagePoint turned_by(double sine, double x, double y) const {
    if (sine == 0 && cosine_ > 0) return {x, y};
    x -= centre_.x;
    y -= centre_.y;
    return {centre_.x + x * cosine_ - y * sine, centre_.y + y * cosine_ + x * sine};
  }

  Placement frame_;
  ImagePoint centre_;
  double cosine_ = 1;
  double sine_ = 0;
};

}  // namespace sandsweep
