#include <cmath>
#include <ctime>

#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/feel/solve.hpp"
#include "app/tuning/feel/study.hpp"
#include "presets/format/text.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

constexpr int kThreads = 2;

void time_row(const std::string& name, const std::string& note, const std::function<void()>& control) {
  const std::clock_t start = std::clock();
  const double seconds = median_ms(
                             1, [] {}, control) /
                         1000;
  const double cpu = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  print_row(name, seconds, "s", number_text(std::round(cpu * 10) / 10) + " s of CPU; " + note);
}

bool solve_and_check(const Preset& relic, const feel::Target& target) {
  const std::string unit = feel::kUnitNames[static_cast<size_t>(target.unit)];
  JobControl control{.threads = kThreads};
  feel::Solution solution;
  time_row("solve for " + number_text(target.amount) + " " + unit, "the target is 20 s",
           [&] { solution = feel::solve(relic, target, {}, control); });

  Preset tuned = relic;
  feel::make_changes(solution.changes, tuned.settings);
  const std::vector<feel::Dig> digs =
      feel::dig_all(tuned, feel::players(feel::Style::kTypical, 2, feel::kUsualPlayers), control);
  const double median = feel::spread_of(digs, feel::Milestone::kComplete, target.unit).median;
  const double allowed = std::max(0.15 * target.amount, target.unit == feel::Unit::kSwipes ? 1.0 : 0.0);
  const bool right = solution.reached && std::abs(median - target.amount) <= allowed;
  print_row("  the median of fresh players", median, unit, right ? "" : "WRONG");
  return right;
}

}  // namespace

bool tuning() {
  const Preset relic = scenes::released_preset("relic");
  JobControl control{.threads = kThreads};
  time_row("one study of the relic, at 512 x 512", "the baseline", [&] { feel::study(relic, control); });
  bool right = true;
  time_row("its export warnings", "it has none", [&] { right = feel::finish_warnings(relic).empty(); });
  for (const double swipes : {4, 8, 14, 20})
    right = solve_and_check(relic, {feel::Unit::kSwipes, swipes}) && right;
  return solve_and_check(relic, {feel::Unit::kSeconds, 4}) && right;
}

}  // namespace sandsweep::bench
