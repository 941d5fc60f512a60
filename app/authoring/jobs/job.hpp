#pragma once

#include <functional>
#include <future>
#include <list>
#include <optional>

#include "app/authoring/jobs/job_control.hpp"

namespace sandsweep {

// The result of a job that has none.
struct Finished {};

// The one way to work in the background: a task at a time, with progress, cancelling, and a result that
// its owner's thread collects. Declare it after whatever its task uses, since destroying it waits.
template <typename Result = Finished>
class Job {
 public:
  using Task = std::function<Result(JobControl&)>;

  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  // Cancels the one before, and does not wait for it. The task may use up to `threads`.
  void start(Task task, int threads = 1) {
    cancel();
    forget_cancelled();
    Run& run = runs_.emplace_back();
    run.control.threads = threads;
    run.result = std::async(std::launch::async, std::move(task), std::ref(run.control));
  }

  void cancel() {
    if (running()) runs_.back().control.cancelled = true;
  }

  // Cancels it, and waits until no task is left.
  void stop() {
    cancel();
    runs_.clear();
  }

  // Makes it wait where it is, or lets it go on.
  void hold(bool held) {
    if (running()) runs_.back().control.held = held;
  }

  // True until its result has been taken.
  [[nodiscard]] bool running() const { return !runs_.empty() && !runs_.back().control.cancelled; }
  [[nodiscard]] double done() const { return running() ? runs_.back().control.done.load() : 0; }
  // Waits for at most this long. True if finish() would not have to.
  [[nodiscard]] bool ends_within(double seconds) const {
    return !running() || runs_.back().ends_within(seconds);
  }

  // The result, once, if it is ready. If the task failed, this throws what it threw.
  std::optional<Result> take() {
    forget_cancelled();
    return ends_within(0) ? finish() : std::nullopt;
  }

  // The same, after waiting for it.
  std::optional<Result> finish() {
    if (!running()) return std::nullopt;
    std::future<Result> result = std::move(runs_.back().result);
    if (result.valid()) result.wait();
    runs_.pop_back();
    return result.get();
  }

 private:
  struct Run {
    JobControl control;
    std::future<Result> result;  // Last, so that it is waited for while `control` still exists.

    [[nodiscard]] bool ends_within(double seconds) const {
      return !result.valid() ||
             result.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready;
    }
  };

  void forget_cancelled() {
    runs_.remove_if([](const Run& run) { return run.control.cancelled && run.ends_within(0); });
  }

  std::list<Run> runs_;  // All but the last are cancelled, and winding down.
};

}  // namespace sandsweep
