#pragma once

#include <vector>

#include "presets/format/medium_format.hpp"

// Settings as numbers that can be swept, and as lists that can be compared.
namespace sandsweep::tuning {

using Row = const Setting<Settings>*;

// The rows of table_for(kind) that hold a number and have a control.
std::vector<Row> numeric_rows(const Settings& kind);
double number_of(Row row, const Settings& settings);
void set_number(Row row, Settings& settings, double value);

// A row of one item of the medium's list of strata.
struct StratumRow {
  size_t stratum = 0;
  size_t row = 0;

  bool operator==(const StratumRow&) const = default;
};

struct Differences {
  std::vector<Row> rows;
  std::vector<StratumRow> strata;  // Top first, and without those that `rows` has.
  bool others = false;             // Textures, or what stands in a tank.
};
// Both must be of one kind.
Differences differences(const Settings& a, const Settings& b);

// One side of a contact sheet.
struct Axis {
  // A range that shows what the setting does, and holds its present value.
  static Axis around(Row row, const Settings& settings);
  // Round numbers, in even steps or, over a wide range, in even ratios. `count` is at least 2.
  [[nodiscard]] std::vector<double> values(int count) const;
  bool operator==(const Axis&) const = default;

  Row row = nullptr;
  double from = 0;
  double to = 0;
};

}  // namespace sandsweep::tuning
