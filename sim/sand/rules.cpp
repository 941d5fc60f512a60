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
constexpr double kExcavationSkipSpeed = 28;  // So that less is thrown off the canvas.
constexpr double kBlowerSpeed = 16;
constexpr double kWallReach = 4;
constexpr double kEdgeReach = 32;

constexpr int kThrowSpread = 64;
// A stratum's bits keep drag from taking a velocity below 12 each way, so sand must stop above that.
constexpr int kLeastStopWithStrata = 20;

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

int repose_step_of(double degrees, double texel) {
  return whole(16 * tangent(degrees) * kUnitThickness / (kUnitHeight * texel), 1, 1 << 20);
}

// How a tool differs in kind, in model 2.
struct Manner {
  double (*cut)(double softness);
  double bridging;
  double blade;  // Its length over its width.
  double fan;    // Its share of θ.
  int throw_spread;
};

constexpr Manner kManners[kToolCount] = {
    {[](double soft) { return soft * soft; }, 0.75, 1, 0.65, 64},
    {[](double soft) { return soft * std::sqrt(soft); }, 1, 1, 0.8, 24},
    {[](double soft) { return 1 - (1 - soft) * (1 - soft) * (1 - soft); }, 1, 0.5, 0.45, 24},
    {[](double soft) { return 0.5 + soft / 2; }, 0, 1, 1, 128},
    {[](double soft) { return soft * soft * soft * soft; }, 0, 1, 1, 0}};

void add_digging(const Physics& physics, double texel, double speed_unit, Rules& rules) {
  const Manner& manner = kManners[static_cast<size_t>(rules.tool)];
  Digging& digging = rules.digging;
  digging.edge_reach = whole(kEdgeReach * texel, 1);
  rules.drag_keep = 0;
  for (size_t index = 0; index < kMaxStrata; ++index) {
    const Stratum stratum = physics.stratum(std::min(index, physics.upper_count));
    digging.cut[index] = whole(manner.cut(1 - stratum.hardness) * 65536, 0, 65535);
    digging.drag_keep[index] = whole((1 - stratum.drag) * 65536, 0, 65535);
    rules.drag_keep = std::max(rules.drag_keep, digging.drag_keep[index]);
    rules.repose_steps[index] = repose_step_of(stratum.repose, texel);
    digging.edge_step[index] = std::min(rules.repose_steps[index] / 16, kMaxThickness / digging.edge_reach);
  }
  // Sand that carries farther is also easier to keep ahead of the tool.
  digging.loose_gain = whole(physics.sigma * physics.sigma / 2.5, 1, 32);
  digging.loose_share = 65535 / digging.loose_gain;
  digging.bridging = whole(manner.bridging * 65536, 0, 65535);
  digging.blade = whole(manner.blade * kBrushRadius);
  digging.wall_reach = whole(kWallReach * texel, 1);
  digging.wall_rise = kUnitThickness / 10;
  digging.wall_gain = whole(8 * kUnitThickness / 50.0 / speed_unit, 0, 100);

  rules.halo = 256;
  rules.bite = whole(rules.bite / manner.blade, 0, 4 * kUnitThickness);
  rules.theta = angle(physics.theta * manner.fan);
  rules.skip_speed = whole(kExcavationSkipSpeed * speed_unit);
  rules.throw_spread = manner.throw_spread;
  rules.stop_speed = std::max(rules.stop_speed, kLeastStopWithStrata);
  rules.blower_speed = whole(kBlowerSpeed * speed_unit, 1);
  rules.piece_width = whole(physics.pick_pieces * texel * 16, 32);
}

}  // namespace

Rules::Rules(const Physics& physics, Size canvas_size, DigTool in_hand, const RevealSettings& reveal)
    : canvas(canvas_size),
      seed(static_cast<uint32_t>(physics.seed)),
      open_edges(physics.edges == Edges::kOpen),
      wipe(physics.wipe),
      excavates(physics.excavates()),
      tool(in_hand),
      throw_spread(kThrowSpread) {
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
  repose_step = repose_step_of(physics.repose, texel);
  clear_below = whole(reveal.clear_below * kUnitThickness, 1);
  if (excavates) add_digging(physics, texel, speed_unit, *this);
}

}  // namespace sandsweep::sand
