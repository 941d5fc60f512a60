#include "app/authoring/document/resize.hpp"
#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

// A dune has drifted over a temple's pavement. Under its pale, rippled skin the sand is older and redder.
Preset relic_dig() {
  Preset dig = begin_dig(
      kSquare,
      {.physics =
           {.theta = 28, .loss = 1, .sigma = 5.5, .bite = 0.58, .brush_radius = 0.088, .floor_height = 1},
       .look = {.prize_relief = 0, .shadow_colour = {98, 98, 112}, .backdrop = {132, 112, 92}}},
      {{{.hardness = 0.05, .repose = 36, .drag = 0.44},
        {.colour = {190, 148, 102},
         .impurity_colour = {96, 58, 36},
         .impurities = 0.45,
         .grain_size = 1.2,
         .grain_contrast = 0.5,
         .clumps = 0.2,
         .glitter = 0.15}},
       {{.repose = 33, .drag = 0.42},
        {.colour = {220, 188, 142},
         .impurity_colour = {120, 84, 54},
         .impurities = 0.3,
         .grain_size = 1,
         .grain_contrast = 0.45,
         .clumps = 0.06,
         .glitter = 0.35}}},
      {placed(
          cast(sun_disc,
               {.side = 384, .size = 0.42, .bulk = 0.3F, .stands_on = 0.06F, .dirt = {0.12F, 0.07F, 0.03F}}),
          {0.5, 0.5}, 0)});

  lay_floor(dig, [](const Spot& spot) {
    return paved(spot.at, {.block = {215, 135},
                           .turns = 0.035F,
                           .joint = 5,
                           .tints = {{{84, 72, 66, 80}, {176, 150, 116, 80}}},
                           .seed = 500});
  });
  // The tints are broad, and this leaves room in a phone's memory for a banner of this pile.
  std::shared_ptr<const Image>& tints = sand_of(dig.settings).look.ground_picture;
  tints = std::make_shared<const Image>(resized(*tints, kSquare.scaled(0.5)));
  const ThicknessMap ripples =
      generate_ripples(kSquare, {.direction = 52, .wavelength = 27, .height = 0.13, .seed = 3});
  const ThicknessMap heap =
      generate_heap(kSquare, {.cover = 0.6, .roughness = 0.15, .repose = 12, .seed = 2}, dig.prizes);
  const Grid<float> drape = drape_over_prizes(dig, 0.1F, 0.005F);
  lay_strata(dig, [&](const Spot& spot) {
    const float aside = glm::dot(spot.at, glm::vec2(0.62F, 0.78F)) + 45 * lumps(spot.at / 190.0F, 3, 540);
    const float dune = glm::smoothstep(330.0F, 40.0F, std::abs(aside + 25));
    const float body =
        soft_max(0.03F + 0.26F * dune + 0.36F * spot.of(heap) * std::sqrt(dune), spot.of(drape), 0.3F);
    return Tops{0.68F * body - 0.1F + 0.07F * lumps(spot.at / 70.0F, 2, 544),
                body + spot.of(ripples) * glm::smoothstep(0.08F, 0.35F, body)};
  });
  return dig;
}

}  // namespace sandsweep::examples
