#pragma once

#include "sim/core/grid.hpp"
#include "sim/sand/settings.hpp"

// One flick through a small heap, played by the real solver. The diagrams beside θ, loss and σ draw it.
namespace sandsweep::tuning {

// In texels. The flick runs to the right.
inline constexpr Size kProbeCanvas{128, 128};
inline constexpr double kProbeHeapX = 30;
inline constexpr double kProbeHeapY = 64;
inline constexpr double kProbeHeapRadius = 5;

// The part of `physics` that the probe follows. Its brush is always the same.
sand::Physics probe_physics(const sand::Physics& physics);
// Where the heap comes to rest, with each texel's share of it.
Grid<float> probe(const sand::Physics& physics);

}  // namespace sandsweep::tuning
