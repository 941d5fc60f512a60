#pragma once

#include "app/tuning/pool/fit_scale.hpp"

namespace sandsweep::tuning {

// What the prizes so far suggest for the next.
struct SearchHints {
  double position = 0;  // Of FitScale.
  // Logarithms of efforts: at full size over that on the small canvas, and on other pulls over that on
  // pull 1.
  double by_size = 0;
  double by_pull = 0;
};

struct FoundFit {
  Fit fit;
  PrizeReading reading;  // Without its cost.
  SearchHints taught;    // A ratio that could not be measured is not finite.
};

// The fit that comes nearest to the target. Throws Cancelled.
FoundFit search_fit(const PrizeTrials& trials, const Fit& chosen, const feel::Target& target,
                    const SearchHints& hints);

// Digs far beyond the target are cut short.
int patience_for(const feel::Target& target, const Thumb& thumb);

}  // namespace sandsweep::tuning
