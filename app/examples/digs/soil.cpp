#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

// Dry crumbs over loam, red earth and clay. All are damp and heavy: they go straight ahead, stop short and
// hold steep banks.
Preset soil_dig() {
  Preset dig = begin_dig(
      kSquare,
      {.physics = {.theta = 20,
                   .loss = 1,
                   .sigma = 5.5,
                   .bite = 0.8,
                   .seed = 2,
                   .brush_radius = 0.095,
                   .bristles = 0.55,
                   .floor_height = 1.25},
       .look = {.prize_relief = 0,
                .light_elevation = 34,
                .shadow_colour = {100, 102, 110},
                .backdrop = {150, 140, 122},
                .backdrop_roughness = 0.8}},
      {{{.hardness = 0.2, .repose = 52, .drag = 0.52},
        {.colour = {146, 120, 82},
         .impurity_colour = {110, 84, 52},
         .impurities = 0.5,
         .grain_size = 1,
         .grain_contrast = 0.3,
         .clumps = 0.5}},
       {{.hardness = 0.1, .repose = 50, .drag = 0.52},
        {.colour = {110, 76, 54},
         .impurity_colour = {62, 40, 28},
         .impurities = 0.6,
         .grain_size = 1.4,
         .grain_contrast = 0.6,
         .clumps = 0.65}},
       {{.repose = 50, .drag = 0.5},
        {.colour = {72, 56, 45},
         .impurity_colour = {26, 22, 20},
         .impurities = 0.8,
         .grain_size = 1.7,
         .grain_contrast = 0.8,
         .clumps = 0.85}},
       {{.repose = 42, .drag = 0.48},
        {.colour = {100, 86, 72},
         .impurity_colour = {46, 38, 30},
         .impurities = 0.7,
         .grain_size = 1.6,
         .grain_contrast = 0.75,
         .clumps = 0.75}}},
      {placed(
          cast(ammonite,
               {.side = 368, .size = 0.48, .bulk = 0.35F, .stands_on = 0.1F, .dirt = {0.1F, 0.06F, 0.03F}}),
          {0.5, 0.5}, 0, 0.2)});

  const ThicknessMap stones = generate_stones(
      kSquare, {.count = 26, .smallest = 16, .largest = 84, .height = 1, .angularity = 0.8, .seed = 5},
      dig.prizes);
  lay_floor(dig, [&](const Spot& spot) { return Footing{bedrock(spot.at, 0.16F, 560) + spot.of(stones)}; });
  const Grid<float> drape = drape_over_prizes(dig, 0.24F, 0.005F);
  lay_strata(dig, [&](const Spot& spot) {
    const glm::vec2 rough = spot.at + 4.0F * drift(spot.at / 15.0F, 1, 570);
    const float body = soft_max(0.45F + 0.14F * lumps(spot.at / 120.0F, 2, 580), spot.of(drape), 0.3F);
    const float clods = 0.36F * pimples(turned(rough, 0.1F) / 40.0F, 0.4F, 584) +
                        0.2F * pimples(turned(rough, 0.3F) / 19.0F, 0.3F, 588);
    const float crumbs = 0.07F + 0.06F * lumps(spot.at / 45.0F, 2, 592) + clods;
    return Tops{0.36F * body + 0.05F * lumps(spot.at / 90.0F, 1, 596),
                0.62F * body + 0.06F * lumps(spot.at / 80.0F, 1, 597), body - 0.03F, body + crumbs};
  });
  return dig;
}

}  // namespace sandsweep::examples
