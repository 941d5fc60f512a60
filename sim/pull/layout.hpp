#pragma once

#include "sim/core/prize.hpp"

// How a banner buries what was won. Lengths are shares of the canvas's shorter side.
namespace sandsweep {

// Where a prize lies before the seed moves it.
struct Slot {
  double x = 0.5;  // From 0 to 1 across the canvas.
  double y = 0.5;
  double size = 0.4;  // The longer side of a prize's outline.
  double angle = 0;
  double cover = 0.2;    // The least thickness of sand over any prize, and around it.
  double spread = 0.84;  // The share of the canvas's width and height that several prizes lie in.

  bool operator==(const Slot&) const = default;
};

// The most that a pull's seed may change.
struct Variation {
  double bend = 0.06;
  bool bend_floor = false;
  double drifts = 0.08;  // A thickness.
  int stones = 6;
  double stone_size = 0.08;
  double shift = 0.03;
  double turn = 25;

  bool operator==(const Variation&) const = default;
};

// How one prize departs from the slot.
struct Fit {
  double scale = 1;
  double x = 0;  // In the slot's sizes.
  double y = 0;
  double angle = 0;
  double relief = 0.25;
  double depth = 0;  // Below 0 it lies on a mound. It is sunk further wherever the sand would not hide it.
  Finish finish = Finish::kStone;
  double relight = 1;
  double complete = 0;  // In place of `reveal.complete`, unless it is 0.

  bool operator==(const Fit&) const = default;
};

}  // namespace sandsweep
