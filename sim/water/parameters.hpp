#pragma once

#include "sim/water/look.hpp"
#include "sim/water/physics.hpp"

namespace sandsweep::water {

// Water's part of a scene's settings.
struct Parameters {
  Physics physics;
  Look look;
  bool operator==(const Parameters&) const = default;
};

// Whether the water is drawn as a sheet, when it is seen from the top. Over silt it always is.
inline bool wants_sheet(const Parameters& scene) {
  return scene.physics.silted || scene.look.surface == Surface::kSheet;
}

}  // namespace sandsweep::water
