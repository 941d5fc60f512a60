#include "app/cli/pool.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/tuning/pool/banner_warnings.hpp"
#include "app/tuning/pool/pool_csv.hpp"
#include "app/tuning/pool/pool_solve.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

using feel::Unit;

template <typename Work>
auto naming_banner(const Path& banner, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    throw FileError(banner, error.message());
  }
}

// A job this long needs to show in a log too, so it gets lines instead of a bar.
tuning::PrizeDone line_for_each(const JobControl& control) {
  return [&control](const PoolEntry& entry) {
    const double swipes = tuning::last_reading(entry).value_or(tuning::PrizeReading()).swipes.median;
    say(std::to_string(std::lround(100 * control.done)) + "%: " + json_string(entry.id) +
        (std::isfinite(swipes) ? " takes " + number_text(swipes) + (swipes == 1 ? " swipe" : " swipes")
                               : " is not finished"));
  };
}

Report prize_report(const PoolEntry& entry, const tuning::PrizeReading& reading) {
  Report report{{"id", entry.id},
                {"rarity", entry.rarity},
                {"typical",
                 {{"swipes", amount(reading.swipes.median, Unit::kSwipes)},
                  {"seconds", amount(reading.seconds.median, Unit::kSeconds)}}},
                {"spread",
                 {{"swipes", spread_report(reading.swipes, Unit::kSwipes)},
                  {"seconds", spread_report(reading.seconds, Unit::kSeconds)}}},
                {"finished", reading.finished},
                {"depth", entry.fit.depth},
                {"scale", entry.fit.scale},
                {"complete", entry.fit.complete},
                {"cost",
                 {{"gpu_ms", reading.cost.gpu_ms},
                  {"cpu_ms", reading.cost.cpu_ms},
                  {"memory_bytes", reading.cost.memory_bytes}}},
                {"flags", Report::array()}};
  for (const tuning::PrizeFlag flag : tuning::kPrizeFlags) {
    if (reading.has(flag)) report["flags"].push_back(tuning::kPrizeFlagNames[static_cast<size_t>(flag)]);
  }
  return report;
}

// Every prize has a current reading.
void add_pool(const Preset& banner, const Pool& pool, const Thumb& thumb, Report& report) {
  const tuning::ReadingKeys keys(banner, thumb);
  Report prizes = Report::array();
  bool reached = true;
  for (const PoolEntry& entry : pool.entries) {
    const tuning::PrizeReading reading = keys.reading(entry).value_or(tuning::PrizeReading());
    reached = reached && !reading.has(tuning::PrizeFlag::kMissesTarget);
    prizes.push_back(prize_report(entry, reading));
  }
  report["reached"] = reached;
  report["rarities"] = Report::object();
  for (const Rarity& rarity : banner.banner->rarities) {
    Report& own = report["rarities"][rarity.name] = {
        {"prizes", std::ranges::count(pool.entries, rarity.name, &PoolEntry::rarity)},
        {"depth", rarity.depth}};
    if (const std::optional<feel::Target> target = tuning::target_of(rarity))
      own[feel::kUnitNames[static_cast<size_t>(target->unit)]] = target->amount;
  }
  report["prizes"] = std::move(prizes);
}

void warn_of_pool(const Path& file, const Preset& banner, const Pool& pool, const Thumb& thumb,
                  Warnings& warnings) {
  for (const Warnings& cautions :
       {tuning::giveaway_warnings(banner), tuning::pool_warnings(banner, pool, thumb)}) {
    for (const Message& caution : cautions) warnings.push_back(in_file(to_text(file), caution));
  }
}

BannerRules with_targets(BannerRules rules, std::span<const NamedTarget> targets) {
  for (const auto& [name, target] : targets) {
    Rarity& rarity = rules.rarities[static_cast<size_t>(&rules.rarity(name) - rules.rarities.data())];
    rarity.swipes = target.unit == Unit::kSwipes ? target.amount : 0;
    rarity.seconds = target.unit == Unit::kSeconds ? target.amount : 0;
  }
  return rules;
}

void tell_of_new_tools(std::span<const feel::Change> changes) {
  for (const feel::Change& change : changes) {
    say("the prizes' fits cannot span the targets, so " + std::string(change.setting->key) + " goes from " +
        number_text(change.from) + " to " + number_text(change.to) + " for all of them");
  }
}

}  // namespace

Report feel_pool(const PlayersRequest& request, const LoadedPreset& banner, const Path& csv, Outputs& outputs,
                 Warnings& warnings) {
  Pool pool = pool_of(banner, outputs, warnings);
  const std::vector<Gesture> playtest = load_playtest(request, outputs, warnings);
  outputs.plan(asked_for({{csv, Content::kPoolTable}}));
  Report report = Report::object();
  const Thumb thumb = thumb_for(request, banner, playtest, report, warnings);
  JobControl control{.threads = request.threads};
  pool = naming_banner(banner.path, [&] {
    return tuning::study_pool(banner.preset, pool, thumb, control, line_for_each(control));
  });
  if (!csv.empty()) outputs.write(csv, tuning::pool_csv(banner.preset, pool.entries, thumb));
  warn_of_pool(banner.path, banner.preset, pool, thumb, warnings);
  add_pool(banner.preset, pool, thumb, report);
  return report;
}

Report tune_pool(const PlayersRequest& request, LoadedPreset banner, std::span<const NamedTarget> targets,
                 const feel::Locks& locks, const Path& folder, Outputs& outputs, Warnings& warnings) {
  banner.preset.banner = std::make_shared<const BannerRules>(
      naming_banner(banner.path, [&] { return with_targets(*banner.preset.banner, targets); }));
  const Pool pool = pool_of(banner, outputs, warnings);
  const std::vector<Gesture> playtest = load_playtest(request, outputs, warnings);
  outputs.plan({}, {banner_outputs(folder, pool, banner.is_project ? Path() : banner.path)});
  Report report{{"banner", to_text(folder / kBannerFile)}};
  const Thumb thumb = thumb_for(request, banner, playtest, report, warnings);
  JobControl control{.threads = request.threads};
  const tuning::PoolSolution solution = naming_banner(banner.path, [&] {
    return tuning::solve_pool(banner.preset, pool, thumb, locks, control,
                              {tell_of_new_tools, line_for_each(control)});
  });
  report["bytes"] = write_banner(solution.banner, solution.pool, outputs, folder);
  report["changed"] = changes_report(solution.changes);
  report["redone"] = solution.redone;
  warn_of_pool(banner.path, solution.banner, solution.pool, thumb, warnings);
  add_pool(solution.banner, solution.pool, thumb, report);
  return report;
}

}  // namespace sandsweep::cli
