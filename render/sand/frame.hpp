#pragma once

#include "render/gl/texture.hpp"
#include "render/sand/trail.hpp"
#include "sim/reveal/reveal.hpp"
#include "sim/sand/plane_source.hpp"

namespace sandsweep::sand {

// One moment of a dig. The picture depends on nothing else, so scrubbing back gives the same glitter.
struct Frame {
  PlaneSource& solver;
  const gl::Texture* state;  // Null if the solver's memory is the CPU's.
  TileMask changed;          // Since the last draw.
  int64_t tick;
  const Trail& trail;
  const Reveal& reveal;
};

}  // namespace sandsweep::sand
