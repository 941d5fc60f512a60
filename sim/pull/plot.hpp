#pragma once

#include <span>

#include "sim/pull/berths.hpp"

namespace sandsweep {

// The painted ground of one pull, while it is shaped. Its maps have one size, and heights are thicknesses.
struct Plot {
  static constexpr double kWhite = 65535;

  std::vector<ThicknessMap> strata;  // Bottom first.
  ThicknessMap floor;
  double floor_height = 1;  // Of the floor's white.

  [[nodiscard]] Size size() const { return floor.size(); }
  // Where the sand would end, were there no floor.
  [[nodiscard]] double sand_at(int x, int y) const {
    int sum = 0;
    for (const ThicknessMap& stratum : strata) sum += stratum.at(x, y);
    return sum * (1 / kWhite);
  }
  [[nodiscard]] double floor_at(int x, int y) const { return floor.at(x, y) * (floor_height / kWhite); }
  void set_floor(int x, int y, double height) { floor.at(x, y) = level_for(height / floor_height); }
  // The texels of the canvas within `reach` of a point, each way.
  [[nodiscard]] Rect around(ImagePoint at, double reach) const {
    const auto edge = [](double place) { return static_cast<int>(place); };
    return Rect{edge(at.x - reach), edge(at.y - reach), edge(at.x + reach) + 1, edge(at.y + reach) + 1}
        .clipped(Rect::of(size()));
  }

  // Half a level is added first, so that the cast rounds.
  static uint16_t level_for(double share) {
    return static_cast<uint16_t>(std::clamp(share * kWhite + 0.5, 0.0, kWhite));
  }
};

// What the artist painted, bent about `still` and drifted over as the seed says. An empty floor is flat.
Plot varied_plot(std::span<const ThicknessMap* const> strata, const ThicknessMap& floor, double floor_height,
                 const Variation& vary, ImagePoint still, uint32_t seed);
// They keep clear of the berths, so fewer are laid if there is no room.
void scatter_stones(Plot& plot, const Variation& vary, std::span<const Berth> berths, uint32_t seed);

// Clears the berths of stones and heaps on what sand they lack, so that no prize or hollow there can show.
void make_ready(Plot& plot, std::span<const Berth> berths, double cover, uint32_t seed);
// Gives a prize that was fitted to the berth its height and depth. It changes only what the sand hides.
void bury(Prize& prize, const Fit& fit, const Berth& berth, double cover, Plot& plot);

}  // namespace sandsweep
