#include "app/tuning/pool/pool_study.hpp"

#include "app/tuning/pool/prize_queue.hpp"

namespace sandsweep::tuning {

Pool study_pool(const Preset& banner, Pool pool, const Thumb& thumb, JobControl& control,
                const PrizeDone& done) {
  const ReadingKeys keys(banner, thumb);
  std::vector<size_t> unread;
  for (size_t entry = 0; entry < pool.entries.size(); ++entry) {
    if (!keys.reading(pool.entries[entry])) unread.push_back(entry);
  }
  const TrialGround ground(banner, thumb);
  PoolLedger ledger(pool, keys, ground, unread.size(), control, done);
  share_out(unread.size(), control,
            [&](size_t index, int threads) { ledger.measure(unread[index], threads); });
  control.done = 1;
  return pool;
}

}  // namespace sandsweep::tuning
