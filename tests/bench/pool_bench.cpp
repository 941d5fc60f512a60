#include <cmath>
#include <ctime>

#include "app/tuning/pool/pool_solve.hpp"
#include "presets/format/text.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/scenes/shaped_banner.hpp"

namespace sandsweep::bench {
namespace {

constexpr int kPoolPrizes = 40;
constexpr double kTargetSecondsAPrize = 9;

// As in most games, most prizes are common.
const char* rarity_of(int prize) {
  if (prize % 10 == 9) return "legendary";
  return prize % 10 >= 6 ? "rare" : "common";
}

// Returns whether every prize met its target.
bool time_solving(const std::string& name, scenes::ShapedBanner& made) {
  JobControl control{.threads = 2};
  tuning::PoolSolution solution;
  const std::clock_t start = std::clock();
  const double ms = time_ms([&] { solution = tuning::solve_pool(made.banner, made.pool, {}, {}, control); });
  const double cpu = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  made = {solution.banner, solution.pool};
  const auto missed = std::ranges::count_if(made.pool.entries, [](const PoolEntry& entry) {
    const std::optional<tuning::PrizeReading> reading = tuning::last_reading(entry);
    return !reading || reading->has(tuning::PrizeFlag::kMissesTarget) ||
           reading->has(tuning::PrizeFlag::kCannotFinish);
  });
  print_row(name, ms / 1000, "s",
            missed == 0 ? "" : "WRONG: " + std::to_string(missed) + " miss their targets");
  if (solution.redone > 0) {
    const double each = cpu / static_cast<double>(solution.redone);
    print_row("  CPU time a prize", each, "s", at_most(each, kTargetSecondsAPrize));
  }
  return missed == 0;
}

}  // namespace

bool pool_solving() {
  scenes::ShapedBanner made = scenes::banner_on(scenes::library_preset("relic"), {5, 8, 12});
  const auto add = [&](int prize) {
    const std::string shape = scenes::kShapeNames[static_cast<size_t>(prize) % scenes::kShapeNames.size()];
    made.add(shape + std::to_string(prize), rarity_of(prize), scenes::shaped_prize(shape, prize / 8, 384));
  };
  for (int prize = 0; prize < kPoolPrizes; ++prize) add(prize);
  bool right = time_solving("solve 40 prizes for 5, 8 and 12 swipes", made);
  right = time_solving("again, with nothing changed", made) && right;
  add(kPoolPrizes);
  return time_solving("again, with one more prize", made) && right;
}

}  // namespace sandsweep::bench
