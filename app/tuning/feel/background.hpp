#pragma once

#include <functional>
#include <future>
#include <list>
#include <optional>

#include "app/tuning/feel/work.hpp"

namespace sandsweep::feel {

// Runs one job at a time on another thread. Only the destructor waits for it.
template <typename Result>
class Background {
 public:
  Background() = default;
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { cancel(); }

  // Cancels the one before.
  void start(int threads, std::function<Result(Work&)> task) {
    cancel();
    Job& job = jobs_.emplace_back();
    job.work.threads = threads;
    job.result = std::async(std::launch::async, std::move(task), std::ref(job.work));
  }

  void cancel() {
    if (running()) jobs_.back().work.cancelled = true;
  }

  // Makes it wait where it is, or lets it go on.
  void hold(bool held) {
    if (running()) jobs_.back().work.held = held;
  }

  // True until its result has been taken.
  [[nodiscard]] bool running() const { return !jobs_.empty() && !jobs_.back().work.cancelled; }
  [[nodiscard]] double done() const { return running() ? jobs_.back().work.done.load() : 0; }

  // The result, once. If the job failed, this throws what it threw.
  std::optional<Result> take() {
    jobs_.remove_if([](const Job& job) { return job.work.cancelled && job.ended(); });
    if (!running() || !jobs_.back().ended()) return std::nullopt;
    std::future<Result> result = std::move(jobs_.back().result);
    jobs_.pop_back();
    return result.get();
  }

 private:
  struct Job {
    Work work;
    std::future<Result> result;  // Last, so that it is waited for while `work` still exists.

    [[nodiscard]] bool ended() const {
      return !result.valid() || result.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    }
  };

  std::list<Job> jobs_;  // All but the last are cancelled, and winding down.
};

}  // namespace sandsweep::feel
