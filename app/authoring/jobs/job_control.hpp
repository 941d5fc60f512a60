#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <thread>

namespace sandsweep {

class Cancelled : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

// Lets another thread follow a long job, hold it and stop it. The number of threads never changes a result.
struct JobControl {
  int threads = 1;
  std::atomic<double> done = 0;  // From 0 to 1.
  std::atomic<bool> cancelled = false;
  std::atomic<bool> held = false;

  // The job calls this often. It waits here while it is held.
  void check() const {
    while (held && !cancelled) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    if (cancelled) throw Cancelled();
  }
};

}  // namespace sandsweep
