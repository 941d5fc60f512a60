#include "app/feel/crew.hpp"

#include <algorithm>
#include <future>
#include <mutex>

namespace sandsweep::feel {

std::vector<PlayerId> players(Style style, uint32_t seed, int count, int first) {
  std::vector<PlayerId> crew;
  for (int number = first; number < first + count; ++number) crew.push_back({style, seed, number});
  return crew;
}

std::vector<Dig> dig_all(const Preset& preset, std::span<const PlayerId> crew, Work& work, Stretch stretch,
                         int patience) {
  std::vector<Dig> digs(crew.size());
  std::atomic<size_t> next = 0;
  std::mutex counting;
  double finished = 0;
  const auto dig_some = [&] {
    work.check();
    Site site(preset, work);
    for (size_t own = next++; own < crew.size(); own = next++) {
      digs[own] = site.dig(crew[own], patience);
      const std::scoped_lock lock(counting);
      work.done = stretch.from + (stretch.to - stretch.from) * ++finished / static_cast<double>(crew.size());
    }
  };
  std::vector<std::future<void>> helpers;
  for (int thread = 1; thread < std::min(work.threads, static_cast<int>(crew.size())); ++thread)
    helpers.push_back(std::async(std::launch::async, dig_some));
  dig_some();
  for (std::future<void>& helper : helpers) helper.get();
  return digs;
}

}  // namespace sandsweep::feel
