#pragma once

#include "app/studio/timeline.hpp"
#include "app/studio/workspace.hpp"

namespace sandsweep::editor {

// What the open preset costs a game.
class BudgetPanel {
 public:
  BudgetPanel(const Workspace& /*workspace*/, const Timeline& /*timeline*/) {}

  void draw() {}
};

}  // namespace sandsweep::editor
