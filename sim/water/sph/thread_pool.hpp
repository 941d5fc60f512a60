#pragma once

#include <memory>

namespace sandsweep::water {

// Threads that share out the parts of a pass. The caller is one of them, so a count of 1 starts none.
class ThreadPool {
 public:
  // There are never more than the hardware runs at once, nor more than the system grants.
  explicit ThreadPool(int wanted);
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

  class Workers;
  std::unique_ptr<Workers> workers_;
};

}  // namespace sandsweep::water
