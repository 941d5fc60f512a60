#pragma once

#include <cstdint>

#include "sim/core/image.hpp"

namespace sandsweep::water {

enum class Surface : uint8_t { kMesh, kScreen };
enum class Viewpoint : uint8_t { kTop, kOrbit };

// Where the tank is seen from.
struct Camera {
  // From the top there is no perspective, and the floor fills the viewport as a sand canvas would.
  Viewpoint viewpoint = Viewpoint::kTop;
  double yaw = 25;    // Degrees round the tank. At 0 the camera looks along -z.
  double pitch = 28;  // Degrees above the horizontal.
  double zoom = 1;    // At 1 the whole tank fits.
  bool operator==(const Camera&) const = default;
};

// How the water is drawn. The simulation never reads it.
struct Look {
  Surface surface = Surface::kMesh;
  Camera camera;
  Colour colour{90, 190, 215};

  bool operator==(const Look&) const = default;
};

}  // namespace sandsweep::water
