#include "app/tuning/feel/solve.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "app/tuning/feel/coarse.hpp"

// Digs at full size are too slow to search with. So a rough curve of effort against the scale is drawn on a
// small canvas, shifted to agree with more players on a middling one, and checked at full size.
namespace sandsweep::feel {
namespace {

constexpr int kRoughSide = 96;
constexpr int kFineSide = 192;
constexpr uint32_t kSeed = 0x50171E5;
// Beyond this, the slower players would run out of patience.
constexpr double kMostSwipes = kPatience * 2 / 3.0;

// How many times too large or too small, as a logarithm.
double misfit(double effort, double goal) { return std::abs(std::log(effort / goal)); }

// Fresh players must land within one swipe or 15%. Their median has an error of its own to leave room for.
bool meets(const Target& target, double effort, double swipe) {
  const double promised = target.unit == Unit::kSwipes ? std::floor(std::max(1.0, 0.15 * target.amount)) + 0.5
                                                       : std::max(0.8 * swipe, 0.15 * target.amount);
  return std::abs(effort - target.amount) <= promised - 0.05 * target.amount;
}

// In wipe mode, for one, it does nothing, and must not be spent in vain.
bool loss_matters(Preset preset, const JobControl& control) {
  const auto lingering_at = [&](double loss) {
    make_changes(std::array{Change{.knob = kLossKnob, .to = loss}}, preset.settings);
    return DigRunner(preset, control).dig({.seed = kSeed}, 12).lingering;
  };
  return lingering_at(0) != lingering_at(1);
}

class Solver {
 public:
  Solver(const Preset& preset, const Target& target, const Locks& locks, JobControl& control,
         const Thumb& thumb)
      : preset_(preset),
        target_(target),
        thumb_(thumb),
        swipe_(one_swipe(target.unit, thumb)),
        // Nobody needs under one swipe, so aiming at exactly one would overshoot without limit.
        goal_(std::clamp(target.amount, target.unit == Unit::kSwipes ? 1.2 : 0, kMostSwipes * swipe_)),
        scale_(preset.settings, locks),
        control_(control) {}

  Solution run() {
    double position = search();
    Solution best;
    double best_misfit = INFINITY;
    constexpr ProgressRange kChecks[] = {{0.45, 0.9}, {0.9, 0.96}, {0.96, 0.99}};
    for (const ProgressRange& range : kChecks) {
      const std::vector<Dig> digs =
          dig(preset_, position, player_count(21, rough(position)), range, kPatience);
      const double effort = effort_of(digs, target_.unit);
      if (misfit(effort, goal_) <= best_misfit) {
        best_misfit = misfit(effort, goal_);
        best = {.changes = changes_between(preset_.settings, scale_.at(position)),
                .reached = meets(target_, effort, swipe_),
                .swipes = spread_of(digs, Milestone::kComplete, Unit::kSwipes).median,
                .seconds = spread_of(digs, Milestone::kComplete, Unit::kSeconds).median,
                .finished = finished_share(digs)};
      }
      if (on_target(digs, 0.05)) break;
      // The smaller canvases have misled, so they count for little now.
      weight_ = std::min(weight_, &range == kChecks ? 0.3 : 1.0);
      learn(position, effort);
      const double next = locate();
      if (scale_.at(next) == scale_.at(position)) break;
      position = next;
    }
    control_.done = 1;
    return best;
  }

 private:
  [[nodiscard]] bool close_enough(double effort, double share) const {
    return std::abs(effort - goal_) <= std::max(share * goal_, target_.unit == Unit::kSwipes ? 0.45 : 0.1);
  }

  // In a short dig the players differ so little that their median alone can be trusted.
  [[nodiscard]] bool on_target(std::span<const Dig> digs, double share) const {
    return close_enough(effort_of(digs, target_.unit), share) ||
           (target_.unit == Unit::kSwipes && target_.amount < 10 &&
            spread_of(digs, Milestone::kComplete, Unit::kSwipes).median == target_.amount);
  }

  // Long digs get fewer players, so that any target takes about as long to solve.
  [[nodiscard]] int player_count(int usual, double effort) const {
    return std::max(static_cast<int>(usual * std::min(20 * swipe_ / effort, 1.0)), 5) | 1;
  }

  // Digs far beyond the goal are cut short.
  [[nodiscard]] int patience() const {
    return std::min(static_cast<int>(2 * goal_ / swipe_) + 10, kPatience);
  }

  std::vector<Dig> dig(Preset preset, double position, int count, ProgressRange range, int most_swipes) {
    preset.settings = scale_.at(position);
    players_used_ += count;
    return dig_all(preset, players(Style::kTypical, kSeed, count, players_used_ - count, thumb_), control_,
                   range, most_swipes);
  }

  std::vector<Dig> dig_on(int side, double position, int usual_count, ProgressRange range) {
    Preset tried = preset_;
    tried.settings = scale_.at(position);
    return dig(coarse(tried, side), position, player_count(usual_count, goal_), range, patience());
  }

