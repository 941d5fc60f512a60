#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "app/authoring/jobs/job.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/tuning/feel/heat_map.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/feel/solve.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "presets/format/text.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace sandsweep::cli {
namespace {

using feel::Dig;
using feel::Milestone;
using feel::Unit;

struct FeelRequest {
  Source preset;
  uint32_t seed = feel::kUsualSeed;
  int players = feel::kUsualPlayers;
  int threads = useful_threads();
  std::vector<std::string> takes;
  Path heat_map;
  Path gesture;
  feel::Style gesture_style = feel::Style::kTypical;
};

struct TuneRequest {
  Source preset;
  Path output;
  feel::Target target;
  feel::Locks locks{};
  bool accept_nearest = false;
  int threads = useful_threads();
};

LoadedPreset load_pile(const Source& source, Outputs& outputs, Warnings& warnings) {
  LoadedPreset loaded = load(source, outputs, warnings);
  try {
    feel::require_pile(loaded.preset);
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
  for (const Message& warning : feel::start_warnings(loaded.preset))
    warnings.push_back(in_file(to_text(source.path), warning));
  return loaded;
}

// Logs get no bar.
template <typename Result>
Result with_progress_bar(int threads, const typename Job<Result>::Task& task) {
  constexpr int kWidth = 40;
  Job<Result> job;
  job.start(task, threads);
  if (isatty(fileno(stderr)) != 0) {
    while (!job.ends_within(0.1)) {
      const std::string bar(static_cast<size_t>(job.done() * kWidth), '#');
      std::fprintf(stderr, "\r[%-*s]", kWidth, bar.c_str());
    }
    std::fprintf(stderr, "\r%*s\r", kWidth + 2, "");
  }
  return *job.finish();
}

double rounded(double value, double steps = 1000) { return std::round(value * steps) / steps; }

// Null for an event that never came.
Report amount(double value, Unit unit) {
  if (!std::isfinite(value)) return nullptr;
  return unit == Unit::kSwipes ? Report(std::llround(value)) : Report(rounded(value, 100));
}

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
  add_events(
      digs,
      [](const feel::Spread& spread, Unit unit) {
        return Report{{"low", amount(spread.low, unit)},
                      {"median", amount(spread.median, unit)},
                      {"high", amount(spread.high, unit)}};
      },
      report);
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

Report run_feel(const FeelRequest& request, Outputs& outputs, Warnings& warnings) {
  LoadedPreset loaded = load_pile(request.preset, outputs, warnings);
  for (const std::string& file : request.takes) {
    loaded.takes.push_back(
        {file, std::make_shared<const Gesture>(load_take(to_path(file), outputs, warnings))});
  }
  outputs.plan(asked_for({{request.heat_map, Content::kPng}, {request.gesture, Content::kGesture}}));

  const feel::Study study = with_progress_bar<feel::Study>(request.threads, [&](JobControl& control) {
    return feel::study(loaded.preset, control, request.seed, request.players);
  });
  Report report{{"seed", request.seed}, {"finished", rounded(study.finished())}};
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
    warnings.push_back(in_file(to_text(request.preset.path),
                               message("cli.unfinished", "most typical players do not finish")));
  return report;
}

Message out_of_reach(const feel::Target& target, const feel::Solution& solution) {
  const std::string unit = feel::kUnitNames[static_cast<size_t>(target.unit)];
  const double nearest = target.unit == Unit::kSwipes ? solution.swipes : solution.seconds;
  const std::string wanted = number_text(target.amount) + " " + unit;
  if (!std::isfinite(nearest)) {
    return message(
        "cli.never_finished",
        "the target of {} is unreachable; most players do not finish, even with the easiest settings",
        wanted);
  }
  std::string settings;
  for (const feel::Change& change : solution.changes)
    settings += std::string(" ") + feel::kKnobKeys[change.knob] + "=" + number_text(change.to);
  const std::string found = number_text(rounded(nearest, 100)) + " " + unit;
  if (settings.empty()) {
    return message("cli.nearest_as_is",
                   "the target of {} is unreachable; the nearest is {}, with the settings as they are",
                   wanted, found);
  }
  return message("cli.nearest", "the target of {} is unreachable; the nearest is {}, with{}", wanted, found,
                 settings);
}

Report run_tune(const TuneRequest& request, Outputs& outputs, Warnings& warnings) {
  LoadedPreset loaded = load_pile(request.preset, outputs, warnings);
  outputs.plan({preset_output(request.output, request.preset, !loaded.is_project)});
  const feel::Solution solution =
      with_progress_bar<feel::Solution>(request.threads, [&](JobControl& control) {
        return feel::solve(loaded.preset, request.target, request.locks, control);
      });
  if (!solution.reached) {
    const Message why = out_of_reach(request.target, solution);
    if (!request.accept_nearest)
      throw FileError(request.preset.path,
                      message("cli.accept_nearest", "{}; --accept-nearest writes that", why));
    warnings.push_back(in_file(to_text(request.preset.path), why));
  }
  feel::make_changes(solution.changes, loaded.preset.settings);
  outputs.write(request.output, export_preset(loaded.preset));

  Report changed = Report::object();
  for (const feel::Change& change : solution.changes)
    changed[feel::kKnobKeys[change.knob]] = {{"from", change.from}, {"to", change.to}};
  return {{"preset", to_text(request.output)},
          {"reached", solution.reached},
          {"typical",
           {{"swipes", amount(solution.swipes, Unit::kSwipes)},
            {"seconds", amount(solution.seconds, Unit::kSeconds)},
            {"finished", rounded(solution.finished)}}},
          {"changed", changed}};
}

void declare_threads(Command& command, int& threads) {
  command.integer(
      "--threads", 1, 1024,
      [&threads](int64_t count) { threads = static_cast<int>(std::min<int64_t>(count, 64)); },
      "The most threads to use. It never changes the result");
}

}  // namespace

void declare_feel(Command& command) {
  const auto request = std::make_shared<FeelRequest>();
  command.source("PRESET", request->preset, "A sand preset, or a project with its named takes");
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
  declare_threads(command, request->threads);
  command.run([=](Outputs& outputs, Warnings& warnings) { return run_feel(*request, outputs, warnings); });
}

void declare_tune(Command& command) {
  const auto request = std::make_shared<TuneRequest>();
  command.source("PRESET", request->preset, "A sand preset or project");
  command.output(request->output, "The preset to write, a .json file");
  command.integer(
      "--swipes", 1, 1'000'000,
      [=](int64_t swipes) {
        request->target = {Unit::kSwipes, static_cast<double>(swipes)};
      },
      "How many swipes the median typical player should need. Solving goes no further than 80");
  command.number(
      "--seconds", 0.01, 1'000'000,
      [=](double seconds) {
        request->target = {Unit::kSeconds, seconds};
      },
      "Or how many seconds, from the first touch. Solving goes no further than 40");
  command.one_of("--swipes", "--seconds");
  command.choices(
      "--lock", feel::kKnobKeys, [=](size_t index) { request->locks[index] = true; },
      "Leave this setting as it is. May be repeated");
  command.flag("--accept-nearest", request->accept_nearest,
               "If the target is unreachable, write the nearest instead of failing");
  declare_threads(command, request->threads);
  command.run([=](Outputs& outputs, Warnings& warnings) { return run_tune(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
