#include "app/tuning/pool/prize_queue.hpp"

#include <cmath>

#include "app/authoring/jobs/threads.hpp"

namespace sandsweep::tuning {

void share_out(size_t count, const JobControl& control, const std::function<void(size_t, int)>& work) {
  if (count == 0) return;
  const int workers = static_cast<int>(std::min(count, static_cast<size_t>(std::max(control.threads, 1))));
  std::atomic<size_t> next = 0;
  on_threads(workers, [&] {
    try {
      // The last takes up the threads that the others are about to leave idle.
      for (size_t own = next++; own < count; own = next++)
        work(own, std::max(own + 1 == count ? control.threads : control.threads / workers, 1));
    } catch (...) {
      next = count;
      throw;
    }
  });
}

void PoolLedger::measure(size_t entry, int threads) {
  const PoolEntry& own = pool_.entries[entry];
  const PrizeTrials trials(ground_, own, control_, threads);
  const std::optional<PrizeRecord> record = record_of(own);
  if (record && record->keys.dig == keys_.keys_of(own).dig) {
    keep(entry, own.fit, record->reading, trials, record->searched_for);
    return;
  }
  PrizeTrials::Digs digs;
  keep(entry, own.fit, trials.read(own.fit, digs), trials, std::nullopt);
}

void PoolLedger::keep(size_t entry, const Fit& fit, PrizeReading reading, const PrizeTrials& trials,
                      std::optional<feel::Target> searched_for) {
  trials.add_cost(fit, reading);
  PoolEntry own = pool_.entries[entry];
  const Fit chosen = chosen_fit(own);
  own.fit = fit;
  const std::optional<feel::Target> target = keys_.target_for(own);
  reading.flags[static_cast<size_t>(PrizeFlag::kMissesTarget)] =
      target && !meets_target(reading, *target, ground_.thumb);
  own.solved = text_of({keys_.keys_of(own),
                        reading,
                        searched_for,
                        {chosen.scale, chosen.complete},
                        {fit.scale, fit.complete}});

  const std::scoped_lock lock(keeping_);
  pool_.entries[entry] = std::move(own);
  control_.done = std::lerp(started_at_, 1.0, static_cast<double>(++kept_) / static_cast<double>(to_do_));
  if (done_) done_(pool_.entries[entry]);
}

}  // namespace sandsweep::tuning
