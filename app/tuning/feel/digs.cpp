#include "app/tuning/feel/digs.hpp"

#include <algorithm>
#include <mutex>

#include "app/authoring/jobs/threads.hpp"

namespace sandsweep::feel {

std::vector<PlayerId> players(Style style, uint32_t seed, int count, int first, const Thumb& thumb) {
  std::vector<PlayerId> ids;
  for (int number = first; number < first + count; ++number) ids.push_back({style, seed, number, thumb});
  return ids;
}

std::vector<Dig> dig_all(const Preset& preset, std::span<const PlayerId> ids, JobControl& control,
                         ProgressRange range, int patience) {
  std::mutex counting;
  double finished = 0;
  return dig_with(control.threads, preset, ids, control, patience, [&] {
    const std::scoped_lock lock(counting);
    control.done = range.from + (range.to - range.from) * ++finished / static_cast<double>(ids.size());
  });
}

std::vector<Dig> dig_with(int threads, const Preset& preset, std::span<const PlayerId> ids,
                          const JobControl& control, int patience, const std::function<void()>& dug) {
  std::vector<Dig> digs(ids.size());
  std::atomic<size_t> next = 0;
  on_threads(std::min(threads, static_cast<int>(ids.size())), [&] {
    control.check();
    DigRunner runner(preset, control);
    for (size_t own = next++; own < ids.size(); own = next++) {
      digs[own] = runner.dig(ids[own], patience);
      if (dug) dug();
    }
  });
  return digs;
}

}  // namespace sandsweep::feel
