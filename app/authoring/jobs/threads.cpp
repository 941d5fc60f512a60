#include "app/authoring/jobs/threads.hpp"

#include <future>
#include <vector>

namespace sandsweep {

void on_threads(int count, const std::function<void()>& work) {
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < count; ++thread) others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace sandsweep
