#pragma once

#include <cstdint>
#include <memory>

#include "sim/core/image.hpp"

namespace sandsweep::water {

enum class Surface : uint8_t { kMesh, kScreen, kSheet };
enum class Lining : uint8_t { kTiles, kStone };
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

// How the water is drawn. The simulation never reads it. presets/format/water/look_table.cpp gives each
// setting's key, range and meaning.
struct Look {
  Surface surface = Surface::kMesh;
  double smoothing = 0.7;
  Camera camera;

  Colour colour{110, 205, 225};
  double clarity = 0.15;
  double cloudiness = 0.1;
  double refraction = 1.33;
  double gloss = 0.6;
  double ripples = 0.5;
  double caustics = 0.5;
  double foam = 0.6;
  bool show_nozzles = true;

  double light_direction = 315;
  double light_elevation = 60;

  Lining lining = Lining::kTiles;
  double tile_size = 0.05;
  Colour floor_colour{226, 222, 208};
  Colour wall_colour{204, 212, 210};
  Colour backdrop{44, 52, 62};
  std::shared_ptr<const Image> ground_picture;  // Optional, and stretched over the floor.

  // These need silt.
  Colour silt_colour{142, 116, 82};
  double silt_grain = 0.4;
  Colour stone_colour{150, 142, 130};

  bool operator==(const Look&) const = default;
};

}  // namespace sandsweep::water
