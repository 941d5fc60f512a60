#pragma once

#include <mutex>

#include "app/tuning/pool/pool_study.hpp"
#include "app/tuning/pool/record.hpp"
#include "app/tuning/pool/trials.hpp"

namespace sandsweep::tuning {

// Calls `work` for each index below `count`, on the control's threads, and tells it how many it may use
// itself. It starts no more once one has thrown.
void share_out(size_t count, const JobControl& control,
               const std::function<void(size_t index, int threads)>& work);

// Writes readings into a pool, one at a time, and counts a job's progress.
class PoolLedger {
 public:
  PoolLedger(Pool& pool, const ReadingKeys& keys, const TrialGround& ground, size_t to_do,
             JobControl& control, const PrizeDone& done)
      : pool_(pool),
        keys_(keys),
        ground_(ground),
        control_(control),
        done_(done),
        to_do_(to_do),
        started_at_(control.done) {}

  // Finds what is out of date of the entry's reading.
  void measure(size_t entry, int threads);
  // Adds the cost to a reading of this fit, and keeps both.
  void keep(size_t entry, const Fit& fit, PrizeReading reading, const PrizeTrials& trials,
            std::optional<feel::Target> searched_for);

 private:
  Pool& pool_;
  const ReadingKeys& keys_;
  const TrialGround& ground_;
  JobControl& control_;
  const PrizeDone& done_;
  size_t to_do_;
  size_t kept_ = 0;
  double started_at_;
  std::mutex keeping_;
};

}  // namespace sandsweep::tuning
