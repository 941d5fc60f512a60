#include "app/cli/feel_support.hpp"

#include <cmath>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "app/cli/console.hpp"
#include "app/tuning/feel/fit.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "presets/format/banner/pull.hpp"

namespace sandsweep::cli {
namespace {

Report manner_report(const feel::Manner& manner) {
  const auto figure = [](std::optional<double> value) { return value ? Report(rounded(*value)) : Report(); };
  return {{"strokes", manner.strokes},
          {"speed", figure(manner.speed)},
          {"stroke", figure(manner.stroke)},
          {"aim", figure(manner.aim)},
          {"pause", figure(manner.pause)}};
}

// Any pull will do for the models, since the takes' own is unknown.
Preset some_pull(const LoadedPreset& banner) {
  Outputs unused;
  Warnings told_already;
  std::vector<WonPrize> won;
  const std::vector<Listed>& listed = banner.preset.banner->pool;
  if (banner.pool ? !banner.pool->entries.empty() : !listed.empty())
    won.push_back(won_from(banner, banner.pool ? banner.pool->entries.front().id : listed.front().id, unused,
                           told_already));
  return pulled(banner.preset, won, 1);
}

}  // namespace

void declare_players(Command& command, PlayersRequest& request) {
  command.words("--takes", "FILE", request.playtest,
                "Fit the players to these gestures, or to a project's named takes");
  command.integer(
      "--threads", 1, 1024,
      [&request](int64_t count) { request.threads = static_cast<int>(std::min<int64_t>(count, 64)); },
      "The most threads to use. It never changes the result");
}

LoadedPreset load_pile(const Source& source, Outputs& outputs, Warnings& warnings) {
  const bool pulls = !source.prizes.empty() || source.pull;
  LoadedPreset loaded = pulls ? load(source, outputs, warnings) : load_unpulled(source, outputs, warnings);
  if (loaded.preset.banner) return loaded;
  try {
    feel::require_pile(loaded.preset);
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
  for (const Message& warning : feel::start_warnings(loaded.preset))
    warnings.push_back(in_file(to_text(source.path), warning));
  return loaded;
}

std::vector<Gesture> load_playtest(const PlayersRequest& request, Outputs& outputs, Warnings& warnings) {
  std::vector<Gesture> takes;
  for (const std::string& file : request.playtest) {
    if (content_of(to_path(file)) != Content::kProject) {
      takes.push_back(load_take(to_path(file), outputs, warnings));
      continue;
    }
    const Project project = open_as_project(to_path(file), warnings).project;
    outputs.protect(files_behind(project.document, to_path(file)));
    for (const NamedTake& take : project.document.takes) takes.push_back(*take.gesture);
    if (project.document.takes.empty()) takes.push_back(project.gesture);
  }
  return takes;
}

Thumb thumb_for(const PlayersRequest& request, const LoadedPreset& loaded, std::span<const Gesture> playtest,
                Report& report, Warnings& warnings) {
  if (playtest.empty()) return loaded.thumb;
  const auto fit = with_progress_bar<feel::PlayerFit>(request.threads, [&](JobControl& control) {
    return loaded.preset.banner ? feel::fit_players(some_pull(loaded), playtest, control, feel::Scene::kOther)
                                : feel::fit_players(loaded.preset, playtest, control);
  });
  warnings.insert(warnings.end(), fit.warnings.begin(), fit.warnings.end());
  const Thumb& thumb = fit.thumb;
  report["fit"] = {
      {"players",
       {{"speed", thumb.speed}, {"stroke", thumb.stroke}, {"miss", thumb.miss}, {"pause", thumb.pause}}},
      {"takes", manner_report(fit.takes)},
      {"model", manner_report(fit.model)}};
  return thumb;
}

void show_progress(const std::function<bool(double)>& wait, const std::function<double()>& done) {
  constexpr int kWidth = 40;
  if (!errors_go_to_terminal()) return;
  while (!wait(0.1)) {
    const std::string bar(static_cast<size_t>(done() * kWidth), '#');
    std::fprintf(stderr, "\r[%-*s]", kWidth, bar.c_str());
  }
  std::fprintf(stderr, "\r%*s\r", kWidth + 2, "");
}

double rounded(double value, double steps) { return std::round(value * steps) / steps; }

Report amount(double value, feel::Unit unit) {
  if (!std::isfinite(value)) return nullptr;
  return unit == feel::Unit::kSwipes ? Report(std::llround(value)) : Report(rounded(value, 100));
}

Report spread_report(const feel::Spread& spread, feel::Unit unit) {
  return {{"low", amount(spread.low, unit)},
          {"median", amount(spread.median, unit)},
          {"high", amount(spread.high, unit)}};
}

Report changes_report(std::span<const feel::Change> changes) {
  Report changed = Report::object();
  for (const feel::Change& change : changes)
    changed[std::string(change.setting->key)] = {{"from", change.from}, {"to", change.to}};
  return changed;
}

}  // namespace sandsweep::cli
