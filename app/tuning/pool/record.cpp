#include "app/tuning/pool/record.hpp"

#include <cmath>
#include <sstream>

#include "presets/format/text.hpp"

// A record is one line of words: two keys, the flags, and then numbers.
namespace sandsweep::tuning {
namespace {

constexpr double kNever = -1;  // Stands for an infinite effort.
constexpr double kLargestFigure = 1e12;

// The parts of a record that are not doubles.
struct Counts {
  double memory_bytes = 0;
  double target_swipes = 0;
  double target_seconds = 0;
};

std::vector<double*> figures_of(PrizeRecord& record, Counts& counts) {
  PrizeReading& own = record.reading;
  return {&own.swipes.low,      &own.swipes.median,      &own.swipes.high,      &own.seconds.low,
          &own.seconds.median,  &own.seconds.high,       &own.finished,         &own.cost.gpu_ms,
          &own.cost.cpu_ms,     &counts.memory_bytes,    &counts.target_swipes, &counts.target_seconds,
          &record.chosen.scale, &record.chosen.complete, &record.solved.scale,  &record.solved.complete};
}

bool could_be_chosen(const Trim& trim) {
  const Fit fit{.scale = trim.scale, .complete = trim.complete};
  return std::ranges::all_of(fit_table(), [&](const Setting<Fit>& row) {
    const double value = numbers_of(row.of(fit))[0];
    return !row.options.empty() || (value >= row.least && value <= row.most);
  });
}

}  // namespace

std::optional<PrizeRecord> record_of(const PoolEntry& entry) {
  std::istringstream words(entry.solved);
  words.imbue(std::locale::classic());
  PrizeRecord record;
  Counts counts;
  std::string flags;
  words >> std::hex >> record.keys.dig >> record.keys.cost >> flags >> std::dec;
  for (double* figure : figures_of(record, counts)) {
    words >> *figure;
    if (*figure < kNever || *figure > kLargestFigure) return std::nullopt;
    if (*figure < 0) *figure = INFINITY;
  }
  if (!words || flags.size() != kPrizeFlags.size() || !could_be_chosen(record.chosen) ||
      record.reading.finished > 1 ||
      !std::isfinite(counts.memory_bytes + record.reading.cost.gpu_ms + record.reading.cost.cpu_ms))
    return std::nullopt;
  for (size_t flag = 0; flag < flags.size(); ++flag) record.reading.flags[flag] = flags[flag] == '1';
  record.reading.cost.memory_bytes = static_cast<size_t>(counts.memory_bytes);
  record.searched_for = target_of({.swipes = counts.target_swipes, .seconds = counts.target_seconds});
  return record;
}

std::string text_of(const PrizeRecord& record) {
  PrizeRecord copy = record;
  Counts counts{static_cast<double>(record.reading.cost.memory_bytes)};
  if (const std::optional<feel::Target>& target = record.searched_for)
    (target->unit == feel::Unit::kSwipes ? counts.target_swipes : counts.target_seconds) = target->amount;
  std::string text = hash_text(record.keys.dig) + ' ' + hash_text(record.keys.cost) + ' ';
  for (const bool flag : record.reading.flags) text += flag ? '1' : '0';
  for (const double* figure : figures_of(copy, counts))
    text += ' ' + json_number(std::isfinite(*figure) ? *figure : kNever);
  return text;
}

Fit chosen_fit(const PoolEntry& entry) {
  Fit fit = entry.fit;
  if (const std::optional<PrizeRecord> record = record_of(entry)) {
    if (fit.scale == record->solved.scale) fit.scale = record->chosen.scale;
    if (fit.complete == record->solved.complete) fit.complete = record->chosen.complete;
  }
  return fit;
}

}  // namespace sandsweep::tuning
