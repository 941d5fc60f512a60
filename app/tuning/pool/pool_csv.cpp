#include "app/tuning/pool/pool_csv.hpp"

#include <algorithm>
#include <cmath>

#include "presets/format/text.hpp"

namespace sandsweep::tuning {
namespace {

// Without the byte order mark, Excel reads UTF-8 as the local code page.
constexpr std::string_view kCsvHeading =
    "\xEF\xBB\xBF"
    "id,rarity,target_swipes,target_seconds,depth,scale,complete,swipes,swipes_low,swipes_high,seconds,"
    "seconds_low,seconds_high,"
    "finished,gpu_ms,cpu_ms,memory_bytes,flags\r\n";
constexpr size_t kReadingColumns = 11;

// Whether a spreadsheet could take it for a formula, a number, a date or a truth value. Quotes do not stop
// that.
bool could_be_converted(std::string_view name) {
  std::string small(name);
  for (char& letter : small)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  const std::string_view word =
      std::string_view(small).substr(0, small.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
  if (word.empty()) {
    // Chinese may start a name. Signs, such as full-width ones and those of currencies, may not.
    const auto lead = static_cast<unsigned char>(small.empty() ? 0 : small[0]);
    return lead <= 0xC2 || lead == 0xE2 || lead == 0xEF || small.starts_with("\xE3\x80");
  }
  const std::string_view rest = std::string_view(small).substr(word.size());
  if (rest.find_first_not_of(" 0123456789-/.,:") != std::string_view::npos) return false;
  constexpr std::array<std::string_view, 12> kMonths{"january",   "february", "march",    "april",
                                                     "may",       "june",     "july",     "august",
                                                     "september", "october",  "november", "december"};
  const bool month = word.size() >= 3 && std::ranges::any_of(kMonths, [&](std::string_view own) {
                       return own.starts_with(word);
                     });
  return (month && !rest.empty()) || word == "true" || word == "false";
}

std::string text_cell(std::string_view name) {
  std::string cell = could_be_converted(name) ? "\"'" : "\"";
  for (const char letter : name) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string number_cell(double value, bool known = true) {
  return ',' + (known && std::isfinite(value) ? number_text(value) : "");
}

std::string reading_cells(const PrizeReading& reading) {
  std::string cells;
  for (const feel::Spread& spread : {reading.swipes, reading.seconds})
    cells += number_cell(spread.median) + number_cell(spread.low) + number_cell(spread.high);
  cells += number_cell(reading.finished) + number_cell(reading.cost.gpu_ms) +
           number_cell(reading.cost.cpu_ms) + ',' + std::to_string(reading.cost.memory_bytes) + ',';
  for (const PrizeFlag flag : kPrizeFlags) {
    if (reading.has(flag))
      cells += std::string(cells.ends_with(',') ? "" : " ") + kPrizeFlagNames[static_cast<size_t>(flag)];
  }
  return cells;
}

}  // namespace

std::string pool_csv(const Preset& banner, std::span<const PoolEntry> entries, const Thumb& thumb) {
  const ReadingKeys keys(banner, thumb);
  std::string csv(kCsvHeading);
  for (const PoolEntry& entry : entries) {
    const Rarity& rarity = banner.banner->rarity(entry.rarity);
    const std::optional<PrizeReading> reading = keys.reading(entry);
    csv += text_cell(entry.id) + ',' + text_cell(entry.rarity) +
           number_cell(rarity.swipes, rarity.swipes > 0) + number_cell(rarity.seconds, rarity.seconds > 0) +
           number_cell(entry.fit.depth) + number_cell(entry.fit.scale) +
           number_cell(entry.fit.complete, entry.fit.complete > 0) +
           (reading ? reading_cells(*reading) : std::string(kReadingColumns, ',')) + "\r\n";
  }
  return csv;
}

}  // namespace sandsweep::tuning
