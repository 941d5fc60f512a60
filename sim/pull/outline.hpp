#pragma once

#include "sim/pull/berths.hpp"

namespace sandsweep {

// Where a prize's picture is at least half opaque, in its pixels.
struct Silhouette {
  Rect box;          // Empty if it is nowhere.
  double reach = 0;  // From the middle of the box.
};
Silhouette outline_of(const Image& picture);

// Cuts its pictures down to its outline and a narrow margin. It must have an outline.
Prize trimmed(Prize prize);

// Gives it the size, place and angle at which its outline fills the berth as `fit` says.
Prize fitted(Prize prize, const Fit& fit, const Berth& berth, Size canvas);

}  // namespace sandsweep
