#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "app/cli/feel_support.hpp"
#include "app/cli/pool.hpp"
#include "app/tuning/feel/heat_map.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"

namespace sandsweep::cli {
namespace {

using feel::Dig;
using feel::Milestone;
using feel::Unit;

struct FeelRequest {
  PlayersRequest common;
  uint32_t seed = feel::kUsualSeed;
  int players = feel::kUsualPlayers;
  std::vector<std::string> takes;
  Path heat_map;
  Path gesture;
  Path csv;
  feel::Style gesture_style = feel::Style::kTypical;
};

Report curve(std::span<const Dig> digs, Unit unit, double step) {
  Report shares = Report::array();
  const auto steps = static_cast<int>(std::ceil(feel::longest(digs, unit) / step));
  for (int i = 0; i <= steps; ++i)
    shares.push_back(rounded(feel::progress_spread(digs, i * step, unit).median));
  return shares;
}

// `measure` describes one event in one unit.
template <typename Measure>
void add_events(std::span<const Dig> digs, const Measure& measure, Report& report) {
  for (const Unit unit : {Unit::kSwipes, Unit::kSeconds}) {
    const char* name = feel::kUnitNames[static_cast<size_t>(unit)];
    report[name] = amount(feel::spread_of(digs, Milestone::kComplete, unit).median, unit);
  }
  report["finished"] = rounded(feel::finished_share(digs));
  for (const Milestone milestone : feel::kMilestones) {
    Report& event = report["events"][feel::kMilestoneNames[static_cast<size_t>(milestone)]];
    for (const Unit unit : {Unit::kSwipes, Unit::kSeconds})
      event[feel::kUnitNames[static_cast<size_t>(unit)]] =
          measure(feel::spread_of(digs, milestone, unit), unit);
  }
  report["revealed_by_swipe"] = curve(digs, Unit::kSwipes, 1);
  report["revealed_by_half_second"] = curve(digs, Unit::kSeconds, 0.5);
}

Report report_of_style(std::span<const Dig> digs) {
  Report report{{"players", digs.size()}};
  add_events(digs, spread_report, report);
  return report;
}

Report report_of_take(const std::string& name, const Dig& dig) {
  Report report{{"name", name}};
  add_events(
      {&dig, 1}, [](const feel::Spread& spread, Unit unit) { return amount(spread.median, unit); }, report);
  return report;
}

Report write_example(const feel::Study& study, const FeelRequest& request, Outputs& outputs) {
  const Dig& dig = feel::median_dig(study.of(request.gesture_style));
  outputs.write(request.gesture, write_gesture(dig.gesture));
  Report events = Report::array();
  for (size_t i = 0; i < dig.event_ticks.size(); ++i) {
    if (dig.event_ticks[i])
      events.push_back({{"tick", *dig.event_ticks[i]}, {"name", feel::kMilestoneNames[i]}});
  }
  return {{"swipes", dig.swipe_ticks.size()}, {"events", events}};
}

bool asks_about_one_dig(const FeelRequest& request) {
  return request.seed != feel::kUsualSeed || request.players != feel::kUsualPlayers ||
         !request.takes.empty() || !request.heat_map.empty() || !request.gesture.empty();
}

Report run_feel(const FeelRequest& request, Outputs& outputs, Warnings& warnings) {
  LoadedPreset loaded = load_pile(request.common.preset, outputs, warnings);
  if (loaded.preset.banner) {
    if (asks_about_one_dig(request))
      throw UsageError(
          "--seed, --players, --take, --heat-map and --gesture-out are about one dig; name it with --prize");
    return feel_pool(request.common, loaded, request.csv, outputs, warnings);
  }
  if (!request.csv.empty()) throw UsageError("--csv lists a whole pool, so it needs a banner and no --prize");
  const std::vector<Gesture> playtest = load_playtest(request.common, outputs, warnings);
  for (const std::string& file : request.takes) {
    loaded.takes.push_back(
        {file, std::make_shared<const Gesture>(load_take(to_path(file), outputs, warnings))});
  }
  outputs.plan(asked_for({{request.heat_map, Content::kPng}, {request.gesture, Content::kGesture}}));

  Report report{{"seed", request.seed}};
  const Thumb thumb = thumb_for(request.common, loaded, playtest, report, warnings);
  const feel::Study study = with_progress_bar<feel::Study>(request.common.threads, [&](JobControl& control) {
    return feel::study(loaded.preset, control, request.seed, request.players, thumb);
  });
  report["finished"] = rounded(study.finished());
  for (const feel::Style style : {feel::Style::kTypical, feel::Style::kCareful, feel::Style::kFrantic})
    report[feel::kStyleNames[static_cast<size_t>(style)]] = report_of_style(study.of(style));
  report["takes"] = Report::array();
  const JobControl unwatched;
  feel::DigRunner runner(loaded.preset, unwatched);
  for (const NamedTake& take : loaded.takes)
    report["takes"].push_back(report_of_take(take.name, runner.replay(*take.gesture)));

  if (!request.heat_map.empty())
    outputs.write(request.heat_map, encode_png(feel::heat_map(loaded.preset, study, loaded.preset.canvas())));
  if (!request.gesture.empty()) report["gesture"] = write_example(study, request, outputs);
  if (report["typical"]["swipes"].is_null())
    warnings.push_back(in_file(to_text(request.common.preset.path),
                               message("cli.unfinished", "most typical players do not finish")));
  return report;
}

}  // namespace

void declare_feel(Command& command) {
  const auto request = std::make_shared<FeelRequest>();
  command.source("PRESET", request->common.preset,
                 "A preset with sand or silt, a banner, or a project with its named takes");
  command.pull(request->common.preset);
  command.integer(
      "--seed", INT64_MIN, INT64_MAX, [=](int64_t seed) { request->seed = static_cast<uint32_t>(seed); },
      "Picks the players. The same seed gives the same report");
  command.integer(
      "--players", 1, 1001, [=](int64_t count) { request->players = static_cast<int>(count); },
      "How many typical players dig; 31 by default. The other two styles have about a third as many");
  command.texts("--take", request->takes, "A gesture to measure beside the players. May be repeated");
  command.path("--heat-map", request->heat_map, "Write a PNG of where sand lingers on the prize");
  command.path("--gesture-out", request->gesture, "Write the median player's gesture, for play");
  command.choice(
      "--gesture-style", feel::kStyleNames,
      [=](size_t index) { request->gesture_style = feel::kStyles[index]; },
      "Whose gesture that is; typical by default");
  command.path("--csv", request->csv, "Write the readings of a banner's whole pool, for a spreadsheet");
  declare_players(command, request->common);
  command.run([=](Outputs& outputs, Warnings& warnings) { return run_feel(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
