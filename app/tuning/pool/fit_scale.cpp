#include "app/tuning/pool/fit_scale.hpp"

#include <cmath>

namespace sandsweep::tuning {
namespace {

// The length of the line that each of `complete` and `scale` gets, at each end.
constexpr double kTrimLength = 0.25;
// Within these a prize still looks whole when it is complete, and as large as its neighbours.
constexpr double kLeastComplete = 0.75;
constexpr double kMostComplete = 0.97;
constexpr double kLeastScale = 0.75;
constexpr double kMostScale = 1.15;

double to_hundredths(double value) { return std::round(value * 100) / 100 + 0.0; }

}  // namespace

FitScale::FitScale(const PrizeTrials& trials, const Fit& chosen)
    : chosen_(chosen),
      reveal_(trials.settings().reveal),
      least_depth_(to_hundredths(trials.least_depth(chosen))) {}

double FitScale::least() const { return least_depth_ - 2 * kTrimLength; }
double FitScale::most() const { return kDeepestFit + 2 * kTrimLength; }

Fit FitScale::at(double position) const {
  Fit fit = chosen_;
  const double depth = std::clamp(position, least_depth_, kDeepestFit);
  fit.depth = to_hundredths(depth);
  const double beyond = std::abs(position - depth) / kTrimLength;
  const bool easier = position < depth;
  const auto toward = [&](double own, double least, double most, double share) {
    const double limit = easier ? std::min(own, least) : std::max(own, most);
    return share > 0 && limit != own ? to_hundredths(std::lerp(own, limit, std::min(share, 1.0))) : own;
  };
  const double usual = chosen_.complete > 0 ? chosen_.complete : reveal_.complete;
  const double complete =
      toward(usual, std::max(kLeastComplete, reveal_.recognised + 0.05), kMostComplete, beyond);
  if (complete != usual) fit.complete = complete;
  fit.scale = toward(chosen_.scale, std::max(kLeastScale * chosen_.scale, 0.25), kMostScale, beyond - 1);
  return fit;
}

}  // namespace sandsweep::tuning
