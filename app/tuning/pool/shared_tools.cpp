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
    excess[index] =
        std::log(std::min(effort, 2 * patience * feel::one_swipe(target.unit, ground.thumb)) / target.amount);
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

}  // namespace

std::vector<feel::Change> tools_for_pool(const Preset& banner, const Pool& pool, const Thumb& thumb,
                                         feel::Locks locks, const JobControl& control) {
  const std::vector<Sampled> sample = sample_of(banner, pool, thumb);
  locks[feel::kLossKnob] = true;
  if (sample.empty() || std::ranges::count(locks, false) == 0) return {};
  TrialGround ground(banner, thumb);
  const Shortfall at_first = shortfall_of(ground, sample, true, control);
  if (at_first.worst() <= 0) return {};

  const int direction = at_first.too_quick > at_first.too_slow ? 1 : -1;
  const feel::DifficultyScale scale(banner.settings, locks);
  const auto shortfall_at = [&](double position, bool trims) {
    Preset tried = banner;
    tried.settings = scale.at(position);
    ground = TrialGround(std::move(tried), thumb);
    return shortfall_of(ground, sample, trims, control);
  };
  // Above 0 while going further helps: until depth alone is enough, or the other end is as far out of reach.
  const auto need_at = [&](double position) {
    const Shortfall own = shortfall_at(position, false);
    const double near_end = direction > 0 ? own.too_quick : own.too_slow;
    return near_end - std::max(direction > 0 ? own.too_slow : own.too_quick, 0.0);
  };
  double position = 0;
  double need = need_at(0);
  for (const double stop : scale.stops(direction)) {
    if (need <= 0) break;
    const double next = need_at(stop);
    position = next < 0 ? std::lerp(position, stop, need / (need - next)) : stop;
    need = next;
  }
  if (position == 0) return {};
  const double after = shortfall_at(position, true).worst();
  if (after > 0 && after > at_first.worst() - kWorthChanging) return {};
  return feel::changes_between(banner.settings, scale.at(position));
}

}  // namespace sandsweep::tuning
