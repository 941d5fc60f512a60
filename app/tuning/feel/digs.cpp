#include "app/tuning/feel/digs.hpp"

#include <algorithm>
#include <future>
#include <mutex>

namespace sandsweep::feel {

std::vector<PlayerId> players(Style style, uint32_t seed, int count, int first) {
  std::vector<PlayerId> ids;
  for (int number = first; number < first + count; ++number) ids.push_back({style, seed, number});
  return ids;
}

std::vector<Dig> dig_all(const Preset& preset, std::span<const PlayerId> ids, Work& work, Stretch stretch,
                         int patience) {
  std::vector<Dig> digs(ids.size());
  std::atomic<size_t> next = 0;
  std::mutex counting;
  double finished = 0;
  const auto dig_some = [&] {
    work.check();
    DigRunner runner(preset, work);
    for (size_t own = next++; own < ids.size(); own = next++) {
      digs[own] = runner.dig(ids[own], patience);
      const std::scoped_lock lock(counting);
      work.done = stretch.from + (stretch.to - stretch.from) * ++finished / static_cast<double>(ids.size());
    }
  };
  std::vector<std::future<void>> helpers;
  for (int thread = 1; thread < std::min(work.threads, static_cast<int>(ids.size())); ++thread)
    helpers.push_back(std::async(std::launch::async, dig_some));
  dig_some();
  for (std::future<void>& helper : helpers) helper.get();
  return digs;
}

}  // namespace sandsweep::feel
