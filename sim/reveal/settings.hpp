#pragma once

namespace sandsweep {

// When a prize counts as showing, and what follows.
struct RevealSettings {
  double clear_below = 0.03;
  double glimpse = 0.05;
  double recognised = 0.5;
  double complete = 0.95;
  bool auto_clear = false;
  double time_limit = 0;

  bool operator==(const RevealSettings&) const = default;
};

}  // namespace sandsweep
