#pragma once

#include "app/tuning/pool/trials.hpp"

namespace sandsweep::tuning {

// Orders the fits that solving may give a prize along one line, with longer digs above. In the middle a
// position is a depth. Beyond what depth can do, `complete` changes, and after it `scale`.
class FitScale {
 public:
  FitScale(const PrizeTrials& trials, const Fit& chosen);

  // What changes is rounded as a designer would type it.
  [[nodiscard]] Fit at(double position) const;
  [[nodiscard]] double least() const;
  [[nodiscard]] double most() const;
  [[nodiscard]] double least_depth() const { return least_depth_; }

 private:
  Fit chosen_;
  RevealSettings reveal_;
  double least_depth_;
};

}  // namespace sandsweep::tuning
