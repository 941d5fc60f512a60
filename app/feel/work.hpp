#pragma once

#include <atomic>
#include <exception>

namespace sandsweep::feel {

class Cancelled : public std::exception {
 public:
  [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

// Lets another thread follow a long job, and stop it. The number of threads never changes a result.
struct Work {
  int threads = 1;
  std::atomic<double> done = 0;  // From 0 to 1.
  std::atomic<bool> cancelled = false;

  void check() const {
    if (cancelled) throw Cancelled();
  }
};

}  // namespace sandsweep::feel
