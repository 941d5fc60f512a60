#include "app/examples/silt_presets.hpp"

#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

constexpr Size kBed{352, 352};  // Sixteen texels to each of a pool's cells, which suits the vectors.

// Shallow water need not be stiff, which halves the substeps.
Preset begin_tank(water::Parameters scene, std::vector<Prize> prizes) {
  scene.physics.stiffness = 20;
  scene.physics.stepping = water::Stepping::kFast;
  scene.physics.exact_flow = true;
  scene.physics.silted = true;
  return {.settings = {.medium = scene, .reveal = {.clear_below = 0.06, .complete = 0.9, .auto_clear = true}},
          .prizes = std::move(prizes),
          .thickness = ThicknessMap(kBed)};
}

// A pool beside a river, where a watch has lain among the pebbles.
Preset riverbed() {
  Preset pool =
      begin_tank({.physics = {.spacing = 0.015,
                              .settling = 3,
                              .tank = {0.33, 0.12, 0.33},
                              .brush_radius = 0.12,
                              .brush_push = 0.15,
                              .volumes = {{.at = {0.165, 0.0225, 0.165}, .size = {0.33, 0.045, 0.33}}},
                              .silt = {.threshold = 0.11,
                                       .bite = 2.6,
                                       .loss = 0.45,
                                       .settling = 1.2,
                                       .hiding = 0.12,
                                       .floor_height = 1.6}},
                  .look = {.colour = {186, 230, 238},
                           .clarity = 0.06,
                           .cloudiness = 0.04,
                           .ripples = 0.6,
                           .caustics = 0.5,
                           .foam = 0.4,
                           .light_elevation = 46,
                           .floor_colour = {122, 112, 94},
                           .silt_colour = {188, 160, 122},
                           .silt_grain = 0.35}},
                 {placed(cast(pocket_watch, {.side = 448, .size = 0.5, .bulk = 0.35F, .stands_on = 0.04F}),
                         {0.5, 0.5}, -24)});
  const ThicknessMap pebbles = generate_stones(
      kBed, {.count = 420, .smallest = 13, .largest = 92, .height = 1, .angularity = 0.1, .seed = 5},
      pool.prizes);
  lay_floor(pool, [&](const Spot& spot) { return Footing{1.55F * spot.of(pebbles)}; });
  const ThicknessMap ripples =
      generate_ripples(kBed, {.direction = 70, .wavelength = 34, .height = 0.11, .seed = 6});
  const Grid<float> drape = drape_over_prizes(pool, 0.14F, 0.005F);
  lay_strata(pool, [&](const Spot& spot) {
    return Tops{soft_max(0.27F + 0.1F * lumps(spot.at / 150.0F, 2, 900), spot.of(drape), 0.25F) +
                spot.of(ripples)};
  });
  return pool;
}

// Blued steel, with riffles round its flat.
Footing pan_at(glm::vec2 at) {
  const float out = glm::length(at);
  const float flare = glm::smoothstep(170.0F, 330.0F, out);
  const float riffles = glm::smoothstep(165.0F, 185.0F, out) * (0.5F + 0.5F * std::cos((out - 190) * 0.2F));
  const float worn = 0.25F + 0.25F * lumps(at / 70.0F, 3, 910) + 0.5F * riffles * riffles;
  const glm::vec3 steel = glm::mix(glm::vec3(74, 92, 104), glm::vec3(150, 164, 168), worn);
  return {0.8F * flare + 0.1F * riffles, {glm::round(steel / 2.0F) * 2.0F, 255}};
}

