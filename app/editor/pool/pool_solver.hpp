#pragma once

#include <mutex>

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/editor/pool/pool_rows.hpp"

namespace sandsweep::editor {

// Measures or solves the whole pool in the background, as the banner was when it started. What it finished
// becomes one undo step, also if it is stopped, and never overwrites an edit that was made meanwhile.
class PoolSolver {
 public:
  enum class Task : uint8_t { kMeasure, kSolve };

  PoolSolver(Workspace& workspace, const Preferences& preferences, Dialogs& dialogs)
      : workspace_(workspace), preferences_(preferences), dialogs_(dialogs) {}

  void start(Task task);
  void stop() { job_.cancel(); }
  // Keeps nothing, since another document is open.
  void abandon();
  // Call every frame. Returns true when the document has just taken the results.
  bool update(bool held);

  [[nodiscard]] bool running() const { return subject_.has_value(); }
  [[nodiscard]] Task task() const { return task_; }
  [[nodiscard]] double done() const { return job_.done(); }
  [[nodiscard]] const ArrivedReadings& arrived() const { return arrived_; }

 private:
  struct Results {
    std::vector<feel::Change> changes;
    std::vector<PoolEntry> entries;
  };
  // A cancelled job may still write here.
  struct Inbox {
    std::mutex mutex;
    Results results;
  };

  Results collect();
  void adopt(const Results& results, bool whole);

  Workspace& workspace_;
  const Preferences& preferences_;
  Dialogs& dialogs_;
  Task task_ = Task::kSolve;
  std::optional<Document> subject_;
  std::shared_ptr<Inbox> inbox_;
  size_t collected_ = 0;
  ArrivedReadings arrived_;
  Job<Results> job_;
};

}  // namespace sandsweep::editor
