#pragma once

#include <memory>

#include "sim/core/threads.hpp"

namespace sandsweep::water {

// Threads that share out the parts of a pass. The caller is one of them, so a count of 1 starts none.
// Nor are any started if a game lends its own.
class ThreadPool {
 public:
  // Of its own there are never more than the hardware runs at once, nor more than the system grants.
  explicit ThreadPool(const Threads& wanted);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  [[nodiscard]] int count() const;

  // Calls work(part) once for each part, and returns when all are done. `parts` is at most count().
  template <typename Work>
  void run(int parts, const Work& work) {
    share(parts, &work, [](const void* context, int part) { (*static_cast<const Work*>(context))(part); });
  }

 private:
  using Call = void (*)(const void* context, int part);
  void share(int parts, const void* context, Call call);
  void share_through_runner(int parts, const void* context, Call call) const;

  class Workers;
  Threads lent_;  // 1 if there is no runner.
  std::unique_ptr<Workers> workers_;
};

}  // namespace sandsweep::water
