#include "app/tuning/pool/pool_solve.hpp"

#include <cmath>

#include "app/tuning/pool/prize_queue.hpp"
#include "app/tuning/pool/prize_search.hpp"
#include "app/tuning/pool/shared_tools.hpp"

namespace sandsweep::tuning {
namespace {

// Prizes go in waves, and learn only from earlier waves, so that the number of threads changes nothing.
constexpr std::array<size_t, 4> kWaveEnds{2, 8, 24, kMaxPool};
constexpr double kToolsShare = 0.05;  // Of the progress bar.

std::vector<size_t> unsolved_in(const Pool& pool, const ReadingKeys& keys) {
  std::vector<size_t> unsolved;
  for (size_t entry = 0; entry < pool.entries.size(); ++entry) {
    if (!keys.solved(pool.entries[entry])) unsolved.push_back(entry);
  }
  return unsolved;
}

// Its digs still hold, and leave nothing to search for.
bool needs_only_its_cost(const PoolEntry& entry, const ReadingKeys& keys, const feel::Target& target,
                         const Thumb& thumb) {
  const std::optional<PrizeRecord> record = record_of(entry);
  return record && record->keys.dig == keys.keys_of(entry).dig &&
         (record->searched_for == target || meets_target(record->reading, target, thumb));
}

// New tools mean solving every prize again, which a few new ones are not worth. A new target is.
bool may_change_tools(const Pool& pool, std::span<const size_t> unsolved, const ReadingKeys& keys,
                      const Thumb& thumb) {
  size_t searches = 0;
  for (const size_t index : unsolved) {
    const PoolEntry& entry = pool.entries[index];
    const std::optional<feel::Target> target = keys.target_for(entry);
    if (!target || needs_only_its_cost(entry, keys, *target, thumb)) continue;
    ++searches;
    const bool nobody_has_it = std::ranges::none_of(pool.entries, [&](const PoolEntry& other) {
      const std::optional<PrizeRecord> record =
          other.rarity == entry.rarity ? record_of(other) : std::nullopt;
      return record && record->searched_for == target;
    });
    const std::optional<PrizeRecord> record = record_of(entry);
    if (record && record->searched_for && record->keys.dig == keys.keys_of(entry).dig && nobody_has_it)
      return true;
  }
  return 2 * searches > pool.entries.size();
}

// A few from all over the pool come first, to learn from. Then the rarest, which take longest.
std::vector<size_t> in_teaching_order(std::vector<size_t> entries) {
  std::ranges::reverse(entries);
  const size_t teachers = std::min(kWaveEnds[1], entries.size());
  for (size_t place = 1; place < teachers; ++place) {
    const auto pick = entries.begin() + static_cast<ptrdiff_t>(place * entries.size() / teachers);
    std::rotate(entries.begin() + static_cast<ptrdiff_t>(place), pick, pick + 1);
  }
  return entries;
}

class Lessons {
 public:
  void add_position(const std::string& rarity, double position) { positions_[rarity].push_back(position); }
  void add(const std::string& rarity, const SearchHints& taught) {
    add_position(rarity, taught.position);
    if (std::isfinite(taught.by_size)) by_size_.push_back(taught.by_size);
    if (std::isfinite(taught.by_pull)) by_pull_.push_back(taught.by_pull);
  }

  [[nodiscard]] SearchHints hints_for(const PoolEntry& entry) const {
    const auto known = positions_.find(entry.rarity);
    return {known == positions_.end() ? entry.fit.depth : feel::spread_of(known->second).median,
            trusted(by_size_), trusted(by_pull_)};
  }

 private:
  // A few measurements count for less than many.
  static double trusted(const std::vector<double>& ratios) {
    const auto count = static_cast<double>(ratios.size());
    return ratios.empty() ? 0 : feel::spread_of(ratios).median * count / (count + 1);
  }

  std::map<std::string, std::vector<double>> positions_;
  std::vector<double> by_size_;
  std::vector<double> by_pull_;
};

void solve_prizes(PoolSolution& solution, const ReadingKeys& keys, const Thumb& thumb, JobControl& control,
                  const PrizeDone& done) {
  Pool& pool = solution.pool;
  const std::vector<size_t> order = in_teaching_order(unsolved_in(pool, keys));
  solution.redone = order.size();
  Lessons lessons;
  for (size_t entry = 0; entry < pool.entries.size(); ++entry) {
    if (std::ranges::count(order, entry) == 0)
      lessons.add_position(pool.entries[entry].rarity, pool.entries[entry].fit.depth);
  }
  const TrialGround ground(solution.banner, thumb);
  PoolLedger ledger(pool, keys, ground, order.size(), control, done);
  size_t first = 0;
  for (const size_t end : kWaveEnds) {
    const std::span wave = std::span(order).subspan(first, std::min(end, order.size()) - first);
    std::vector<std::optional<SearchHints>> taught(wave.size());
    share_out(wave.size(), control, [&](size_t index, int threads) {
      const PoolEntry& entry = pool.entries[wave[index]];
      const std::optional<feel::Target> target = keys.target_for(entry);
      if (!target || needs_only_its_cost(entry, keys, *target, thumb)) {
        ledger.measure(wave[index], threads);
        return;
      }
      const PrizeTrials trials(ground, entry, control, threads);
      const FoundFit found = search_fit(trials, chosen_fit(entry), *target, lessons.hints_for(entry));
      taught[index] = found.taught;
      ledger.keep(wave[index], found.fit, found.reading, trials, target);
    });
    for (size_t index = 0; index < wave.size(); ++index) {
      if (const std::optional<SearchHints>& own = taught[index])
        lessons.add(pool.entries[wave[index]].rarity, *own);
    }
    first += wave.size();
  }
}

}  // namespace

PoolSolution solve_pool(const Preset& banner, const Pool& pool, const Thumb& thumb, feel::Locks locks,
                        JobControl& control, const SolveListener& listener) {
  PoolSolution solution{.banner = banner, .pool = pool};
  ReadingKeys keys(banner, thumb);
  if (may_change_tools(pool, unsolved_in(pool, keys), keys, thumb)) {
    solution.changes = tools_for_pool(banner, pool, thumb, locks, control);
    control.done = kToolsShare;
  }
  if (!solution.changes.empty()) {
    feel::make_changes(solution.changes, solution.banner.settings);
    keys = ReadingKeys(solution.banner, thumb);
    if (listener.changed) listener.changed(solution.changes);
  }
  solve_prizes(solution, keys, thumb, control, listener.done);
  BannerRules rules = *banner.banner;
  take_median_depths(solution.pool, rules);
  solution.banner.banner = std::make_shared<const BannerRules>(std::move(rules));
  control.done = 1;
  return solution;
}

void take_median_depths(const Pool& pool, BannerRules& rules) {
  for (Rarity& rarity : rules.rarities) {
    std::vector<double> depths;
    for (const PoolEntry& entry : pool.entries) {
      if (entry.rarity == rarity.name) depths.push_back(entry.fit.depth);
    }
    if (!depths.empty()) rarity.depth = feel::spread_of(depths).median;
  }
}

}  // namespace sandsweep::tuning
