#include "app/tuning/pool/shared_tools.hpp"

#include <cmath>

#include "app/tuning/pool/prize_queue.hpp"
#include "app/tuning/pool/prize_search.hpp"

// A few prizes of the quickest rarity are dug at their easiest, and a few of the slowest at their hardest.
namespace sandsweep::tuning {
namespace {

constexpr size_t kSampledPrizes = 4;
constexpr int kSampleDigs = 7;
// Differences in a logarithm of effort that chance could explain.
constexpr double kWorthChanging = 0.08;
// Near the greatest depth, sand slides back into the hollow as fast as it is dug.
constexpr double kComfortableDepth = 2;
// Logarithms. One turn changes the bite by up to 3.3 times, and the radius by up to 1.8.
constexpr double kBiteStep = 0.3;
constexpr double kRadiusStep = 0.15;
constexpr int kMostSteps = 4;

struct Sampled {
  const PoolEntry* entry;
  feel::Target target;
  bool easiest;
};

std::vector<Sampled> sample_of(const Preset& banner, const Pool& pool, const Thumb& thumb) {
  std::map<double, std::vector<Sampled>> by_swipes;
  for (const PoolEntry& entry : pool.entries) {
    if (const std::optional<feel::Target> target = target_of(banner.banner->rarity(entry.rarity)))
      by_swipes[target->amount / feel::one_swipe(target->unit, thumb)].push_back({&entry, *target, false});
  }
  std::vector<Sampled> sample;
  if (by_swipes.empty()) return sample;
  for (const bool easiest : {true, false}) {
    const std::vector<Sampled>& all = easiest ? by_swipes.begin()->second : by_swipes.rbegin()->second;
    const size_t count = std::min(all.size(), kSampledPrizes);
    for (size_t pick = 0; pick < count; ++pick)
      sample.emplace_back(all[pick * all.size() / count]).easiest = easiest;
  }
  return sample;
}

// Logarithms of how far the targets lie out of reach. Below 0 there is room to spare.
struct Shortfall {
  double too_slow = -INFINITY;
  double too_quick = -INFINITY;

  [[nodiscard]] double worst() const { return std::max(too_slow, too_quick); }
};

// With `trims`, by all that solving may do to a fit. Without, by a comfortable depth alone.
Shortfall shortfall_of(const TrialGround& ground, std::span<const Sampled> sample, bool trims,
                       const JobControl& control) {
  std::vector<double> excess(sample.size());
  share_out(sample.size(), control, [&](size_t index, int threads) {
    const auto& [entry, target, easiest] = sample[index];
    const PrizeTrials trials(ground, *entry, control, threads);
    const FitScale scale(trials, chosen_fit(*entry));
    const double easy = trims ? scale.least() : scale.least_depth();
    const double hard = trims ? kDeepestFit : kComfortableDepth;
    const int patience = patience_for(target, ground.thumb);
    const double effort = feel::effort_of(
        trials.dig_small(scale.at(easiest ? easy : hard), kSampleDigs, patience), target.unit);
    const double swipe = feel::one_swipe(target.unit, ground.thumb);
    // Half a swipe off is still well on target.
    const double enough = std::max(target.amount + (easiest ? swipe : -swipe) / 2, swipe / 2);
    excess[index] = std::log(std::min(effort, 2 * patience * swipe) / enough);
  });
  // One odd prize must not set the tools for all, so the worst is left out of three or more.
  const auto most = [&](bool easiest) {
    std::vector<double> own;
    for (size_t index = 0; index < sample.size(); ++index) {
      if (sample[index].easiest == easiest) own.push_back(easiest ? excess[index] : -excess[index]);
    }
    std::ranges::sort(own, std::greater());
    return own[own.size() > 2 ? 1 : 0];
  };
  return {most(true), most(false)};
}

class ToolSearch {
 public:
  ToolSearch(const Preset& banner, std::vector<Sampled> sample, const Thumb& thumb, const JobControl& control)
      : banner_(banner), sample_(std::move(sample)), thumb_(thumb), control_(control) {}

  // Bite goes first, since it costs a phone nothing, and changes deep digs more than shallow ones. Only a
  // wider brush can hurry a shallow one, and bite then makes up for that in the deep ones.
  [[nodiscard]] Settings run(const feel::Locks& locks) const {
    Settings settings = banner_.settings;
    const Shortfall at_first = shortfall(settings, true);
    Shortfall left = at_first;
    for (const size_t knob : {feel::kBiteKnob, feel::kRadiusKnob, feel::kBiteKnob}) {
      if (locks[knob] || left.worst() <= 0) continue;
      const bool harder = knob == feel::kBiteKnob ? left.too_quick > left.too_slow : left.too_slow <= 0;
      settings = turned(settings, knob, harder);
      left = shortfall(settings, true);
    }
    return left.worst() <= 0 || left.worst() < at_first.worst() - kWorthChanging ? settings
                                                                                 : banner_.settings;
  }

 private:
  [[nodiscard]] Shortfall shortfall(const Settings& settings, bool trims) const {
    Preset tried = banner_;
    tried.settings = settings;
    return shortfall_of(TrialGround(std::move(tried), thumb_), sample_, trims, control_);
  }

  // Above 0 while turning further is called for.
  [[nodiscard]] double need(const Settings& settings, size_t knob, bool harder) const {
    // A wider brush costs the phone time, so it grows no more than it must.
    const Shortfall own = shortfall(settings, knob == feel::kRadiusKnob && !harder);
    const double near_end = harder ? own.too_quick : own.too_slow;
    if (knob == feel::kRadiusKnob && !harder) return near_end + kWorthChanging;
    return near_end - std::max(harder ? own.too_slow : own.too_quick, 0.0);
  }

  [[nodiscard]] Settings turned(const Settings& from, size_t knob, bool harder) const {
    feel::Locks others{true, true, true};
    others[knob] = false;
    const feel::DifficultyScale scale(from, others);
    const double step = (harder ? 1 : -1) * (knob == feel::kBiteKnob ? kBiteStep : kRadiusStep);
    double position = 0;
    double needed = need(from, knob, harder);
    for (int steps = 1; steps <= kMostSteps && needed > 0; ++steps) {
      const double next = need(scale.at(steps * step), knob, harder);
      if (next <= 0) return scale.at(std::lerp(position, steps * step, needed / (needed - next)));
      if (next > needed - kWorthChanging / 2) continue;
      position = steps * step;
      needed = next;
    }
    return scale.at(position);
  }

  const Preset& banner_;
  std::vector<Sampled> sample_;
  Thumb thumb_;
  const JobControl& control_;
};

}  // namespace

std::vector<feel::Change> tools_for_pool(const Preset& banner, const Pool& pool, const Thumb& thumb,
                                         feel::Locks locks, const JobControl& control) {
  std::vector<Sampled> sample = sample_of(banner, pool, thumb);
  if (sample.empty() || (locks[feel::kBiteKnob] && locks[feel::kRadiusKnob])) return {};
  return feel::changes_between(banner.settings,
                               ToolSearch(banner, std::move(sample), thumb, control).run(locks));
}

}  // namespace sandsweep::tuning
