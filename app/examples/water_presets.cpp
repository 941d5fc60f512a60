#include "app/examples/water_presets.hpp"

#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

using water::Stepping;
using water::Viewpoint;

// The article's scene.
Preset pour() {
  const water::Parameters scene{
      .physics =
          {.spacing = 0.018,
           .stiffness = 60,
           .stepping = Stepping::kFast,
           .duration = 8,
           .exact_flow = true,
           .tank = {0.3, 0.26, 0.22},
           .emitters = {{.at = {0.05, 0.21, 0.11}, .pitch = -30, .radius = 0.03, .speed = 1, .stop = 3.095}}},
      .look = {.camera = {.viewpoint = Viewpoint::kOrbit},
               .colour = {130, 210, 240},
               .clarity = 0.11,
               .floor_colour = {226, 228, 220},
               .wall_colour = {212, 220, 220}}};
  return {{scene}};
}

// Shallow water need not be stiff, which halves the substeps.
Preset pool() {
  const water::Parameters scene{
      .physics = {.spacing = 0.015,
                  .stiffness = 20,
                  .stepping = Stepping::kFast,
                  .settling = 2,
                  .exact_flow = true,
                  .tank = {0.33, 0.14, 0.33},
                  .brush_radius = 0.11,
                  .volumes = {{.at = {0.165, 0.03, 0.165}, .size = {0.33, 0.06, 0.33}}}},
      .look = {.surface = water::Surface::kSheet,
               .smoothing = 0.4,
               .colour = {195, 235, 245},
               .clarity = 0.06,
               .cloudiness = 0.04,
               .ripples = 0.7,
               .caustics = 0.55,
               .tile_size = 0.0367,
               .floor_colour = {120, 200, 220},
               .wall_colour = {205, 225, 230}}};
  return {{scene}, {{.image = std::make_shared<const Image>(photograph(288, sun_disc)), .size = 0.46}}};
}

Preset honey() {
  const water::Parameters scene{
      .physics =
          {.viscosity = 15,
           .surface_tension = 0.06,
           .spacing = 0.011,
           .stiffness = 15,
           .stepping = Stepping::kFast,
           .duration = 12,
           .exact_flow = true,
           .tank = {0.2, 0.18, 0.2},
           .emitters = {{.at = {0.1, 0.14, 0.1}, .pitch = -90, .radius = 0.02, .speed = 0.4, .stop = 2.8}},
           .obstacles = {{.at = {0.1, 0.04, 0.1}, .radius = 0.045}}},
      .look = {.smoothing = 0.5,
               .camera = {.viewpoint = Viewpoint::kOrbit},
               .colour = {245, 185, 50},
               .clarity = 0.025,
               .cloudiness = 0.15,
               .refraction = 1.5,
               .ripples = 0,
               .caustics = 0,
               .lining = water::Lining::kStone,
               .tile_size = 0.04,
               .floor_colour = {210, 202, 188},
               .wall_colour = {128, 118, 108},
               .backdrop = {56, 46, 40}}};
  return {{scene}};
}

}  // namespace

// A column 0.2 m wide and twice as high, as in the experiments that docs/water.md compares it with.
Preset dam_break() {
  const water::Parameters scene{.physics = {.spacing = 0.0125,
                                            .stiffness = 70,
                                            .stepping = Stepping::kFast,
                                            .duration = 8,
                                            .exact_flow = true,
                                            .tank = {0.8, 0.55, 0.1},
                                            .volumes = {{.at = {0.1, 0.2, 0.05}, .size = {0.2, 0.4, 0.1}}}},
                                .look = {.smoothing = 0.5,
                                         .camera = {.viewpoint = Viewpoint::kOrbit, .yaw = 22, .pitch = 22},
                                         .colour = {120, 200, 235},
                                         .clarity = 0.13,
                                         .floor_colour = {226, 228, 220},
                                         .wall_colour = {212, 220, 220}}};
  return {{scene}};
}

std::vector<Shipped> water_presets() {
  return {{"pour", pour()}, {"dam-break", dam_break()}, {"pool", pool()}, {"honey", honey()}};
}

}  // namespace sandsweep::examples
