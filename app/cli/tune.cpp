#include <cmath>
#include <nlohmann/json.hpp>

#include "app/authoring/saving/preset_export.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/feel_support.hpp"
#include "app/cli/pool.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

using feel::Unit;

constexpr double kLargestTarget = 1'000'000;

struct TuneRequest {
  PlayersRequest common;
  Path output;
  std::array<std::vector<std::string>, feel::kUnitNames.size()> targets;
  feel::Locks locks{};
  bool accept_nearest = false;
};

// From N, or from RARITY=N.
NamedTarget target_in(const std::string& word, Unit unit) {
  const size_t equals = word.rfind('=');
  const bool named = equals != std::string::npos;
  const std::string number = named ? word.substr(equals + 1) : word;
  char* end = nullptr;
  const double value = std::strtod(number.c_str(), &end);
  const bool whole = unit == Unit::kSwipes;
  const std::string name = feel::kUnitNames[static_cast<size_t>(unit)];
  const double least = whole ? 1 : 0.01;
  const double most =
      named ? std::ranges::find(rarity_table(), name, &SettingInfo::key)->most : kLargestTarget;
  const bool within = value >= least && value <= most;
  if (*end != '\0' || !within || (whole && value != std::floor(value))) {
    throw UsageError("--" + name + ": expected a " + (whole ? "whole " : "") + "number from " +
                     number_text(least) + " to " + number_text(most) + ", but found " + shortened(word));
  }
  if (equals == 0) throw UsageError("--" + name + ": expected RARITY=N, but found " + shortened(word));
  return {named ? word.substr(0, equals) : "", {unit, value}};
}

std::vector<NamedTarget> targets_in(const TuneRequest& request) {
  std::vector<NamedTarget> targets;
  for (const Unit unit : {Unit::kSwipes, Unit::kSeconds}) {
    for (const std::string& word : request.targets[static_cast<size_t>(unit)]) {
      const NamedTarget own = target_in(word, unit);
      if (std::ranges::count(targets, own.rarity, &NamedTarget::rarity) > 0) {
        throw UsageError(own.rarity.empty()
                             ? "give either --swipes or --seconds, once"
                             : "the rarity " + json_string(own.rarity) + " is given two targets");
      }
      targets.push_back(own);
    }
  }
  return targets;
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
    settings += " " + std::string(change.setting->key) + "=" + number_text(change.to);
  const std::string found = number_text(rounded(nearest, 100)) + " " + unit;
  if (settings.empty()) {
    return message("cli.nearest_as_is",
                   "the target of {} is unreachable; the nearest is {}, with the settings as they are",
                   wanted, found);
  }
  return message("cli.nearest", "the target of {} is unreachable; the nearest is {}, with{}", wanted, found,
                 settings);
}

Report tune_preset(const TuneRequest& request, const feel::Target& target, LoadedPreset& loaded,
                   Outputs& outputs, Warnings& warnings) {
  const std::vector<Gesture> playtest = load_playtest(request.common, outputs, warnings);
  outputs.plan({preset_output(request.output, request.common.preset, !loaded.is_project)});
  Report report{{"preset", to_text(request.output)}};
  const Thumb thumb = thumb_for(request.common, loaded, playtest, report, warnings);
  const feel::Solution solution = with_progress_bar<feel::Solution>(
      request.common.threads,
      [&](JobControl& control) { return feel::solve(loaded.preset, target, request.locks, control, thumb); });
  if (!solution.reached) {
    const Message why = out_of_reach(target, solution);
    if (!request.accept_nearest)
      throw FileError(request.common.preset.path,
                      message("cli.accept_nearest", "{}; --accept-nearest writes that", why));
    warnings.push_back(in_file(to_text(request.common.preset.path), why));
  }
  feel::make_changes(solution.changes, loaded.preset.settings);
  outputs.write(request.output, export_preset(loaded.preset));

  report["reached"] = solution.reached;
  report["typical"] = {{"swipes", amount(solution.swipes, Unit::kSwipes)},
                       {"seconds", amount(solution.seconds, Unit::kSeconds)},
                       {"finished", rounded(solution.finished)}};
  report["changed"] = changes_report(solution.changes);
  return report;
}

Report run_tune(const TuneRequest& request, Outputs& outputs, Warnings& warnings) {
  const std::vector<NamedTarget> targets = targets_in(request);
  const auto unnamed = std::ranges::count(targets, std::string(), &NamedTarget::rarity);
  LoadedPreset loaded = load_pile(request.common.preset, outputs, warnings);
  if (loaded.preset.banner) {
    if (unnamed > 0)
      throw UsageError("a banner has a target for each rarity, as in --swipes common=5 rare=8");
    return tune_pool(request.common, std::move(loaded), targets, request.locks, request.output, outputs,
                     warnings);
  }
  if (targets.empty()) throw UsageError("give either --swipes or --seconds");
  if (unnamed < std::ssize(targets))
    throw UsageError("only a banner has rarities; give this preset one number, as in --swipes 8");
  return tune_preset(request, targets.front().target, loaded, outputs, warnings);
}

}  // namespace

void declare_tune(Command& command) {
  const auto request = std::make_shared<TuneRequest>();
  command.source("PRESET", request->common.preset, "A preset with sand or silt, a banner, or a project");
  command.output(request->output, "The preset to write, a .json file; for a banner, a folder");
  command.words("--swipes", "N|RARITY=N", request->targets[static_cast<size_t>(Unit::kSwipes)],
                "How many swipes the median typical player should need. Solving goes no further than 80");
  command.words("--seconds", "S|RARITY=S", request->targets[static_cast<size_t>(Unit::kSeconds)],
                "Or how many seconds, from the first touch. For a preset, solving goes no further than 40");
  command.choices(
      "--lock", feel::kKnobKeys, [=](size_t index) { request->locks[index % feel::kKnobs] = true; },
      "Leave this setting as it is. May be repeated");
  command.flag("--accept-nearest", request->accept_nearest,
               "If a preset's target is unreachable, write the nearest instead of failing");
  declare_players(command, request->common);
  command.run([=](Outputs& outputs, Warnings& warnings) { return run_tune(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
