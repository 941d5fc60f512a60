#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

// A villa's floor, under cinders and then ash. The ash is light and dry: it billows, and lies almost flat.
Preset ash_dig() {
  Preset dig = begin_dig(kSquare,
                         {.physics = {.theta = 40,
                                      .loss = 1,
                                      .sigma = 6,
                                      .bite = 0.72,
                                      .seed = 3,
                                      .brush_radius = 0.08,
                                      .bristles = 0.35,
                                      .floor_height = 0.5},
                          .look = {.prize_relief = 0,
                                   .light_direction = 300,
                                   .light_elevation = 26,
                                   .light_colour = {255, 240, 226},
                                   .shadow_colour = {88, 90, 102},
                                   .backdrop = {170, 158, 138},
                                   .backdrop_roughness = 0.3,
                                   .dust = 0.6}},
                         {{{.repose = 36, .drag = 0.43},
                           {.colour = {98, 92, 90},
                            .impurity_colour = {120, 66, 46},
                            .impurities = 0.4,
                            .grain_size = 2.2,
                            .grain_contrast = 0.85,
                            .clumps = 0.5,
                            .glitter = 0.25}},
                          {{.repose = 28, .drag = 0.38},
                           {.colour = {146, 146, 142},
                            .impurity_colour = {46, 44, 46},
                            .impurities = 0.45,
                            .grain_size = 0.75,
                            .grain_contrast = 0.3,
                            .clumps = 0.2,
                            .glitter = 0.1}}},
                         {placed(cast(ruby_brooch, {.side = 304,
                                                    .size = 0.41,
                                                    .bulk = 0.3F,
                                                    .stands_on = kMosaicHeight,
                                                    .dirt = {0.04F, 0.035F, 0.03F},
                                                    .dirtiness = 0.5F,
                                                    .battering = 0.4F}),
                                 {0.5, 0.5}, 0)});

  lay_floor(dig, [](const Spot& spot) { return mosaic(spot.at); });
  const ThicknessMap heap =
      generate_heap(kSquare, {.cover = 0.55, .roughness = 0.8, .repose = 19, .seed = 7}, dig.prizes);
  const Grid<float> drape = drape_over_prizes(dig, 0.18F, 0.007F);
  lay_strata(dig, [&](const Spot& spot) {
    const float fall = glm::smoothstep(
        330.0F, 90.0F, glm::dot(spot.at, glm::vec2(-0.7F, 0.7F)) + 60 * lumps(spot.at / 130.0F, 3, 600));
    const float body = soft_max(0.06F + 0.14F * fall + 0.62F * spot.of(heap), spot.of(drape), 0.25F);
    const glm::vec2 rough = spot.at + 2.0F * drift(spot.at / 8.0F, 1, 604);
    const float cinders = 0.3F * pimples(turned(rough, 0.2F) / 21.0F, 0.09F, 612);
    // The first drops of rain have pitted it.
    const float pits = 0.08F * fall * pimples(turned(spot.at, 0.07F) / 17.0F, 0.12F, 616);
    const float under = 0.6F * body - 0.04F;
    return Tops{cinders > 0.04F ? body - 0.06F + cinders : under, body - pits};
  });
  return dig;
}

}  // namespace sandsweep::examples
