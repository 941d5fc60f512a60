#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/earthworks.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

// A slate lies in red earth, under blown sand. The brush leaves its letters full, so the sand spells them
// out.
Preset tablet_dig() {
  Preset dig = begin_dig(kSquare,
                         {.physics = {.theta = 16,
                                      .loss = 0.96,
                                      .sigma = 8,
                                      .bite = 0.76,
                                      .seed = 9,
                                      .brush_radius = 0.099,
                                      .bristles = 0.5},
                          .look = {.prize_relief = 0,
                                   .light_direction = 305,
                                   .light_elevation = 28,
                                   .shadow_colour = {98, 98, 110},
                                   .backdrop = {140, 104, 78},
                                   .backdrop_roughness = 0.9}},
                         {{{.hardness = 0.15, .repose = 42, .drag = 0.54},
                           {.colour = {176, 132, 96},
                            .impurity_colour = {96, 58, 40},
                            .impurities = 0.5,
                            .grain_size = 1.2,
                            .grain_contrast = 0.5,
                            .clumps = 0.5}},
                          {{.repose = 33, .drag = 0.52},
                           {.colour = {226, 204, 166},
                            .impurity_colour = {160, 120, 84},
                            .impurities = 0.3,
                            .grain_size = 0.85,
                            .grain_contrast = 0.35,
                            .clumps = 0.06,
                            .glitter = 0.25}}},
                         {placed(cast(tablet, {.side = 480,
                                               .size = 0.62,
                                               .bulk = 0.8F,
                                               .dirt = {0.42F, 0.32F, 0.2F},
                                               .dirtiness = 0.4F,
                                               .battering = 0.6F}),
                                 {0.5, 0.5}, -8, 0.2)});
  // A gust would empty the letters.
  dig.settings.reveal.auto_clear = false;

  const ThicknessMap stones = generate_stones(
      kSquare, {.count = 34, .smallest = 12, .largest = 62, .height = 0.8, .angularity = 0.9, .seed = 11},
      dig.prizes);
  lay_floor(dig, [&](const Spot& spot) { return Footing{spot.of(stones)}; });
  const ThicknessMap ripples = generate_ripples(
      kSquare, {.direction = 20, .wavelength = 19, .height = 0.075, .irregularity = 0.7, .seed = 8});
  const Grid<float> drape = drape_over_prizes(dig, 0.14F, 0.005F);
  lay_strata(dig, [&](const Spot& spot) {
    const float earth = 0.11F + 0.05F * lumps(spot.at / 60.0F, 3, 840);
    const float body = soft_max(0.2F + 0.14F * lumps(spot.at / 170.0F, 2, 844), spot.of(drape), 0.25F);
    return Tops{earth, body + 0.04F * lumps(spot.at / 90.0F, 1, 848) +
                           spot.of(ripples) * glm::smoothstep(0.05F, 0.3F, body)};
  });
  return dig;
}

}  // namespace sandsweep::examples