// A prospector's pan. What slops over its rim takes silt with it, and a trickle tops it up.
Preset panning() {
  const auto coin = [](Surface (*shape)(glm::vec2), double size) {
    return cast(
        shape,
        {.side = static_cast<int>(size * 800), .size = size, .bulk = 0.75F, .dirt = {0.16F, 0.07F, 0.015F}});
  };
  Preset pan = begin_tank(
      {.physics = {.spacing = 0.014,
                   .settling = 3,
                   .max_particles = 22 * 22 * 2,  // As it starts.
                   .tank = {0.308, 0.12, 0.308},
                   .overflow = 0.05,
                   .control = water::Control::kTilt,
                   .brush_tilt = 0.4,
                   .emitters = {{.at = {0.154, 0.022, 0.008},
                                 .heading = 90,
                                 .pitch = 0,
                                 .radius = 0.016,
                                 .speed = 0.3,
                                 .endless = true}},
                   .volumes = {{.at = {0.154, 0.014, 0.154}, .size = {0.308, 0.028, 0.308}}},
                   .silt = {.threshold = 0.14,
                            .bite = 2,
                            .loss = 0.4,
                            .settling = 2,
                            .hiding = 0.2,
                            .seed = 2,
                            .floor_height = 1.1}},
       .look = {.colour = {188, 228, 242},
                .clarity = 0.06,
                .cloudiness = 0.02,
                .ripples = 0.6,
                .caustics = 0.6,
                .foam = 0.4,
                .show_nozzles = false,
                .light_elevation = 44,
                .floor_colour = {60, 62, 62},
                .silt_colour = {112, 98, 86},
                .silt_grain = 0.8}},
      {placed(coin(barley_coin, 0.2), {0.37, 0.41}, -32), placed(coin(king_coin, 0.25), {0.6, 0.46}, 11),
       placed(coin(barley_coin, 0.17), {0.45, 0.64}, 70)});
  lay_floor(pan, [](const Spot& spot) { return pan_at(spot.at); });
  const Grid<float> drape = drape_over_prizes(pan, 0.14F, 0.005F);
  lay_strata(pan, [&](const Spot& spot) {
    return Tops{soft_max(0.36F, spot.of(drape), 0.25F) + 0.09F * lumps(spot.at / 90.0F, 2, 920) +
                0.035F * lumps(spot.at / 15.0F, 2, 924)};
  });
  return pan;
}

// A find lies on the yard's flagstones in a cake of dried mud. The water runs off every side.
Preset rinse() {
  Preset yard =
      begin_tank({.physics = {.viscosity = 0.25,
                              .spacing = 0.008,
                              .settling = 3,
                              .max_particles = 1100,
                              .tank = {0.3, 0.07, 0.3},
                              .overflow = 0.001,
                              .slope = 0.12,
                              .control = water::Control::kJet,
                              .jet = {.radius = 0.012, .speed = 1, .heading = 115, .pitch = -55},
                              .silt = {.threshold = 0.2,
                                       .bite = 2.6,
                                       .loss = 0.4,
                                       .settling = 2,
                                       .capacity = 3,
                                       .hiding = 0.2,
                                       .seed = 3,
                                       .floor_height = 0.5}},
                  .look = {.colour = {214, 236, 244},
                           .clarity = 0.05,
                           .cloudiness = 0.02,
                           .gloss = 0.75,
                           .ripples = 0.7,
                           .foam = 0.62,
                           .light_elevation = 42,
                           .floor_colour = {104, 106, 106},
                           .silt_colour = {124, 100, 76},
                           .silt_grain = 0.45}},
                 {placed(cast(winged_scarab, {.side = 448, .size = 0.62, .bulk = 0.2F, .stands_on = 0.06F}),
                         {0.5, 0.48}, 8)});
  lay_floor(yard, [](const Spot& spot) {
    return paved(spot.at, {.block = {190, 125}, .turns = -0.02F, .joint = 5, .seed = 930});
  });
  const ThicknessMap cracks =
      generate_mud(kBed, {.plate_size = 62, .crack_width = 4, .height = 0.12, .curl = 0.5, .seed = 8});
  const Grid<float> drape = drape_over_prizes(yard, 0.14F, 0.006F);
  lay_strata(yard, [&](const Spot& spot) {
    const float out = glm::length(spot.at * glm::vec2(0.9F, 1.1F)) + 50 * lumps(spot.at / 110.0F, 3, 940);
    const float cake = soft_max(0.3F * glm::smoothstep(265.0F, 190.0F, out), spot.of(drape), 0.15F);
    return Tops{cake + spot.of(cracks) * glm::smoothstep(0.08F, 0.24F, cake)};
  });
  return yard;
}

}  // namespace

std::vector<Shipped> silt_presets() {
  return {{"riverbed", riverbed()}, {"panning", panning()}, {"rinse", rinse()}};
}

}  // namespace sandsweep::examples
