#include "app/editor/pool/pool_solver.hpp"

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/played_pull.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/editor/ui/widgets.hpp"
#include "app/tuning/pool/pool_solve.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {
namespace {

// Each rarity's depth follows its prizes', unless the designer has changed it since `before`.
void follow_depths(Document& document, const BannerRules& before) {
  BannerRules median = *document.banner;
  tuning::take_median_depths(*document.pool, median);
  change_rules(document, [&](BannerRules& rules) {
    for (Rarity& rarity : rules.rarities) {
      const auto was = std::ranges::find(before.rarities, rarity.name, &Rarity::name);
      if (was == before.rarities.end() || was->depth == rarity.depth)
        rarity.depth = median.rarity(rarity.name).depth;
    }
  });
}

}  // namespace

void PoolSolver::start(Task task) {
  abandon();
  task_ = task;
  arrived_.solved = task == Task::kSolve;
  subject_ = without_pull(workspace_.document());
  inbox_ = std::make_shared<Inbox>();
  feel::Locks locks{};
  for (size_t index = 0; index < locks.size(); ++index)
    locks[index] = preferences_.locked.contains(feel::kKnobKeys[index]);
  const tuning::SolveListener listener{[inbox = inbox_](std::span<const feel::Change> changes) {
                                         const std::lock_guard lock(inbox->mutex);
                                         inbox->results.changes.assign(changes.begin(), changes.end());
                                       },
                                       [inbox = inbox_](const PoolEntry& entry) {
                                         const std::lock_guard lock(inbox->mutex);
                                         inbox->results.entries.push_back(entry);
                                       }};
  job_.start(
      [document = *subject_, task, locks, listener](JobControl& control) -> Results {
        const Preset banner = document.as_painted();
        if (task == Task::kMeasure)
          return {{},
                  tuning::study_pool(banner, *document.pool, document.thumb, control, listener.done).entries};
        tuning::PoolSolution solution =
            tuning::solve_pool(banner, *document.pool, document.thumb, locks, control, listener);
        return {std::move(solution.changes), std::move(solution.pool.entries)};
      },
      useful_threads());
}

void PoolSolver::abandon() {
  job_.cancel();
  subject_.reset();
  arrived_ = {};
  collected_ = 0;
}

PoolSolver::Results PoolSolver::collect() {
  const std::lock_guard lock(inbox_->mutex);
  return inbox_->results;
}

bool PoolSolver::update(bool held) {
  if (subject_ && !workspace_.document().banner) abandon();
  if (!subject_) return false;
  job_.hold(held);
  redraw_in(0.4);
  {
    const std::lock_guard lock(inbox_->mutex);
    for (const std::vector<PoolEntry>& entries = inbox_->results.entries; collected_ < entries.size();
         ++collected_) {
      if (const auto reading = tuning::last_reading(entries[collected_]))
        arrived_.by_id[entries[collected_].id] = *reading;
    }
  }
  // An edit in hand must not share the undo step.
  if (workspace_.history().has_draft() || !job_.ends_within(0)) return false;
  std::optional<Results> whole;
  dialogs_.attempt("The pool could not be solved", [&](Warnings& /*warnings*/) { whole = job_.finish(); });
  adopt(whole ? *whole : collect(), whole.has_value());
  abandon();
  return true;
}

void PoolSolver::adopt(const Results& results, bool whole) {
  Document& draft = workspace_.edit(task_ == Task::kSolve ? "Solve all" : "Measure all");
  std::string changed;
  for (const feel::Change& change : results.changes) {
    if (*std::get<double*>(feel::knob(draft.settings, change.knob).of(draft.settings)) != change.from)
      continue;
    feel::make_changes({&change, 1}, draft.settings);
    changed += " " + tr("{} from {} to {}.",
                        {tr(change.setting->label), number_text(change.from), number_text(change.to)});
  }
  const size_t kept = keep_solved(draft, *subject_->pool, results.entries);
  if (task_ == Task::kSolve && kept > 0) follow_depths(draft, *subject_->banner);
  workspace_.commit();

  std::string outcome = tr(task_ == Task::kSolve ? "The pool is solved." : "The pool is measured.");
  if (!whole) {
    outcome = tr("Stopped. Prizes kept: {}.", {std::to_string(kept)});
  } else if (kept < results.entries.size()) {
    outcome = tr("Prizes left alone, since you changed them meanwhile: {}.",
                 {std::to_string(results.entries.size() - kept)});
  }
  dialogs_.notify(outcome + changed);
}

}  // namespace sandsweep::editor
