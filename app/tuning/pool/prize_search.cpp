#include "app/tuning/pool/prize_search.hpp"

#include <cmath>

#include "app/tuning/feel/study.hpp"

// A curve of effort against position is drawn on the small canvas. A few full-size digs check its answer, and
// only one that passes gets all the digs of a reading.
namespace sandsweep::tuning {
namespace {

constexpr int kCurveDigs = 15;
constexpr int kMostCurveSteps = 6;
constexpr size_t kCheckDigs = 9;
constexpr int kMostChecks = 5;
// How the effort's logarithm usually grows with depth.
constexpr double kUsualSlope = 0.8;

class FitSearch {
 public:
  FitSearch(const PrizeTrials& trials, const Fit& chosen, const feel::Target& target,
            const SearchHints& hints)
      : trials_(trials),
        scale_(trials, chosen),
        target_(target),
        swipe_(feel::one_swipe(target.unit, trials.ground().thumb)),
        // Pull 1 leans a little, so that the other pulls are nearer. Nobody needs under one swipe.
        goal_(
            std::max(target.amount + std::clamp(-hints.by_pull * target.amount, -0.4 * swipe_, 0.4 * swipe_),
                     target.unit == feel::Unit::kSwipes ? 1.2 : 0.1)),
        by_size_(hints.by_size),
        start_(on_scale(hints.position)) {}

  FoundFit run() {
    double position = sparing_the_prize(locate());
    for (int check = 1; check < kMostChecks; ++check) {
      PrizeTrials::Digs& digs = checked_[position];
      const Fit fit = scale_.at(position);
      trials_.dig_full(fit, kCheckDigs, digs);
      if (promising(digs.full)) {
        trials_.dig_full(fit, feel::kUsualPlayers, digs);
        if (miss_of(digs.full) <= swipe_) return found(position);
      }
      const double next = corrected(position);
      if (checked_.contains(next)) break;
      position = next;
    }
    trials_.dig_full(scale_.at(position), kCheckDigs, checked_[position]);
    return found(nearest());
  }

 private:
  [[nodiscard]] double on_scale(double position) const {
    return std::round(std::clamp(position, scale_.least(), scale_.most()) * 100) / 100;
  }
  [[nodiscard]] double effort(std::span<const feel::Dig> digs) const {
    return feel::effort_of(digs, target_.unit);
  }
  // A dig that never ends counts as a very long one.
  [[nodiscard]] double log_effort(std::span<const feel::Dig> digs) const {
    return std::log(std::min(effort(digs), 3 * goal_ + 10 * swipe_));
  }
  [[nodiscard]] double miss_of(std::span<const feel::Dig> digs) const {
    return std::abs(feel::spread_of(digs, feel::Milestone::kComplete, target_.unit).median - target_.amount);
  }
  // A few players stray further in a long dig.
  [[nodiscard]] bool promising(std::span<const feel::Dig> digs) const {
    return std::abs(effort(digs) - goal_) <= 0.55 * swipe_ + 0.03 * goal_;
  }

  double sample(double position) {
    if (!curve_.contains(position)) {
      curve_[position] = log_effort(
          trials_.dig_small(scale_.at(position), kCurveDigs, patience_for(target_, trials_.ground().thumb)));
    }
    return curve_[position];
  }

  // Where the samples so far say that the curve has this height.
  [[nodiscard]] double crossing(double height) const {
    const auto above =
        std::ranges::find_if(curve_, [&](const auto& point) { return point.second >= height; });
    if (above != curve_.begin() && above != curve_.end()) {
      const auto below = std::prev(above);
      return std::lerp(below->first, above->first,
                       (height - below->second) / (above->second - below->second));
    }
    const auto& [position, own] = above == curve_.end() ? *curve_.rbegin() : *above;
    return position + (height - own) / slope();
  }

