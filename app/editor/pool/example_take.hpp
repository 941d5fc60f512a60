#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

// Puts a typical player's dig of the pull on the timeline, so that a prize can be scrubbed once it is
// clicked. Each one replaces the last.
class ExampleTake {
 public:
  ExampleTake(const Workspace& workspace, Timeline& timeline, Dialogs& dialogs)
      : workspace_(workspace), timeline_(timeline), dialogs_(dialogs) {}

  // Unless it is asked for, to `play`, it never displaces a take of the designer's.
  void request(bool play);
  void cancel() { job_.cancel(); }
  // Call every frame.
  void update();

 private:
  [[nodiscard]] bool timeline_is_free() const;
  void show(const Gesture& gesture);

  const Workspace& workspace_;
  Timeline& timeline_;
  Dialogs& dialogs_;
  Gesture shown_;
  bool play_ = false;
  Job<Gesture> job_;
};

}  // namespace sandsweep::editor
