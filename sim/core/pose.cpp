#include "sim/core/pose.hpp"

#include <cmath>
#include <utility>

#include "sim/core/integer_math.hpp"

namespace sandsweep {

Pose::Pose(const Prize& prize, Size canvas)
    : frame_(place(prize, canvas)), centre_{prize.x * canvas.width, prize.y * canvas.height} {
  // libm's sine differs between platforms.
  const auto angle = static_cast<int>(std::lround(prize.angle * kQuarterTurn / 90) & (4 * kQuarterTurn - 1));
  const double across = cosine(angle % kQuarterTurn);
  const double down = sine(angle % kQuarterTurn);
  const double length = std::sqrt(across * across + down * down);
  cosine_ = across / length;
  sine_ = down / length;
  for (int quarter = 0; quarter < angle / kQuarterTurn; ++quarter) sine_ = std::exchange(cosine_, -sine_);
}

Placement Pose::bounds() const {
  if (sine_ == 0) return frame_;
  const double width = frame_.width * std::abs(cosine_) + frame_.height * std::abs(sine_);
  const double height = frame_.height * std::abs(cosine_) + frame_.width * std::abs(sine_);
  return {centre_.x - width / 2, centre_.y - height / 2, width, height};
}

Rect Pose::texels() const {
  const Placement box = bounds();
  const auto before = [](double place) { return static_cast<int>(std::floor(place)); };
  return {before(box.left), before(box.top), before(box.left + box.width) + 1,
          before(box.top + box.height) + 1};
}

}  // namespace sandsweep
