#include "app/examples/digs/digs.hpp"
#include "app/examples/digs/floors.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {

namespace {

// A cup once stood on the boards, and someone drew a finger past it. From 0 to 1 wiped.
float marks_in_dust(glm::vec2 at) {
  const glm::vec2 frayed = at + 1.5F * drift(at / 9.0F, 2, 730);
  const auto smear = [](float distance, float width) {
    return glm::smoothstep(width, 0.3F * width, std::abs(distance));
  };
  const float ring = smear(glm::distance(frayed, glm::vec2(105, -385)) - 74, 9) *
                     glm::smoothstep(-0.7F, 0.1F, lumps(at / 70.0F, 2, 738));
  const float aside = frayed.y - 400 + 0.25F * at.x - 24 * std::sin(at.x / 64);
  const float trail = smear(aside, 20) * glm::smoothstep(180.0F, -50.0F, at.x) *
                      (0.9F + 0.12F * lumps({at.x / 60, aside / 4}, 1, 742));
  return std::min(std::max(ring, trail), 1.0F);
}

}  // namespace

// An attic's boards, under fallen plaster and years of dust. A wide, soft brush lifts one veil at a time.
Preset dust_dig() {
  Preset dig = begin_dig(kPhone,
                         {.physics = {.theta = 14,
                                      .loss = 0.93,
                                      .sigma = 8,
                                      .bite = 0.62,
                                      .edges = sand::Edges::kClosed,
                                      .seed = 6,
                                      .brush_radius = 0.14,
                                      .bristles = 0.7,
                                      .floor_height = 0.5},
                          .look = {.prize_relief = 0,
                                   .light_elevation = 27,
                                   .backdrop = {104, 68, 44},
                                   .backdrop_roughness = 0.3,
                                   .backdrop_streaks = 1,
                                   .flying_grains = 0.2,
                                   .dust = 0.4}},
                         {{{.repose = 38, .drag = 0.42},
                           {.colour = {186, 178, 164},
                            .impurity_colour = {128, 116, 100},
                            .impurities = 0.4,
                            .grain_size = 1.2,
                            .grain_contrast = 0.35,
                            .clumps = 0.35}},
                          {{.repose = 40, .drag = 0.42},
                           {.colour = {160, 151, 140},
                            .impurity_colour = {108, 100, 92},
                            .impurities = 0.35,
                            .grain_size = 0.55,
                            .grain_contrast = 0.2,
                            .clumps = 0.12}}},
                         {placed(cast(pocket_watch, {.side = 480,
                                                     .size = 0.64,
                                                     .bulk = 0.2F,
                                                     .stands_on = 0.06F,
                                                     .dirt = {0.07F, 0.05F, 0.03F},
                                                     .dirtiness = 0.5F,
                                                     .battering = 0.4F}),
                                 {0.5, 0.49}, 0)});

  lay_floor(dig, [](const Spot& spot) {
    return paved(spot.at, {.block = {1100, 168},
                           .joint = 4,
                           .shoulder = 3,

                           .roughness = 0.2F,

                           .seed = 750});
  });
  const ThicknessMap heap =
      generate_heap(kPhone, {.cover = 0.45, .roughness = 0.7, .repose = 14, .seed = 4}, dig.prizes);
  const Grid<float> drape = drape_over_prizes(dig, 0.09F, 0.008F);
  lay_strata(dig, [&](const Spot& spot) {
    const float body = soft_max(0.045F + 0.55F * spot.of(heap), spot.of(drape), 0.2F);
    const glm::vec2 rough = spot.at + 3.0F * drift(spot.at / 11.0F, 1, 780);
    const float crumbs = 0.2F * pimples(turned(rough, 0.15F) / 24.0F,
                                        0.1F * glm::smoothstep(430.0F, 150.0F, glm::length(spot.at)), 788);
    const float film = 0.095F + 0.035F * lumps(spot.at / 140.0F, 3, 792);
    return Tops{0.8F * body - 0.03F + 1.6F * crumbs,
                body + crumbs + film - (film + 0.02F) * marks_in_dust(spot.at)};
  });
  return dig;
}

}  // namespace sandsweep::examples
