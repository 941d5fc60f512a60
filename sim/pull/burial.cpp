#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"
#include "sim/pull/dice.hpp"
#include "sim/pull/plot.hpp"

namespace sandsweep {
namespace {

// A berth's floor may be this uneven, as paving is. What stands higher would hide a prize.
constexpr double kRoughest = 0.12;
constexpr double kDeepest = 3;

// Calls visit(x, y, distance) for each texel within `reach` of the berth's centre.
template <typename Visit>
void for_each_near(const Plot& plot, const Berth& berth, double reach, const Visit& visit) {
  const Rect texels = plot.around(berth.centre, reach);
  for (int y = texels.top; y < texels.bottom; ++y) {
    const double down = y + 0.5 - berth.centre.y;
    const double half_chord = std::sqrt(std::max(reach * reach - down * down, 0.0));
    const int left = std::max(static_cast<int>(std::lround(berth.centre.x - half_chord)), 0);
    const int right = std::min(static_cast<int>(std::lround(berth.centre.x + half_chord)), texels.right);
    for (int x = left; x < right; ++x) visit(x, y, span_of(x + 0.5 - berth.centre.x, down));
  }
}

struct FloorRange {
  double lowest = 0;
  double highest = 0;
};

FloorRange floor_range(const Plot& plot, const Berth& berth, double reach) {
  uint16_t lowest = UINT16_MAX;
  uint16_t highest = 0;
  for_each_near(plot, berth, reach, [&](int x, int y, double /*distance*/) {
    lowest = std::min(lowest, plot.floor.at(x, y));
    highest = std::max(highest, plot.floor.at(x, y));
  });
  const double step = plot.floor_height / Plot::kWhite;
  return {std::min(lowest, highest) * step, highest * step};
}

// Returns the highest that its floor then is.
double clear_of_stones(Plot& plot, const Berth& berth) {
  const double reach = berth.hollow_reach(plot.size());
  const double fringe = 0.08 * plot.size().shorter();
  const FloorRange floor = floor_range(plot, berth, reach);
  const double level = floor.lowest + kRoughest;
  if (floor.highest <= level) return floor.highest;
  for_each_near(plot, berth, reach + fringe, [&](int x, int y, double distance) {
    const double over = plot.floor_at(x, y) - level;
    if (over > 0) plot.set_floor(x, y, level + over * eased((distance - reach) / fringe));
  });
  return level;
}

// A low dome with a wandering foot, at least `height` high all over the berth.
void raise_heap(const Plot& plot, const Berth& berth, double height, Dice& dice, ThicknessMap& heaps) {
  const double reach = berth.hollow_reach(plot.size());
  const double widest = (0.1 + 0.3 * height) * plot.size().shorter();
  const double per_reach = 1 / reach;
  // Three lobes and two, each turned by chance. They are worked out from the direction, with no angles.
  const ImagePoint three = dice.in_disc();
  const ImagePoint two = dice.in_disc();
  for_each_near(plot, berth, reach + widest, [&](int x, int y, double distance) {
    const double out = distance * per_reach;
    double share = std::max(1.25 - 0.25 * out * out, 0.6);
    if (out > 1) {
      const double across = (x + 0.5 - berth.centre.x) / distance;
      const double down = (y + 0.5 - berth.centre.y) / distance;
      const double lobes = three.x * across * (4 * across * across - 3) +
                           three.y * down * (3 - 4 * down * down) + two.x * (2 * across * across - 1) +
                           two.y * 2 * across * down;
      share *= eased(1 - (distance - reach) / (widest * (0.68 + 0.16 * lobes)));
    }
    heaps.at(x, y) = std::max(heaps.at(x, y), Plot::level_for(height * share));
  });
}

// How far it must be sunk for `cover` to lie over all of it. Negative if it could be raised.
double depth_to_hide(const Prize& prize, double base, double cover, const Plot& plot) {
  const Pose pose(prize, plot.size());
  const Rect texels = pose.texels().clipped(Rect::of(plot.size()));
  double depth = -kDeepest;
  for (int y = texels.top; y < texels.bottom; ++y) {
    for (int x = texels.left; x < texels.right; ++x) {
      const double room = plot.sand_at(x, y) - cover - base;
      if (prize.relief - room <= depth) continue;
      const ImagePoint at = pose.in_picture(x + 0.5, y + 0.5);
      if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= 1) continue;
      const double needed = level_at(*prize.height, at) * (prize.relief / Plot::kWhite) - room;
      if (needed > depth && level_at(*prize.image, at, [](Pixel<uint8_t> pixel) { return pixel.a; }) > 0)
        depth = needed;
    }
  }
  return depth;
}

void raise_mound(Plot& plot, const Berth& berth, double height, double cover) {
  const double reach = berth.hollow_reach(plot.size());
  for_each_near(plot, berth, reach, [&](int x, int y, double distance) {
    const double own = plot.floor_at(x, y);
    const double wanted = own + height * eased((reach - distance) / (reach - 0.7 * berth.reach()));
    plot.set_floor(x, y, std::max(own, std::min(wanted, plot.sand_at(x, y) - cover)));
  });
}

}  // namespace

void make_ready(Plot& plot, std::span<const Berth> berths, double cover, uint32_t seed) {
  Dice dice(seed, Dice::Use::kCover);
  ThicknessMap heaps;
  for (const Berth& berth : berths) {
    const double level = clear_of_stones(plot, berth);
    double lacking = 0;
    for_each_near(plot, berth, berth.hollow_reach(plot.size()), [&](int x, int y, double /*distance*/) {
      lacking = std::max(lacking, level + cover - plot.sand_at(x, y));
    });
    if (lacking == 0) continue;
    if (heaps.empty()) heaps = ThicknessMap(plot.size());
    raise_heap(plot, berth, lacking, dice, heaps);
  }
  // It goes under what was painted, which so keeps its ripples and cracks.
  for (size_t at = 0; at < heaps.size().area(); ++at) {
    int left = heaps.values()[at];
    for (auto stratum = plot.strata.begin(); left > 0 && stratum != plot.strata.end(); ++stratum) {
      uint16_t& own = stratum->values()[at];
      const int taken = std::min(left, UINT16_MAX - own);
      own = static_cast<uint16_t>(own + taken);
      left -= taken;
    }
  }
}

void bury(Prize& prize, const Fit& fit, const Berth& berth, double cover, Plot& plot) {
  if (!prize.height) prize.height = share_on_heap<const ThicknessMap>(Size{1, 1}, uint16_t{UINT16_MAX / 2});
  prize.relief = fit.relief;
  const double level = floor_range(plot, berth, berth.reach()).highest;
  const double depth = std::min(std::max(fit.depth, depth_to_hide(prize, level, cover, plot)), kDeepest);
  prize.depth = std::max(depth, 0.0);
  if (depth < 0) raise_mound(plot, berth, -depth, cover);

  // A prize's height counts from level ground, so what it lies on becomes part of it.
  const double base = level + prize.depth - depth;
  if (base == 0) return;
  prize.relief += base;
  const double own = fit.relief / prize.relief / Plot::kWhite;
  const double under = base / prize.relief;
  prize.height = share_on_heap<const ThicknessMap>(
      prize.height->map([&](uint16_t height) { return Plot::level_for(under + height * own); }));
}

}  // namespace sandsweep
