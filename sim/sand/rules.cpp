#include "sim/sand/rules.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "sim/core/integer_math.hpp"
#include "sim/sand/units.hpp"

namespace sandsweep::sand {
namespace {

// In reference texels, or those a tick.
constexpr double kStopSpeed = 1.875;
constexpr double kSlowestLaunch = 0.25;
constexpr double kFastestLaunch = 64;
constexpr double kFlickSpeed = 4;
constexpr double kGustSpeed = 22;
constexpr double kLandingBias = 2;
constexpr double kSkipSpeed = 12;
constexpr double kHalo = 16;

// Only IEEE arithmetic and rounding are used here: libm's other functions differ between platforms.
int whole(double value, int least = 0, int most = 1 << 30) {
  return static_cast<int>(std::lround(std::clamp<double>(value, least, most)));
}

int angle(double degrees) { return whole(degrees * kQuarterTurn / 90); }

double tangent(double degrees) {
  return static_cast<double>(sine(angle(degrees))) / std::max(cosine(angle(degrees)), 1);
}

struct Brush {
  double radius;
  double bite;
  double bristles;
};

Brush brush_of(const Physics& physics, DigTool tool) {
  // The solvers' products have room for no more than the soft brush's own ranges.
  const auto scaled = [&](double radius, double bite, double bristles) {
    return Brush{std::min(physics.brush_radius * radius, 0.5), std::min(physics.bite * bite, 4.0), bristles};
  };
  if (tool == DigTool::kFinger)
    return scaled(physics.finger_radius, physics.finger_bite, physics.finger_bristles);
  if (tool == DigTool::kTrowel)
    return scaled(physics.trowel_radius, physics.trowel_bite, physics.trowel_bristles);
  if (tool == DigTool::kPick) return scaled(physics.pick_radius, physics.pick_bite, 0);
  if (tool == DigTool::kBlower) return scaled(physics.blower_radius, physics.blower_bite, 0);
  return scaled(1, 1, physics.bristles);
}

}  // namespace

Rules::Rules(const Physics& physics, Size canvas_size, DigTool in_hand, const RevealSettings& reveal)
    : canvas(canvas_size),
      seed(static_cast<uint32_t>(physics.seed)),
      open_edges(physics.edges == Edges::kOpen),
      wipe(physics.wipe),
      tool(in_hand) {
  const double texel = static_cast<double>(canvas.shorter()) / kReferenceSide;
  // Thrown sand can be up to half as fast again as the brush.
  const int fastest_sand = whole(kFastestLaunch * 1.5 * texel, 1);
  const int whole_bits = static_cast<int>(std::bit_width(static_cast<unsigned>(fastest_sand)));
  level_count = (whole_bits + 1) / 2;
  velocity_bits = 12 - whole_bits;
  const double speed_unit = texel * (1 << velocity_bits);
  stop_speed = whole(kStopSpeed * speed_unit, 2);
  slowest_launch = whole(kSlowestLaunch * speed_unit, 4);
  fastest_launch = whole(kFastestLaunch * speed_unit, slowest_launch);
  flick_speed = whole(kFlickSpeed * speed_unit);
  gust_speed = whole(kGustSpeed * speed_unit, 1);
  drag_keep = whole((1 - physics.drag) * 65536, 0, 65535);

  const Brush brush = brush_of(physics, tool);
  radius = whole(brush.radius * canvas.shorter() * 256, 256);
  halo = whole(kHalo * texel * 256, 256, 2 * radius);
  bite = whole(brush.bite * kUnitThickness);
  theta = angle(physics.theta);
  bristles = whole(brush.bristles * 256);

  const double carry = 2 * physics.sigma * physics.sigma * speed_unit;
  landing_rate = whole(65536.0 * 65536 / (4 * carry), 1, 1 << 28);
  landing_reach = static_cast<int>(std::min<int64_t>(int64_t{65535} * 65536 / landing_rate, 65535));
  skip_speed = whole(kSkipSpeed * speed_unit);
  landing_bias = whole(kLandingBias * speed_unit);
  // A 16-bit share cannot say "all". Nothing lands on a full texel, so that threshold turns loss off.
  surviving_share = whole(physics.loss * 65536, 0, 65535);
  loss_threshold = physics.loss >= 1 ? kMaxThickness : whole(physics.loss_threshold * kUnitThickness);
  repose_step = whole(16 * tangent(physics.repose) * kUnitThickness / (kUnitHeight * texel), 1, 1 << 20);
  clear_below = whole(reveal.clear_below * kUnitThickness, 1);
}

}  // namespace sandsweep::sand
