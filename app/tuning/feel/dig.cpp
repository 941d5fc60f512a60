#include "app/tuning/feel/dig.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <tuple>

namespace sandsweep::feel {
namespace {

int64_t first_touch(const Dig& dig) { return dig.swipe_ticks.empty() ? 0 : dig.swipe_ticks.front(); }
int64_t last_tick(const Dig& dig) { return std::ssize(dig.progress) - 1; }

double amount_at(const Dig& dig, int64_t tick, Unit unit) {
  if (unit == Unit::kSeconds)
    return static_cast<double>(std::max<int64_t>(tick - first_touch(dig), 0)) / kTicksPerSecond;
  return static_cast<double>(std::ranges::count_if(dig.swipe_ticks, [&](int64_t own) { return own < tick; }));
}

template <typename Measure>
Spread spread_by(std::span<const Dig> digs, const Measure& measure) {
  std::vector<double> values;
  for (const Dig& dig : digs) values.push_back(measure(dig));
  return spread_of(std::move(values));
}

}  // namespace

Spread spread_of(std::vector<double> values) {
  std::ranges::sort(values);
  const size_t tail = values.size() / 10;
  return {values[tail], values[values.size() / 2], values[values.size() - 1 - tail]};
}

double Dig::until(Milestone milestone, Unit unit) const {
  const std::optional<int64_t> tick = event_ticks[static_cast<size_t>(milestone)];
  return tick ? amount_at(*this, *tick, unit) : INFINITY;
}

double Dig::length(Unit unit) const { return amount_at(*this, last_tick(*this), unit); }

double Dig::progress_after(double amount, Unit unit) const {
  int64_t tick = first_touch(*this) + std::llround(amount * kTicksPerSecond);
  if (unit == Unit::kSwipes) {
    const auto done = static_cast<size_t>(amount);
    tick = done < swipe_ticks.size() ? swipe_ticks[done] : last_tick(*this);
  }
  return progress[static_cast<size_t>(std::min(tick, last_tick(*this)))];
}

Spread spread_of(std::span<const Dig> digs, Milestone milestone, Unit unit) {
  return spread_by(digs, [&](const Dig& dig) { return dig.until(milestone, unit); });
}

Spread progress_spread(std::span<const Dig> digs, double amount, Unit unit) {
  return spread_by(digs, [&](const Dig& dig) { return dig.progress_after(amount, unit); });
}

double effort_of(std::span<const Dig> digs, Unit unit) {
  std::vector<double> amounts;
  for (const Dig& dig : digs) amounts.push_back(std::max(dig.until(Milestone::kComplete, unit), 0.01));
  std::ranges::sort(amounts);
  const std::span middle =
      std::span(amounts).subspan(amounts.size() / 5, amounts.size() - amounts.size() / 5 * 2);
  return std::accumulate(middle.begin(), middle.end(), 0.0) / static_cast<double>(middle.size());
}

double finished_share(std::span<const Dig> digs) {
  return static_cast<double>(std::ranges::count_if(digs, &Dig::finished)) / static_cast<double>(digs.size());
}

double longest(std::span<const Dig> digs, Unit unit) {
  double most = 0;
  for (const Dig& dig : digs) most = std::max(most, dig.length(unit));
  return most;
}

const Dig& median_dig(std::span<const Dig> digs) {
  const double swipes = spread_of(digs, Milestone::kComplete, Unit::kSwipes).median;
  const double seconds = spread_by(digs, [](const Dig& dig) { return dig.length(Unit::kSeconds); }).median;
  return *std::ranges::min_element(digs, {}, [&](const Dig& dig) {
    return std::tuple(dig.until(Milestone::kComplete, Unit::kSwipes) != swipes,
                      std::abs(dig.length(Unit::kSeconds) - seconds));
  });
}

}  // namespace sandsweep::feel