  double effort_on(int side, double position, int usual_count, ProgressRange range) {
    return effort_of(dig_on(side, position, usual_count, range), target_.unit);
  }

  // Adds this position to the curve, if it is new.
  double sample(double position) {
    if (!curve_.contains(position)) {
      const double done = control_.done;
      curve_[position] =
          effort_on(kRoughSide, position, 21, {done, std::max(done, done + (0.15 - done) / 5)});
    }
    return curve_[position];
  }

  // The curve's height between its samples.
  [[nodiscard]] double rough(double position) const {
    const auto above = curve_.lower_bound(position);
    if (above->first == position) return above->second;
    const auto below = std::prev(above);
    return below->second *
           std::pow(above->second / below->second, (position - below->first) / (above->first - below->first));
  }

  // Shifts the curve toward a better measurement.
  void learn(double position, double effort) {
    const double expected = rough(position);
    if (!std::isfinite(effort) || !std::isfinite(expected)) {
      curve_[position] = effort / std::exp(shift_);
      return;
    }
    shift_ += (std::log(effort / expected) - shift_) / ++weight_;
  }

  // The position nearest to 0 at which the shifted curve meets the goal, or else comes closest.
  double locate() {
    const double goal = goal_ / std::exp(shift_);
    const int direction = sample(0) < goal ? 1 : -1;
    const auto beyond = [&](double position) { return (sample(position) < goal) != (direction > 0); };
    std::vector<double> stops = scale_.stops(direction);
    if (std::ranges::none_of(stops, beyond)) return nearest(goal);

    for (;;) {
      stops.clear();
      for (const auto& [position, effort] : curve_) {
        if (position * direction > 0) stops.insert(direction > 0 ? stops.end() : stops.begin(), position);
      }
      const auto found = std::ranges::find_if(stops, beyond);
      const double outer = *found;
      const double inner = found == stops.begin() ? 0 : *std::prev(found);
      // A narrower bracket would take its slope from chance.
      const double rise = std::log(curve_[outer] / curve_[inner]);
      if (std::abs(rise) < 0.35 || std::abs(outer - inner) < 0.02) {
        // At a cliff, such as a time limit, stay on the side where players finish.
        if (!std::isfinite(rise)) return direction > 0 ? inner : outer;
        return std::lerp(inner, outer, std::log(goal / curve_[inner]) / rise);
      }
      sample((inner + outer) / 2);
    }
  }

  // Turning further is not worth it for a gain that chance could explain.
  [[nodiscard]] double nearest(double goal) const {
    double least = INFINITY;
    for (const auto& [position, effort] : curve_) least = std::min(least, misfit(effort, goal));
    if (!std::isfinite(least)) return curve_.begin()->first;
    double best = INFINITY;
    for (const auto& [position, effort] : curve_) {
      if (misfit(effort, goal) <= least + 0.03 && std::abs(position) < std::abs(best)) best = position;
    }
    return best;
  }

  double search() {
    // From 9 to 13 swipes the promise is still one swipe, which is then its smallest share of the target.
    const int count = goal_ / swipe_ >= 9 && goal_ / swipe_ < 14 ? 65 : 33;
    if (close_enough(sample(0), target_.amount < 10 ? 0.15 : 0.1)) {
      const std::vector<Dig> digs = dig_on(kFineSide, 0, 2 * count, {control_.done, 0.15});
      learn(0, effort_of(digs, target_.unit));
      if (on_target(digs, 0.03)) return 0;
    }
    for (const ProgressRange range : {ProgressRange{0.15, 0.3}, {0.3, 0.45}}) {
      const double position = locate();
      learn(position, effort_on(kFineSide, position, count, range));
    }
    return locate();
  }

  const Preset& preset_;
  Target target_;
  Thumb thumb_;
  double swipe_;  // One swipe, in the target's unit.
  double goal_;
  DifficultyScale scale_;
  JobControl& control_;
  int players_used_ = 0;
  std::map<double, double> curve_;  // Effort by position. Infinite where players do not finish.
  double shift_ = 0;                // The logarithm of true effort over the curve's.
  double weight_ = 0;               // How many measurements that rests on.
};

}  // namespace

double one_swipe(Unit unit, const Thumb& thumb) {
  const auto seconds = [](const Thumb& own) { return own.stroke / own.speed + own.pause; };
  return unit == Unit::kSwipes ? 1 : 0.5 * (seconds(thumb) / seconds({}));
}

Solution solve(const Preset& preset, const Target& target, Locks locks, JobControl& control,
               const Thumb& thumb) {
  require_pile(preset);
  locks = with_idle_knobs(locks, preset.settings);
  // An excavation's sand is to be moved, so its loss is spent only when nothing else may change.
  if (has_floor(preset.settings) && std::ranges::count(locks, false) > 1) locks[kLossKnob] = true;
  if (!locks[kLossKnob] && !loss_matters(coarse(preset, kRoughSide), control)) locks[kLossKnob] = true;
  return Solver(preset, target, locks, control, thumb).run();
}

}  // namespace sandsweep::feel
