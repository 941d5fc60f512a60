#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/pool/pool_choice.hpp"

namespace sandsweep::editor {

// Under the canvas: the pull's seed, and the buttons for another pull.
class PullBar {
 public:
  PullBar(const Workspace& workspace, PoolChoice& choice, const Actions& actions, Dialogs& dialogs)
      : workspace_(workspace), choice_(choice), actions_(actions), dialogs_(dialogs) {}

  void draw();

 private:
  void draw_seed();

  const Workspace& workspace_;
  PoolChoice& choice_;
  const Actions& actions_;
  Dialogs& dialogs_;
  std::string typed_;
};

}  // namespace sandsweep::editor
