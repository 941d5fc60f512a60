#pragma once

#include "app/editor/dialogs/dialogs.hpp"
#include "app/feel/background.hpp"
#include "app/feel/solve.hpp"
#include "app/studio/workspace.hpp"

namespace sandsweep::editor {

// The target, the locks and the Solve button. A solve goes on while the panel is hidden.
class FeelSolver {
 public:
  FeelSolver(Workspace& workspace, Dialogs& dialogs) : workspace_(workspace), dialogs_(dialogs) {}

  void draw(feel::Unit unit);
  // Call every frame.
  void update();
  [[nodiscard]] bool solving() const { return job_.running(); }

 private:
  void draw_locks();
  void draw_outcome();
  void finish(const feel::Solution& solution);
  void adopt();
  [[nodiscard]] std::string outcome_text() const;

  Workspace& workspace_;
  Dialogs& dialogs_;
  double swipes_ = 8;
  double seconds_ = 4;
  feel::Locks locks_{};

  feel::Target target_;
  std::optional<Document> subject_;  // What the job or the solution is about.
  std::optional<feel::Solution> solution_;
  bool adopted_ = false;
  feel::Background<feel::Solution> job_;
};

}  // namespace sandsweep::editor
