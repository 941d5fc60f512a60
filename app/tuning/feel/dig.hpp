#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "sim/core/grid.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::feel {

enum class Unit : uint8_t { kSwipes, kSeconds };
inline constexpr std::array kUnitNames{"swipes", "seconds"};

enum class Milestone : uint8_t { kGlimpse, kRecognised, kComplete };
inline constexpr std::array kMilestones{Milestone::kGlimpse, Milestone::kRecognised, Milestone::kComplete};
inline constexpr std::array kMilestoneNames{"glimpse", "recognised", "complete"};

// What one player did, and what came of it. Seconds count from the first touch.
struct Dig {
  Gesture gesture;
  std::vector<int64_t> swipe_ticks;  // When each swipe began.
  std::array<std::optional<int64_t>, kMilestones.size()> event_ticks;
  std::vector<float> progress;  // At each tick, until it is complete or the player stops.
  bool out_of_time = false;
  Grid<uint8_t> lingering;  // For each spot of the runner, the share of the dig that it stayed covered.

  [[nodiscard]] bool finished() const { return event_ticks.back().has_value(); }
  // Infinite if it never came.
  [[nodiscard]] double until(Milestone milestone, Unit unit) const;
  // Until it was complete, or the player stopped.
  [[nodiscard]] double length(Unit unit) const;
  [[nodiscard]] double progress_after(double amount, Unit unit) const;
};

// Eight players in ten lie from `low` to `high`. Each is infinite if that player never got there.
struct Spread {
  double low = 0;
  double median = 0;
  double high = 0;
};

// These take at least one.
Spread spread_of(std::vector<double> values);
Spread spread_of(std::span<const Dig> digs, Milestone milestone, Unit unit);
Spread progress_spread(std::span<const Dig> digs, double amount, Unit unit);
// The mean of the middle three fifths. It follows the median, but does not jump by whole swipes.
double effort_of(std::span<const Dig> digs, Unit unit);
double finished_share(std::span<const Dig> digs);
double longest(std::span<const Dig> digs, Unit unit);
// The one that takes the median number of swipes, and of those, the nearest to the median time.
const Dig& median_dig(std::span<const Dig> digs);

}  // namespace sandsweep::feel
