#pragma once

#include "app/editor/dialogs/dialogs.hpp"
#include "app/studio/timeline.hpp"
#include "app/studio/workspace.hpp"

namespace sandsweep::editor {

// How long simulated players take over the open pile, and solving for a target.
class FeelPanel {
 public:
  FeelPanel(const gl::Api& /*api*/, Workspace& /*workspace*/, Timeline& /*timeline*/, Dialogs& /*dialogs*/) {}

  void draw() {}
  // Call every frame, even while the panel is hidden.
  void update() {}
};

}  // namespace sandsweep::editor
