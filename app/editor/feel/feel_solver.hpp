#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/tuning/feel/solve.hpp"

namespace sandsweep::editor {

// The target, the locks and the Solve button. A solve goes on while the panel is hidden.
class FeelSolver {
 public:
  FeelSolver(Workspace& workspace, Preferences& preferences, Dialogs& dialogs)
      : workspace_(workspace), locked_(preferences.locked), dialogs_(dialogs) {}

  void draw(feel::Unit unit);
  // Call every frame.
  void update(bool held);
  [[nodiscard]] bool solving() const { return job_.running(); }

 private:
  [[nodiscard]] feel::Locks locks() const;
  void draw_locks();
  void draw_outcome();
  void finish(const feel::Solution& solution);
  void adopt();
  [[nodiscard]] std::string outcome_text() const;

  Workspace& workspace_;
  std::set<std::string>& locked_;
  Dialogs& dialogs_;
  double swipes_ = 8;
  double seconds_ = 4;

  feel::Target target_;
  std::optional<Document> subject_;  // What the job or the solution is about.
  std::optional<feel::Solution> solution_;
  bool adopted_ = false;
  Job<feel::Solution> job_;
};

}  // namespace sandsweep::editor
