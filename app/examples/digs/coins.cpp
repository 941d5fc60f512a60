#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/earthworks.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

namespace {

std::vector<Prize> hoard() {
  const auto coin = [](Surface (*shape)(glm::vec2), double size, float stands_on, glm::vec3 dirt) {
    return cast(shape, {.side = static_cast<int>(size * 760),
                        .size = size,
                        .bulk = 0.75F,
                        .stands_on = stands_on,
                        .dirt = dirt,
                        .dirtiness = 0.7F});
  };
  constexpr glm::vec3 kOnGold(0.16F, 0.07F, 0.015F);
  constexpr glm::vec3 kTarnish(0.035F, 0.032F, 0.03F);
  // The king's lies across the edges of two others.
  return {placed(coin(holed_coin, 0.17, 0, {0.05F, 0.17F, 0.12F}), {0.355, 0.63}, 17),
          placed(coin(galley_coin, 0.19, 0, kTarnish), {0.6, 0.335}, 14),
          placed(coin(barley_coin, 0.16, 0, kOnGold), {0.385, 0.375}, -32),
          placed(coin(owl_coin, 0.2, 0, kTarnish), {0.645, 0.615}, -18),
          placed(coin(king_coin, 0.22, 0.22F, kOnGold), {0.49, 0.51}, -9)};
}

}  // namespace

// A river's bar: dry sand over wet grit, between pebbles that no tool moves.
Preset coins_dig() {
  Preset dig = begin_dig(kSquare,
                         {.physics = {.theta = 24,
                                      .loss = 1,
                                      .sigma = 6.5,
                                      .bite = 0.6,
                                      .seed = 8,
                                      .brush_radius = 0.09,
                                      .bristles = 0.55,
                                      .floor_height = 1.5},
                          .look = {.prize_relief = 0,
                                   .light_elevation = 26,
                                   .shadow_colour = {98, 102, 114},
                                   .backdrop = {88, 80, 68},
                                   .backdrop_roughness = 1,
                                   .dust = 0.2}},
                         {{{.hardness = 0.05, .repose = 42, .drag = 0.49},
                           {.colour = {136, 122, 100},
                            .impurity_colour = {44, 40, 38},
                            .impurities = 0.7,
                            .grain_size = 1.9,
                            .grain_contrast = 0.85,
                            .clumps = 0.35,
                            .glitter = 0.4}},
                          {{.repose = 34, .drag = 0.47},
                           {.colour = {186, 172, 146},
                            .impurity_colour = {70, 64, 58},
                            .impurities = 0.5,
                            .grain_size = 1.25,
                            .grain_contrast = 0.65,
                            .clumps = 0.1,
                            .glitter = 0.4}}},
                         hoard());

  const ThicknessMap pebbles = generate_stones(
      kSquare, {.count = 190, .smallest = 17, .largest = 96, .height = 1, .angularity = 0.1, .seed = 2},
      dig.prizes);
  lay_floor(dig, [&](const Spot& spot) { return Footing{1.5F * spot.of(pebbles)}; });
  const Grid<float> drape = drape_over_prizes(dig, 0.14F, 0.008F);
  lay_strata(dig, [&](const Spot& spot) {
    const float body = soft_max(0.29F + 0.11F * lumps(spot.at / 150.0F, 2, 820), spot.of(drape), 0.25F);
    return Tops{0.45F * body + 0.06F, body + 0.02F * lumps(spot.at / 36.0F, 2, 824)};
  });
  return dig;
}

}  // namespace sandsweep::examples
