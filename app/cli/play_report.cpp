#include "app/cli/play_report.hpp"

#include <nlohmann/json.hpp>
#include <numeric>

#include "presets/format/banner/pull.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

// Those of the whole dig are for prize -1.
Report events_of(std::span<const Event> events, int prize) {
  Report list = Report::array();
  for (const Event& event : events) {
    if (event.prize == prize) list.push_back({{"tick", event.tick}, {"name", name_of(event.kind)}});
  }
  return list;
}

void add_bed(Player& player, Report& report) {
  const Grid<uint16_t> thickness = player.thickness();
  report.update({{"mass_initial", player.bed().ledger().initial},
                 {"mass", std::accumulate(thickness.values().begin(), thickness.values().end(),
                                          player.bed().suspended())},
                 {"mass_lost", player.bed().ledger().lost},
                 {"mass_spilled", player.bed().ledger().spilled},
                 {"revealed", player.reveal().progress()},
                 {"thickness_scale", sand::kThicknessScale},
                 {"ending", name_of(player.reveal().ending())},
                 {"prizes", Report::array()}});
  if (player.has_liquid()) report["mass_suspended"] = player.bed().suspended();
  for (size_t prize = 0; prize < player.prizes().size(); ++prize) {
    report["prizes"].push_back(
        {{"revealed", player.reveal().progress(prize)},
         {"events", events_of(player.reveal().prize_events(), static_cast<int>(prize))}});
  }
}

Report pull_report(const PullNote& pull) {
  Report prizes = Report::array();
  for (const PullNote::Named& prize : pull.prizes)
    prizes.push_back({{"id", prize.id}, {"rarity", prize.rarity}});
  return {{"seed", pull.seed}, {"prizes", prizes}};
}

}  // namespace

Report report_of(Player& player) {
  Report report{{"ticks", player.tick()},
                {"hash", hash_text(player.hash())},
                {"backend", player.backend() == Backend::kGpu ? "gpu" : "cpu"},
                {"events", events_of(player.reveal().events(), -1)},
                {"at_rest", player.at_rest()}};
  if (player.pull() != nullptr) report["pull"] = pull_report(*player.pull());
  if (player.has_bed()) add_bed(player, report);
  if (player.has_liquid()) report["particles"] = player.liquid().particles().size();
  return report;
}

}  // namespace sandsweep::cli
