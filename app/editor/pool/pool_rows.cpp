#include "app/editor/pool/pool_rows.hpp"

#include <algorithm>
#include <cctype>

#include "app/authoring/document/played_pull.hpp"

namespace sandsweep::editor {
namespace {

std::string in_lower_case(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::optional<double> sort_value(const PoolRow& row, PoolColumn column) {
  if (column == PoolColumn::kName) return 0;
  if (column == PoolColumn::kRarity) return static_cast<double>(row.rarity);
  if (!row.reading) return std::nullopt;
  if (column == PoolColumn::kSwipes) return row.reading->swipes.median;
  if (column == PoolColumn::kFlags) return -row.flag_count();
  if (!row.target) return std::nullopt;
  return row.reading->in(row.target->unit).median / row.target->amount;
}

}  // namespace

int PoolRow::flag_count() const {
  return reading ? static_cast<int>(std::ranges::count(reading->flags, true)) : 0;
}

PoolRows::Verdicts PoolRows::judge(const Document& document, const JobControl& control) {
  const tuning::ReadingKeys keys(document.as_painted(), document.thumb);
  Verdicts verdicts;
  for (const PoolEntry& entry : document.pool->entries) {
    control.check();
    if (entry.solved.empty()) continue;
    const bool solved = keys.solved(entry);
    verdicts[entry.id] = {entry.solved, !solved && !keys.reading(entry), solved};
  }
  return verdicts;
}

void PoolRows::follow(const Document& document, const ArrivedReadings& arrived, bool busy) {
  std::optional<Verdicts> fresh = check_.take();
  if (fresh) verdicts_ = std::move(*fresh);
  if (fresh || document.banner != rules_ || document.pool != pool_ || arrived.by_id.size() != arrived_)
    rebuild(document, arrived);
  const bool outdated = checked_ != document;
  if (outdated && !busy) {
    checked_ = without_pull(document);
    check_.start([subject = *checked_](JobControl& control) { return judge(subject, control); });
  }
  checking_ = outdated || check_.running();
}

void PoolRows::rebuild(const Document& document, const ArrivedReadings& arrived) {
  const std::vector<Rarity>& rarities = document.banner->rarities;
  std::vector<PoolRow> rows;
  for (const PoolEntry& entry : document.pool->entries) {
    const size_t index = rows.size();
    const auto rarity = std::ranges::find(rarities, entry.rarity, &Rarity::name);
    PoolRow& row = rows.emplace_back(
        PoolRow{&entry, static_cast<size_t>(rarity - rarities.begin()), tuning::target_of(*rarity)});
    if (const auto reading = arrived.by_id.find(entry.id); reading != arrived.by_id.end()) {
      row.reading = reading->second;
      row.solved = arrived.solved;
      continue;
    }
    // A slider's drag comes here in every frame.
    const bool known = arrived_ == 0 && index < rows_.size() && rows_[index].entry->solved == entry.solved;
    row.reading = known ? rows_[index].reading : tuning::last_reading(entry);
    const auto verdict = verdicts_.find(entry.id);
    if (!row.reading || verdict == verdicts_.end() || verdict->second.of_reading != entry.solved) continue;
    row.stale = verdict->second.stale;
    row.solved = verdict->second.solved;
  }
  rows_ = std::move(rows);
  rules_ = document.banner;
  pool_ = document.pool;
  arrived_ = arrived.by_id.size();
  ++revision_;
}

const PoolRow* PoolRows::find(std::string_view id) const {
  const auto found = std::ranges::find_if(rows_, [&](const PoolRow& row) { return row.entry->id == id; });
  return found == rows_.end() ? nullptr : &*found;
}

std::vector<size_t> rows_for(std::span<const PoolRow> rows, const PoolQuery& query) {
  struct Ranked {
    std::optional<double> value;
    std::string name;
    size_t index;
  };
  const std::string wanted = in_lower_case(query.text);
  std::vector<Ranked> ranked;
  for (size_t index = 0; index < rows.size(); ++index) {
    const PoolRow& row = rows[index];
    std::string name = in_lower_case(row.entry->id);
    if (name.find(wanted) != std::string::npos &&
        (query.rarity.empty() || row.entry->rarity == query.rarity) &&
        (!query.flagged_only || row.flag_count() > 0))
      ranked.push_back({sort_value(row, query.sort), std::move(name), index});
  }
  std::ranges::stable_sort(ranked, [&](const Ranked& a, const Ranked& b) {
    if (a.value.has_value() != b.value.has_value()) return a.value.has_value();
    if (a.value != b.value) return query.descending ? a.value > b.value : a.value < b.value;
    return query.descending && query.sort == PoolColumn::kName ? a.name > b.name : a.name < b.name;
  });
  std::vector<size_t> order(ranked.size());
  std::ranges::transform(ranked, order.begin(), &Ranked::index);
  return order;
}

}  // namespace sandsweep::editor
