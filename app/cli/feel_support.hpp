#pragma once

#include "app/authoring/jobs/job.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/cli/named_files.hpp"
#include "app/tuning/feel/solve.hpp"

// What the commands that let simulated players dig have in common.
namespace sandsweep::cli {

struct PlayersRequest {
  Source preset;
  std::vector<std::string> playtest;  // The files of --takes.
  int threads = useful_threads();
};

// --takes and --threads.
void declare_players(Command& command, PlayersRequest& request);

// A banner stays one, unless a pull of it is named. Water without silt is refused.
LoadedPreset load_pile(const Source& source, Outputs& outputs, Warnings& warnings);
// A project gives its named takes.
std::vector<Gesture> load_playtest(const PlayersRequest& request, Outputs& outputs, Warnings& warnings);
// Fitted to the playtest, if there is one, which the report then tells of. Otherwise the project's.
Thumb thumb_for(const PlayersRequest& request, const LoadedPreset& loaded, std::span<const Gesture> playtest,
                Report& report, Warnings& warnings);

// Draws until `wait`, which is given a time limit in seconds, returns true. Logs get no bar.
void show_progress(const std::function<bool(double)>& wait, const std::function<double()>& done);

template <typename Result>
Result with_progress_bar(int threads, const typename Job<Result>::Task& task) {
  Job<Result> job;
  job.start(task, threads);
  show_progress([&](double seconds) { return job.ends_within(seconds); }, [&] { return job.done(); });
  return *job.finish();
}

double rounded(double value, double steps = 1000);
// Null for an event that never came.
Report amount(double value, feel::Unit unit);
Report spread_report(const feel::Spread& spread, feel::Unit unit);
Report changes_report(std::span<const feel::Change> changes);

}  // namespace sandsweep::cli
