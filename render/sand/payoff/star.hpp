#pragma once

#include "render/sand/quads.hpp"
#include "sim/reveal/payoff.hpp"

namespace sandsweep::sand {

// A prize as its payoff sees it.
struct Star {
  // Round its picture, for its light and shadow to spread in.
  static constexpr double kMargin = 10;

  // Its hints spread this share of its size beyond it.
  Star(const Prize& prize, Size canvas, double spread);

  Payoff payoff;
  Place centre;
  Place box;                      // Half of its picture and the margin, before it is turned.
  double size;                    // The prize's own.
  double angle;                   // In radians, within half a turn.
  Place turn;                     // Its cosine and sine.
  double radius = 1;              // Of its outline.
  double reach = 0.5;             // An ellipse of this many boxes holds the outline, and the hints round it.
  double level = 0;               // Of the lowest untouched sand over it, as content.frag stores a height.
  std::array<Place, 32> spots{};  // Scattered over what is opaque, from its centre.
};

}  // namespace sandsweep::sand
