#pragma once

#include <algorithm>
#include <functional>
#include <thread>

namespace sandsweep {

// As many threads as are worth having on this machine, less `spare`.
inline int useful_threads(int spare = 0) {
  // Each may hold a canvas of its own, which is over 100 MiB at the largest size.
  constexpr int kMost = 8;
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - spare, 1, kMost);
}

// Leaves one core for the window.
inline int background_threads() { return useful_threads(1); }

// Runs `work` on that many threads at once, this one among them. It throws what any of them threw.
void on_threads(int count, const std::function<void()>& work);

}  // namespace sandsweep
