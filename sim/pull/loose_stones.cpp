#include <array>

#include "sim/pull/dice.hpp"
#include "sim/pull/plot.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep {
namespace {

// In its radii. Under the sand, a stone widens to this.
constexpr double kFoot = 1.2;

ImagePoint unit(double x, double y) { return {x / span_of(x, y), y / span_of(x, y)}; }

// A worn, flattened block: an ellipse, with slices taken off around it.
class Pebble {
 public:
  explicit Pebble(Dice& dice) : narrowing_(1.1 + 0.5 * dice.share()) {
    const ImagePoint way = dice.in_disc();
    axis_ = unit(way.x, way.y);
    ImagePoint around = axis_;
    for (ImagePoint& face : faces_) {
      around = {0.5 * around.x - 0.866 * around.y, 0.866 * around.x + 0.5 * around.y};
      const ImagePoint stray = dice.in_disc();
      const ImagePoint normal = unit(around.x + 0.45 * stray.x, around.y + 0.45 * stray.y);
      const double cut = 1 + 0.4 * dice.share();
      face = {normal.x * cut, normal.y * cut};
    }
  }

  // 1 on its outline. The place is in its radii.
  [[nodiscard]] double distance(double x, double y) const {
    const double along = x * axis_.x + y * axis_.y;
    const double across = (y * axis_.x - x * axis_.y) * narrowing_;
    double farthest = 0;
    for (const ImagePoint& face : faces_) farthest = std::max(farthest, along * face.x + across * face.y);
    return 0.65 * farthest + 0.4 * span_of(along, across);
  }

 private:
  double narrowing_;
  ImagePoint axis_;
  std::array<ImagePoint, 6> faces_;
};

void lay_stone(Plot& plot, ImagePoint centre, double radius, Dice& dice) {
  const Pebble pebble(dice);
  const double height = 0.62 * radius * sand::kReferenceSide / plot.size().shorter() / sand::kUnitHeight;
  const auto column = static_cast<int>(centre.x);
  const auto row = static_cast<int>(centre.y);
  const double waist =
      std::max(plot.floor_at(column, row), plot.sand_at(column, row) - height * (0.1 + 0.45 * dice.share()));
  const ImagePoint lean = dice.in_disc();
  const Rect texels = plot.around(centre, 1.1 * kFoot * radius);
  for (int y = texels.top; y < texels.bottom; ++y) {
    for (int x = texels.left; x < texels.right; ++x) {
      const ImagePoint at{(x + 0.5 - centre.x) / radius, (y + 0.5 - centre.y) / radius};
      const double out = pebble.distance(at.x, at.y);
      const double dome = (1 - out * out * out) * (1 + 0.3 * (at.x * lean.x + at.y * lean.y));
      const double top = out < 1 ? waist + height * dome : waist * (kFoot - out) / (kFoot - 1);
      if (top > plot.floor_at(x, y)) plot.set_floor(x, y, top);
    }
  }
}

}  // namespace

void scatter_stones(Plot& plot, const Variation& vary, std::span<const Berth> berths, uint32_t seed) {
  constexpr int kTriesEach = 12;
  const Size size = plot.size();
  Dice dice(seed, Dice::Use::kStones);
  for (int laid = 0, tries = 0; laid < vary.stones && tries < kTriesEach * vary.stones; ++tries) {
    const ImagePoint centre{dice.share() * size.width, dice.share() * size.height};
    const double grade = dice.share();
    const double radius = vary.stone_size * size.shorter() * (0.2 + 0.3 * grade * grade);
    const auto in_the_way = [&](const Berth& berth) {
      return span_of(centre.x - berth.centre.x, centre.y - berth.centre.y) <
             berth.hollow_reach(size) + 1.1 * kFoot * radius;
    };
    if (std::any_of(berths.begin(), berths.end(), in_the_way)) continue;
    lay_stone(plot, centre, radius, dice);
    ++laid;
  }
}

}  // namespace sandsweep
