#pragma once

#include <deque>

#include "app/authoring/jobs/job.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

// Writes files off the interface thread, one at a time, and holds back whatever must come after them.
class FileWriter {
 public:
  explicit FileWriter(Dialogs& dialogs) : dialogs_(dialogs) {}

  // `work` runs in the background, and must own what it uses. If it throws, a dialog says why under
  // `failure`. Otherwise `done` gets its warnings, on this thread.
  void write(const char* failure, const std::function<Warnings()>& work,
             const std::function<void(const Warnings&)>& done);
  // Runs `step` now, or else once the writes before it are over and their dialogs have been read.
  void when_free(std::function<void()> step);

  // Call often. True if anything came of it.
  bool update();
  [[nodiscard]] bool busy() const {
    return job_.running() || (!waiting_.empty() && dialogs_.current() == nullptr);
  }

 private:
  Dialogs& dialogs_;
  std::deque<std::function<void()>> waiting_;
  bool taking_turn_ = false;  // A step that has waited is running, and what it asks for comes first.
  const char* failure_ = "";
  std::function<void(const Warnings&)> done_;
  Job<Warnings> job_;
};

}  // namespace sandsweep::editor
