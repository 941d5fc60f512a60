#pragma once

#include "sim/water/parameters.hpp"
#include "sim/water/silt/silt.hpp"
#include "sim/water/surface/traces.hpp"

namespace sandsweep::water {

// One moment of a tank. The picture depends on nothing else, so scrubbing back gives the same one.
struct Frame {
  const Parameters& scene;
  Particles particles;
  int64_t tick;
  uint64_t revision;               // Changes whenever the particles or the scene may have.
  const Traces* traces = nullptr;  // The sheet needs them.
  Silt* silt = nullptr;
  Rect bed_changed{};  // Since the last draw.

  // For each particle, or empty without silt.
  [[nodiscard]] std::span<const int64_t> loads() const {
    const bool fits = silt != nullptr && silt->suspension().state().loads.size() == particles.size();
    return fits ? std::span<const int64_t>(silt->suspension().state().loads) : std::span<const int64_t>();
  }
  // The square metres of floor that one unit of load hides.
  [[nodiscard]] double hidden_by_unit() const {
    const Physics& physics = scene.physics;
    if (silt == nullptr) return 0;
    return physics.tank.x * physics.tank.z /
           (static_cast<double>(silt->terrain().size().area()) * sand::kUnitThickness * physics.silt.hiding);
  }
};

}  // namespace sandsweep::water
