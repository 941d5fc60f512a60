#include "app/tuning/pool/trials.hpp"

#include <cmath>

#include "app/tuning/cost/budget.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/study.hpp"
#include "app/tuning/pool/exposure.hpp"
#include "presets/format/banner/pull.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::tuning {
namespace {

constexpr int kTrialSide = 144;
constexpr uint32_t kFirstPull = 1;
constexpr uint32_t kTrialPlayers = 0xB3AC4;
constexpr int kSmallDigs = 15;
constexpr uint32_t kOtherPulls = 20;
constexpr uint32_t kInspectedPulls = 8;
// If none of this many finishes, the rest would take long to say the same.
constexpr size_t kHopelessDigs = 5;
constexpr double kLeastFinished = 0.9;

Preset small_banner(Preset banner) {
  // It tells coarse() how fine a prize's parts may be.
  banner.prizes = {{.size = banner.banner->slot.size / 2}};
  Preset small = feel::coarse(banner, kTrialSide);
  small.prizes.clear();
  return small;
}

WonPrize opened_or_named(const PoolEntry& entry) {
  try {
    return opened(entry);
  } catch (const InputError& error) {
    throw InputError(message("pool.bad_prize", "the prize {} cannot be measured: {}", json_string(entry.id),
                             error.message()));
  }
}

// The other pulls' digs are scaled by how the two sizes differed on the first.
feel::Spread spread_over_pulls(const PrizeTrials::Digs& digs, feel::Unit unit) {
  const double ratio = feel::effort_of(digs.full, unit) / feel::effort_of(digs.small, unit);
  const double scale = std::isfinite(ratio) && ratio > 0 ? ratio : 1;
  std::vector<double> amounts;
  amounts.reserve(digs.full.size() + digs.other.size());
  for (const feel::Dig& dig : digs.full) amounts.push_back(dig.until(feel::Milestone::kComplete, unit));
  const double median = feel::spread_of(amounts).median;
  for (const feel::Dig& dig : digs.other)
    amounts.push_back(scale * dig.until(feel::Milestone::kComplete, unit));
  const feel::Spread all = feel::spread_of(amounts);
  const double steps = unit == feel::Unit::kSwipes ? 1 : 100;
  const auto tidy = [&](double amount) { return std::round(amount * steps) / steps; };
  return {tidy(std::min(all.low, median)), tidy(median), tidy(std::max(all.high, median))};
}

double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

}  // namespace

TrialGround::TrialGround(Preset banner, const Thumb& players)
    : full(std::move(banner)), small(small_banner(full)), thumb(players) {}

PrizeTrials::PrizeTrials(const TrialGround& ground, const PoolEntry& entry, const JobControl& control,
                         int threads)
    : ground_(ground), prize_(opened_or_named(entry)), control_(control), threads_(threads) {}

Settings PrizeTrials::settings() const {
  return settings_for(ground_.full.banner->rarity(prize_.rarity), ground_.full.settings);
}

Preset PrizeTrials::pull(const Preset& banner, const Fit& fit, uint32_t seed) const {
  control_.check();
  WonPrize won = prize_;
  won.fit = fit;
  return pulled(banner, {&won, 1}, seed);
}

double PrizeTrials::least_depth(Fit fit) const {
  const auto top_at = [&](double depth) {
    fit.depth = depth;
    const Prize prize = pull(ground_.small, fit, kFirstPull).prizes.front();
    return prize.relief - prize.depth;
  };
  return std::max(kDeepestFit - (top_at(kShallowestFit) - top_at(kDeepestFit)), kShallowestFit);
}

std::vector<feel::Dig> PrizeTrials::dig_small(const Fit& fit, int count, int patience) const {
  return feel::dig_with(threads_, pull(ground_.small, fit, kFirstPull),
                        feel::players(feel::Style::kTypical, kTrialPlayers, count, 0, ground_.thumb),
                        control_, patience);
}

void PrizeTrials::dig_full(const Fit& fit, size_t count, Digs& digs) const {
  if (digs.full.size() >= count) return;
  const Preset scene = pull(ground_.full, fit, kFirstPull);
  for (const size_t until : {std::min(kHopelessDigs, count), count}) {
    const size_t have = digs.full.size();
    if (have >= until || (have >= kHopelessDigs && feel::finished_share(digs.full) == 0)) continue;
    const std::vector<feel::PlayerId> ids =
        feel::players(feel::Style::kTypical, feel::kUsualSeed, static_cast<int>(until - have),
                      static_cast<int>(have), ground_.thumb);
    for (feel::Dig& dig : feel::dig_with(threads_, scene, ids, control_)) digs.full.push_back(std::move(dig));
  }
}

bool PrizeTrials::shows_untouched(const Fit& fit) const {
  for (uint32_t seed = kFirstPull; seed < kFirstPull + kInspectedPulls; ++seed) {
    const Preset& banner = seed == kFirstPull ? ground_.full : ground_.small;
    if (pokes_out(pull(banner, fit, seed), pulled(banner, {}, seed), banner.banner->slot.cover)) return true;
  }
  return false;
}

PrizeReading PrizeTrials::read(const Fit& fit, Digs& digs) const {
  dig_full(fit, feel::kUsualPlayers, digs);
  digs.small = dig_small(fit, kSmallDigs);
  digs.other.clear();
  for (uint32_t other = 0; other < kOtherPulls; ++other) {
    digs.other.push_back(
        feel::DigRunner(pull(ground_.small, fit, kFirstPull + 1 + other), control_)
            .dig({feel::Style::kTypical, kTrialPlayers, static_cast<int>(other), ground_.thumb}));
  }
  PrizeReading reading{
      .swipes = spread_over_pulls(digs, feel::Unit::kSwipes),
      .seconds = spread_over_pulls(digs, feel::Unit::kSeconds),
      .finished = to_thousandths((feel::finished_share(digs.full) + feel::finished_share(digs.other)) / 2)};
  reading.flags[static_cast<size_t>(PrizeFlag::kCannotFinish)] = reading.finished < kLeastFinished;
  reading.flags[static_cast<size_t>(PrizeFlag::kPokesOut)] = shows_untouched(fit);
  return reading;
}

void PrizeTrials::add_cost(const Fit& fit, PrizeReading& reading) const {
  const Budget budget = budget_of(pull(ground_.full, fit, kFirstPull), {}, {}, control_);
  reading.cost = {to_thousandths(budget.cost.gpu_ms), to_thousandths(budget.cost.cpu_ms),
                  budget.cost.memory_bytes};
  reading.flags[static_cast<size_t>(PrizeFlag::kOverBudget)] = !budget.fits();
}

}  // namespace sandsweep::tuning
