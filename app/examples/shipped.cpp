#include "app/examples/shipped.hpp"

#include "app/examples/piles.hpp"
#include "app/examples/prizes.hpp"

namespace sandsweep::examples {
namespace {

constexpr Size kSquare{512, 512};
constexpr Size kPhone{384, 768};

std::vector<Prize> prize(Surface (*shape)(glm::vec2), int side, double size) {
  return {{.image = std::make_shared<const Image>(photograph(side, shape)), .size = size}};
}

Preset relic() {
  return {{.reveal = {.auto_clear = true}}, prize(sun_disc, 448, 0.36), pile(kSquare, rippled_mound)};
}

// Damp and heavy: it goes straight ahead, stops short and holds steep banks.
Preset soil() {
  return {{.medium = sand::Parameters{.physics = {.theta = 18,
                                                  .loss = 0.3,
                                                  .sigma = 4.5,
                                                  .bite = 0.7,
                                                  .drag = 0.45,
                                                  .repose = 58,
                                                  .seed = 2,
                                                  .brush_radius = 0.095,
                                                  .bristles = 0.85},
                                      .look = {.colour = {82, 66, 54},
                                               .impurity_colour = {26, 22, 20},
                                               .impurities = 0.9,
                                               .grain_size = 1.7,
                                               .grain_contrast = 0.9,
                                               .clumps = 0.85,
                                               .glitter = 0,
                                               .light_elevation = 34,
                                               .shadow_colour = {96, 98, 104},
                                               .backdrop = {172, 156, 132},
                                               .backdrop_roughness = 0.8}},
           .reveal = {.auto_clear = true}},
          prize(ammonite, 432, 0.46),
          pile(kSquare, dug_earth)};
}

// Light and dry: it billows far and wide, and lies almost flat.
Preset ash() {
  return {{.medium = sand::Parameters{.physics = {.theta = 62,
                                                  .loss = 0.35,
                                                  .sigma = 6.5,
                                                  .bite = 0.7,
                                                  .drag = 0.18,
                                                  .repose = 24,
                                                  .seed = 3,
                                                  .brush_radius = 0.085,
                                                  .bristles = 0.3},
                                      .look = {.colour = {146, 146, 146},
                                               .impurity_colour = {22, 20, 22},
                                               .impurities = 0.75,
                                               .grain_size = 0.9,
                                               .grain_contrast = 0.45,
                                               .clumps = 0.22,
                                               .glitter = 0.2,
                                               .prize_relief = 0.2,
                                               .light_direction = 300,
                                               .light_elevation = 22,
                                               .light_colour = {255, 240, 226},
                                               .shadow_colour = {80, 82, 96},
                                               .backdrop = {46, 36, 36},
                                               .backdrop_roughness = 1}},
           .reveal = {.auto_clear = true}},
          prize(ruby_brooch, 416, 0.4),
          pile(kSquare, cinder_cone)};
}

// A mitten ploughs it into banks that stay.
Preset snow() {
  return {{.medium = sand::Parameters{.physics = {.theta = 28,
                                                  .loss = 0.45,
                                                  .sigma = 5,
                                                  .bite = 0.9,
                                                  .drag = 0.35,
                                                  .repose = 52,
                                                  .edges = sand::Edges::kClosed,
                                                  .seed = 4,
                                                  .brush_radius = 0.14,
                                                  .bristles = 0.12},
                                      .look = {.colour = {232, 237, 245},
                                               .impurity_colour = {190, 212, 240},
                                               .impurities = 0.3,
                                               .grain_size = 1.9,
                                               .grain_contrast = 0.1,
                                               .clumps = 0.16,
                                               .glitter = 1,
                                               .prize_relief = 0.6,
                                               .light_elevation = 22,
                                               .light_colour = {238, 226, 206},
                                               .shadow_colour = {132, 154, 194},
                                               .backdrop = {44, 58, 74},
                                               .backdrop_roughness = 0.65}},
           .reveal = {.complete = 0.92, .auto_clear = true}},
          prize(ornate_key, 576, 0.8),
          pile(kPhone, snowdrift)};
}

// Dense and slippery: a fine brush takes deep bites, and the banks slide.
Preset gold_dust() {
  return {{.medium = sand::Parameters{.physics = {.theta = 42,
                                                  .loss = 0.25,
                                                  .sigma = 4,
                                                  .bite = 1.2,
                                                  .drag = 0.15,
                                                  .repose = 27,
                                                  .seed = 5,
                                                  .brush_radius = 0.075,
                                                  .bristles = 0.4},
                                      .look = {.colour = {226, 174, 84},
                                               .impurity_colour = {140, 88, 30},
                                               .impurities = 0.5,
                                               .grain_size = 1.3,
                                               .grain_contrast = 0.85,
                                               .clumps = 0.04,
                                               .glitter = 1,
                                               .sheen = 0.8,
                                               .prize_relief = 0.2,
                                               .light_elevation = 36,
                                               .shadow_colour = {84, 72, 60},
                                               .backdrop = {30, 28, 44},
                                               .backdrop_roughness = 0.12}},
           .reveal = {.auto_clear = true}},
          prize(winged_scarab, 416, 0.44),
          pile(kSquare, raked_spiral)};
}

// A wide, soft brush lifts one veil at a time, and most of it blows away.
Preset dust() {
  return {{.medium = sand::Parameters{.physics = {.theta = 75,
                                                  .loss = 0.12,
                                                  .sigma = 8,
                                                  .bite = 0.3,
                                                  .drag = 0.16,
                                                  .repose = 42,
                                                  .seed = 6,
                                                  .brush_radius = 0.13,
                                                  .bristles = 0.7},
                                      .look = {.colour = {178, 168, 154},
                                               .impurity_colour = {120, 110, 100},
                                               .impurities = 0.35,
                                               .grain_size = 0.55,
                                               .grain_contrast = 0.2,
                                               .clumps = 0.1,
                                               .glitter = 0,
                                               .prize_relief = 0.9,
                                               .light_elevation = 25,
                                               .backdrop = {100, 64, 42},
                                               .backdrop_roughness = 0.3,
                                               .backdrop_streaks = 1}},
           .reveal = {.auto_clear = true}},
          prize(pocket_watch, 512, 0.7),
          pile(kPhone, settled_dust)};
}

}  // namespace

std::vector<Shipped> shipped_presets() {
  return {{"relic", relic()}, {"soil", soil()},      {"ash", ash()},
          {"snow", snow()},   {"gold", gold_dust()}, {"dust", dust()}};
}

}  // namespace sandsweep::examples
