#pragma once

#include "app/tuning/pool/reading.hpp"

namespace sandsweep::tuning {

inline constexpr double kShallowestFit = -1;
inline constexpr double kDeepestFit = 3;

// A banner, and the same on a small canvas, where a dig takes a tenth of the time.
struct TrialGround {
  TrialGround(Preset banner, const Thumb& players);

  Preset full;
  Preset small;
  Thumb thumb;
};

// Simulated players dig one prize out, under one fit after another. Every call throws Cancelled.
class PrizeTrials {
 public:
  // The digs of one fit that make a reading.
  struct Digs {
    std::vector<feel::Dig> full;   // Of `sandsweep feel`'s typical players on pull 1, or of the first few.
    std::vector<feel::Dig> small;  // On the same pull.
    std::vector<feel::Dig> other;  // Each on a small pull of its own.
  };

  // Throws InputError if its pictures cannot be read.
  PrizeTrials(const TrialGround& ground, const PoolEntry& entry, const JobControl& control, int threads);

  [[nodiscard]] const TrialGround& ground() const { return ground_; }
  [[nodiscard]] Settings settings() const;
  // Below this depth the cover stops it from rising.
  [[nodiscard]] double least_depth(Fit fit) const;

  [[nodiscard]] std::vector<feel::Dig> dig_small(const Fit& fit, int count,
                                                 int patience = feel::kPatience) const;
  // Adds full-size digs until there are `count`, or it is plain that nobody finishes.
  void dig_full(const Fit& fit, size_t count, Digs& digs) const;
  // Adds the digs that are lacking. The cost and the target are left out.
  PrizeReading read(const Fit& fit, Digs& digs) const;
  void add_cost(const Fit& fit, PrizeReading& reading) const;

 private:
  [[nodiscard]] Preset pull(const Preset& banner, const Fit& fit, uint32_t seed) const;
  [[nodiscard]] bool shows_untouched(const Fit& fit) const;

  const TrialGround& ground_;
  WonPrize prize_;
  const JobControl& control_;
  int threads_;
};

}  // namespace sandsweep::tuning
