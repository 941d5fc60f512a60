#pragma once

#include <cstdint>

namespace sandsweep {

// A game's own job system. sandsweep.h describes the two functions.
struct TaskRunner {
  using Task = void (*)(int32_t begin, int32_t end, void* context);

  void* (*enqueue)(void* user, Task task, int32_t count, void* context) = nullptr;
  void (*finish)(void* user, void* enqueued) = nullptr;
  void* user = nullptr;
};

// How widely a simulation may share out its work. With no runner it starts threads of its own.
struct Threads {
  Threads(int its_most = 1, const TaskRunner& its_runner = {})  // NOLINT(google-explicit-constructor)
      : most(its_most), runner(its_runner) {}

  int most;
  TaskRunner runner;
};

}  // namespace sandsweep
