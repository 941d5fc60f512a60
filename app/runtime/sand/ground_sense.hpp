#pragma once

#include <array>
#include <optional>

#include "app/runtime/cues/cue.hpp"
#include "sim/sand/parameters.hpp"
#include "sim/sand/simulation.hpp"

namespace sandsweep::sand {

// Finds what a tool meets. The GPU's sand cannot be read without a wait, so there it is reckoned from the
// terrain and from how deep the tools have dug.
class GroundSense {
 public:
  GroundSense(bool can_read, bool excavated) : can_read_(can_read), texel_({1, 1}, excavated) {}

  // Before the sweep's step. Nothing, if it is off the canvas.
  std::optional<Footing> footing(Simulation& dig, const Parameters& parameters, const Sweep& sweep,
                                 DigTool tool);
  // Takes the ground to be untouched.
  void forget_digging() { dug_ = {}; }

 private:
  static constexpr int kCells = 32;

  struct Ground {
    int thickness;
    int stratum;
    bool packed;
  };

  Ground read(Simulation& dig, Point texel);
  [[nodiscard]] Ground reckon(const Terrain& terrain, Point texel) const;
  void note_digging(Size canvas, Point centre, int radius, int depth);

  bool can_read_;
  ChangingPlanes texel_;
  std::array<uint16_t, size_t{kCells} * kCells> dug_{};
};

}  // namespace sandsweep::sand
