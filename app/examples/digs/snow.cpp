#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

// Fresh snow over old, on a cobbled street. A mitten ploughs it into banks that stay.
Preset snow_dig() {
  Preset dig = begin_dig(kPhone,
                         {.physics = {.theta = 16,
                                      .loss = 1,
                                      .sigma = 7,
                                      .bite = 0.8,
                                      .edges = sand::Edges::kClosed,
                                      .seed = 4,
                                      .brush_radius = 0.13,
                                      .bristles = 0.15},
                          .look = {.prize_relief = 0,
                                   .light_elevation = 24,
                                   .light_colour = {240, 228, 208},
                                   .shadow_colour = {130, 150, 190},
                                   .backdrop = {50, 54, 62},
                                   .backdrop_roughness = 0.6,
                                   .stone_colour = {88, 92, 100},
                                   .dust = 0.25}},
                         {{{.hardness = 0.1, .repose = 46, .drag = 0.4},
                           {.colour = {196, 208, 222},
                            .impurity_colour = {132, 148, 168},
                            .impurities = 0.45,
                            .grain_size = 2.6,
                            .grain_contrast = 0.3,
                            .clumps = 0.4,
                            .glitter = 0.8}},
                          {{.repose = 50, .drag = 0.4},
                           {.colour = {234, 238, 245},
                            .impurity_colour = {200, 216, 240},
                            .impurities = 0.25,
                            .grain_size = 1.7,
                            .grain_contrast = 0.1,
                            .clumps = 0.14,
                            .glitter = 1}}},
                         {placed(cast(ornate_key, {.side = 512,
                                                   .size = 0.84,
                                                   .bulk = 0.2F,
                                                   .stands_on = 0.3F,
                                                   .dirt = {0.03F, 0.06F, 0.045F},
                                                   .dirtiness = 0.75F,
                                                   .battering = 0.6F}),
                                 {0.5, 0.5}, 0)});

  lay_floor(dig, [](const Spot& spot) {
    return paved(
        spot.at,
        {.block = {72, 50}, .turns = -0.045F, .joint = 5, .shoulder = 16, .height = 0.38F, .seed = 620});
  });
  const Grid<float> drape = drape_over_prizes(dig, 0.19F, 0.007F);
  lay_strata(dig, [&](const Spot& spot) {
    const glm::vec2 blown = turned(spot.at + 34.0F * drift(spot.at / 260.0F, 2, 650), 0.07F);
    const float bank =
        glm::smoothstep(520.0F, 230.0F, std::abs(blown.y) + 16 * lumps(spot.at / 50.0F, 3, 658));
    const float phase = (blown.y / 150 + 0.5F * lumps(blown / 230.0F, 1, 662)) * kTurn;
    const float drifts = 1 + std::sin(phase + 0.75F * std::cos(phase));
    const float scoured = 0.04F * lumps(blown / glm::vec2(130, 30), 2, 664);
    const float body = soft_max(0.24F + 0.38F * bank, spot.of(drape), 0.3F);
    return Tops{0.1F + 0.35F * body, body + bank * (0.11F * drifts + scoured)};
  });
  return dig;
}

}  // namespace sandsweep::examples
