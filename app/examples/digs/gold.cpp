#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/earthworks.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

namespace {

// A shallow basin in a slab of slate. The rings and the rays that are cut around it catch the dust.
float basin(glm::vec2 at) {
  const float radius = glm::length(at) + 0.8F * lumps(at / 110.0F, 1, 670);
  const float rings = std::max(line(radius - 208, 2.6F), line(radius - 238, 2.6F));
  const float zigzag = radius - 223 + 0.8F * (std::abs(Sector(at, 40).aside) - 8.7F);
  return 0.06F + 0.36F * glm::smoothstep(120.0F, 204.0F, radius) -
         0.06F * std::max(rings, line(zigzag, 2.8F));
}

}  // namespace

// Gold dust, raked over the dark sand that it was panned from. Both are dense and slippery, so banks slide.
Preset gold_dig() {
  Preset dig = begin_dig(kSquare,
                         {.physics = {.theta = 30,
                                      .loss = 1,
                                      .sigma = 5.5,
                                      .bite = 0.73,
                                      .edges = sand::Edges::kClosed,
                                      .seed = 5,
                                      .brush_radius = 0.087,
                                      .bristles = 0.4},
                          .look = {.prize_relief = 0,
                                   .light_elevation = 36,
                                   .shadow_colour = {92, 82, 72},
                                   .backdrop = {44, 46, 54},
                                   .backdrop_roughness = 0.5,
                                   .dust = 0.15}},
                         {{{.repose = 32, .drag = 0.4},
                           {.colour = {132, 98, 52},
                            .impurity_colour = {34, 30, 32},
                            .impurities = 0.7,
                            .grain_size = 1.1,
                            .grain_contrast = 0.7,
                            .clumps = 0.05,
                            .glitter = 0.7,
                            .sheen = 0.6}},
                          {{.repose = 30, .drag = 0.38},
                           {.colour = {226, 174, 84},
                            .impurity_colour = {140, 88, 30},
                            .impurities = 0.5,
                            .grain_size = 1.3,
                            .grain_contrast = 0.8,
                            .clumps = 0.04,
                            .glitter = 1,
                            .sheen = 0.8}}},
                         {placed(cast(winged_scarab, {.side = 368,
                                                      .size = 0.44,
                                                      .bulk = 0.35F,
                                                      .stands_on = 0.06F,
                                                      .dirt = {0.02F, 0.022F, 0.018F},
                                                      .battering = 0.6F}),
                                 {0.5, 0.5}, 0)});

  lay_floor(dig, [](const Spot& spot) { return Footing{basin(spot.at)}; });
  const Grid<float> drape = drape_over_prizes(dig, 0.14F, 0.008F);
  lay_strata(dig, [&](const Spot& spot) {
    const float radius = glm::length(spot.at + 5.0F * drift(spot.at / 90.0F, 2, 710));
    const float heap = glm::smoothstep(200.0F, 60.0F, radius + 9 * lumps(spot.at / 50.0F, 2, 718));
    const float body = soft_max(0.36F + 0.2F * heap, spot.of(drape), 0.25F);
    const float furrow = std::abs(std::cos((radius / 23 * kTurn - std::atan2(spot.at.y, spot.at.x)) / 2));
    const float raked = (0.13F + 0.03F * lumps(spot.at / 40.0F, 1, 722)) * (1 - std::hypot(furrow, 0.25F));
    const float swirl = 0.2F + 0.08F * lumps(spot.at / 70.0F, 3, 724);
    const float raked_heap = (body + 0.04F + raked * glm::smoothstep(0.0F, 20.0F, radius)) *
                             glm::smoothstep(240.0F, 165.0F, radius);
    const float spilt = glm::length(spot.at) > 200 ? 0.415F + 0.03F * lumps(spot.at / 90.0F, 2, 728) : 0;
    return Tops{radius < 200 ? swirl + 0.1F * body : 0, std::max(raked_heap, spilt)};
  });
  return dig;
}

}  // namespace sandsweep::examples
