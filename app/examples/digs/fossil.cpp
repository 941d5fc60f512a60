#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

// A lake bed has baked into a crust that only the pick will break. The silt under it is soft.
Preset fossil_dig() {
  Preset dig = begin_dig(kSquare,
                         {.physics = {.theta = 24,
                                      .loss = 1,
                                      .sigma = 6,
                                      .bite = 1,
                                      .seed = 7,
                                      .brush_radius = 0.115,
                                      .bristles = 0.6,
                                      .tool = DigTool::kPick,
                                      .pick_radius = 1.9,
                                      .pick_pieces = 30,
                                      .floor_height = 0.5},
                          .look = {.prize_relief = 0,
                                   .light_elevation = 31,
                                   .shadow_colour = {100, 100, 110},
                                   .backdrop = {192, 176, 146},
                                   .backdrop_roughness = 0.8,
                                   .dust = 0.6}},
                         {{{.repose = 36, .drag = 0.35},
                           {.colour = {160, 128, 94},
                            .impurity_colour = {88, 62, 42},
                            .impurities = 0.45,
                            .grain_size = 0.9,
                            .grain_contrast = 0.4,
                            .clumps = 0.25,
                            .glitter = 0.1}},
                          {{.hardness = 1, .repose = 44, .drag = 0.38},
                           {.colour = {200, 174, 138},
                            .impurity_colour = {150, 120, 88},
                            .impurities = 0.4,
                            .grain_size = 0.7,
                            .grain_contrast = 0.18,
                            .clumps = 0.22}}},
                         {placed(cast(trilobite, {.side = 448,
                                                  .size = 0.54,
                                                  .bulk = 0.25F,
                                                  .stands_on = 0.1F,
                                                  .dirt = {0.42F, 0.33F, 0.21F},
                                                  .dirtiness = 0.75F}),
                                 {0.5, 0.5}, 28, 0.1)});

  lay_floor(dig, [](const Spot& spot) { return Footing{bedrock(spot.at, 0.16F, 800)}; });
  const ThicknessMap mud =
      generate_mud(kSquare, {.plate_size = 92, .crack_width = 5.5, .height = 0.2, .curl = 0.55, .seed = 3});
  const Grid<float> drape = drape_over_prizes(dig, 0.05F, 0.004F);
  lay_strata(dig, [&](const Spot& spot) {
    const float silt = soft_max(0.24F, spot.of(drape), 0.2F);
    return Tops{silt, silt + spot.of(mud)};
  });
  return dig;
}

}  // namespace sandsweep::examples
