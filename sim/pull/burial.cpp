#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"
#include "sim/pull/dice.hpp"
#include "sim/pull/plot.hpp"

namespace sandsweep {
namespace {

// A berth's floor may be this uneven, as paving is. What stands higher would hide a prize.
constexpr double kRoughest = 0.12;
// Beyond a berth, in shorter sides: how far its cover thins out.
constexpr double kSkirt = 0.11;
constexpr double kDeepest = 3;

// Calls visit(x, y, distance) for each texel within `reach` of the berth's centre.
template <typename Visit>
void for_each_near(const Plot& plot, const Berth& berth, double reach, const Visit& visit) {
  const Rect texels = plot.around(berth.centre, reach);
  for (int y = texels.top; y < texels.bottom; ++y) {
    for (int x = texels.left; x < texels.right; ++x) {
      const double distance = span_of(x + 0.5 - berth.centre.x, y + 0.5 - berth.centre.y);
      if (distance < reach) visit(x, y, distance);
    }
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

void make_ready(Plot& plot, std::span<const Berth> berths, double cover) {
  const double skirt = kSkirt * plot.size().shorter();
  ThicknessMap blanket(plot.size());
  for (const Berth& berth : berths) {
    const double reach = berth.hollow_reach(plot.size());
    const FloorRange floor = floor_range(plot, berth, reach);
    const double level = std::min(floor.highest, floor.lowest + kRoughest);
    for_each_near(plot, berth, reach + skirt, [&](int x, int y, double distance) {
      const double inside = eased((reach + skirt - distance) / skirt);
      const double over = plot.floor_at(x, y) - level;
      if (over > 0) plot.set_floor(x, y, level + over * (1 - inside));
      blanket.at(x, y) = std::max(blanket.at(x, y), Plot::level_for((level + cover) * inside));
    });
  }
  for (int y = 0; y < blanket.height(); ++y) {
    for (int x = 0; x < blanket.width(); ++x) {
      if (blanket.at(x, y) == 0) continue;
      // Thick sand is left alone, and thin sand keeps some of its ripples.
      const double wanted = blanket.at(x, y) * (1 / Plot::kWhite);
      const double lacking = 1 - plot.sand_at(x, y) / (2.5 * wanted);
      uint16_t& lowest = plot.strata.front().at(x, y);
      if (lacking > 0) lowest = Plot::level_for(lowest * (1 / Plot::kWhite) + wanted * lacking * lacking);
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