  // Close samples would take it from chance.
  [[nodiscard]] double slope() const {
    const double width = curve_.rbegin()->first - curve_.begin()->first;
    const double rise = curve_.rbegin()->second - curve_.begin()->second;
    return std::clamp((rise + 0.15 * kUsualSlope) / (width + 0.15), 0.15, 2.0);
  }

  double locate() {
    const double height = std::log(goal_) - by_size_;
    double position = curve_.empty() ? start_ : on_scale(crossing(height));
    for (int step = 0; step < kMostCurveSteps; ++step) {
      const bool near = std::abs(sample(position) - height) <= 0.3 * swipe_ / goal_ + 0.02;
      const double next = on_scale(crossing(height));
      if (near) return within_depth(position) && !within_depth(next) ? position : next;
      if (curve_.contains(next)) return next;
      position = next;
    }
    return position;
  }

  [[nodiscard]] bool within_depth(double position) const {
    return position >= scale_.least_depth() && position <= kDeepestFit;
  }

  // Part of a swipe is not worth a smaller prize, so the goal gives that much way to depth.
  double sparing_the_prize(double position) {
    if (within_depth(position)) return position;
    const double end = on_scale(std::clamp(position, scale_.least_depth(), kDeepestFit));
    const double by_depth = std::exp(sample(end) + by_size_);
    goal_ = std::clamp(by_depth, std::max(target_.amount - 0.6 * swipe_, target_.amount / 2),
                       target_.amount + 0.6 * swipe_);
    return goal_ == by_depth ? end : locate();
  }

  // The next place to check. Full-size digs on both sides of the goal outweigh the small canvas.
  double corrected(double position) {
    const double height = std::log(goal_);
    const double own = log_effort(checked_[position].full);
    std::optional<double> across;
    for (const auto& [other, digs] : checked_) {
      const bool opposite = (log_effort(digs.full) > height) != (own > height);
      if (opposite && (!across || std::abs(other - position) < std::abs(*across - position))) across = other;
    }
    if (across)
      return on_scale(
          std::lerp(position, *across, (height - own) / (log_effort(checked_[*across].full) - own)));
    by_size_ = own - sample(position);
    if (std::abs(own - height) > 0.25) return locate();
    return on_scale(position + (height - own) / slope());
  }

  // Of two that nobody finishes, the easier.
  [[nodiscard]] double nearest() const {
    const auto misfit = [&](const auto& entry) {
      const std::span digs = entry.second.full;
      const bool missed = digs.size() == feel::kUsualPlayers && miss_of(digs) > swipe_;
      return std::abs(effort(digs) - goal_) + (missed ? swipe_ / 2 : 0);
    };
    return std::ranges::min_element(checked_, {}, misfit)->first;
  }

  FoundFit found(double position) {
    PrizeTrials::Digs& digs = checked_[position];
    const Fit fit = scale_.at(position);
    const PrizeReading reading = trials_.read(fit, digs);
    const double small = effort(digs.small);
    return {
        fit, reading, {position, std::log(effort(digs.full) / small), std::log(effort(digs.other) / small)}};
  }

  const PrizeTrials& trials_;
  FitScale scale_;
  feel::Target target_;
  double swipe_;  // One swipe, in the target's unit.
  double goal_;   // For pull 1.
  double by_size_;
  double start_;
  std::map<double, double> curve_;  // The logarithm of the effort on the small canvas, by position.
  std::map<double, PrizeTrials::Digs> checked_;
};

}  // namespace

FoundFit search_fit(const PrizeTrials& trials, const Fit& chosen, const feel::Target& target,
                    const SearchHints& hints) {
  return FitSearch(trials, chosen, target, hints).run();
}

int patience_for(const feel::Target& target, const Thumb& thumb) {
  return std::min(static_cast<int>(2 * target.amount / feel::one_swipe(target.unit, thumb)) + 10,
                  feel::kPatience);
}

}  // namespace sandsweep::tuning
