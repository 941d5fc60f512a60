#include "app/tuning/sweeps/variants.hpp"

#include <cmath>

namespace sandsweep::tuning {
namespace {

// To two digits of `step`, so that what is adopted is what was shown.
double rounded(double value, double step) {
  if (step <= 0) return value;
  const double digits = 1 - std::floor(std::log10(step));
  const double scale = std::pow(10, std::abs(digits));
  return digits >= 0 ? std::round(value * scale) / scale : std::round(value / scale) * scale;
}

// Gives `own` the other's strata, and returns where they differed.
std::vector<StratumRow> level_strata(Settings& own, Settings other) {
  const SettingList& list = format_of(own).lists().front();
  std::vector<StratumRow> found;
  for (size_t stratum = list.size(own); stratum-- > 0;) {
    const std::vector<BoundSetting> rows = list.item(own, stratum);
    const std::vector<BoundSetting> theirs = list.item(other, stratum);
    for (size_t row = 0; row < rows.size(); ++row) {
      const std::array<double, 3> numbers = numbers_of(theirs[row].value);
      if (numbers_of(rows[row].value) == numbers) continue;
      set_numbers(rows[row], numbers);
      found.push_back({stratum, row});
    }
  }
  return found;
}

}  // namespace

std::vector<Row> numeric_rows(const Settings& kind) {
  Settings settings = defaults_for(kind);
  std::vector<Row> rows;
  for (const Setting<Settings>& row : table_for(settings)) {
    if (row.group == nullptr || (row.since > 1 && !row.applies_to(kind))) continue;
    const SettingValue value = row.in(settings);
    if (std::holds_alternative<double*>(value) || std::holds_alternative<int*>(value)) rows.push_back(&row);
  }
  return rows;
}

double number_of(Row row, const Settings& settings) {
  const SettingValue value = row->of(settings);
  return std::holds_alternative<int*>(value) ? *std::get<int*>(value) : *std::get<double*>(value);
}

void set_number(Row row, Settings& settings, double value) {
  const SettingValue place = row->in(settings);
  if (std::holds_alternative<int*>(place)) {
    *std::get<int*>(place) = static_cast<int>(std::lround(value));
  } else {
    *std::get<double*>(place) = value;
  }
}

Differences differences(const Settings& a, const Settings& b) {
  Settings levelled = a;
  Differences found;
  for (const Setting<Settings>& row : table_for(a)) {
    const auto level = [&](auto* own) {
      const auto other = *std::get<decltype(own)>(row.of(b));
      if (*own != other) found.rows.push_back(&row);
      *own = other;
    };
    std::visit(level, row.in(levelled));
  }
  if (has_floor(a) && strata_in(a) == strata_in(b)) found.strata = level_strata(levelled, b);
  found.others = levelled != b;
  return found;
}

Axis Axis::around(Row row, const Settings& settings) {
  const double value = number_of(row, settings);
  const auto within = [row](double from, double to) {
    return Axis{row, std::max(from, row->least), std::min(to, row->most)};
  };
  // A range this long is a seed's, whose neighbours are as good as any.
  if (row->most - row->least > 1e6) return within(value, value + 6);
  if (row->least <= 0 || row->most < 16 * row->least) return within(row->least, row->most);
  if (row->most <= 1e4 * row->least) return within(value / 2, value * 2);
  // Such as viscosity, which shows nothing until it has changed a hundredfold.
  const double from = std::max(value / 100, row->least);
  return within(from, from * 1e4);
}

std::vector<double> Axis::values(int count) const {
  const auto [low, high] = std::minmax(from, to);
  const bool by_ratio = low > 0 && high >= 4 * low;
  std::vector<double> all{from};
  for (int i = 1; i < count - 1; ++i) {
    const double share = static_cast<double>(i) / (count - 1);
    const double exact = by_ratio ? from * std::pow(to / from, share) : std::lerp(from, to, share);
    all.push_back(std::clamp(rounded(exact, by_ratio ? exact : (high - low) / (count - 1)), low, high));
  }
  all.push_back(to);
  return all;
}

}  // namespace sandsweep::tuning
