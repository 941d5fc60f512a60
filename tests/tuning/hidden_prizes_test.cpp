#include "app/tuning/hidden_prizes.hpp"

#include "app/tuning/medium_tuning.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep {
namespace {

Prize tile(double x, double size, uint8_t alpha = 255) {
  return {std::make_shared<const Image>(Size{4, 4}, Pixel<uint8_t>{0, 0, 0, alpha}), x, 0.5, size};
}

std::vector<std::string> hidden_among(std::vector<Prize> prizes) {
  return each_in_english(
      tuning::hidden_prizes({.prizes = std::move(prizes), .thickness = scenes::bed({64, 64}, 1)}));
}

TEST_CASE("a prize is hidden when later ones cover most of what counts of it") {
  using Texts = std::vector<std::string>;
  CHECK(hidden_among({tile(0.5, 0.4), tile(0.6, 0.4)}) ==
        Texts{"prizes.0: 75% of prize 1 is hidden by prize 2, which is drawn over it"});
  CHECK(hidden_among({tile(0.5, 0.4), tile(0.25, 0.4), tile(0.75, 0.4)}) ==
        Texts{"prizes.0: 75% of prize 1 is hidden by the prizes that are drawn over it"});
  // Only its part on the canvas counts.
  CHECK_THAT(hidden_among({tile(0, 0.4), tile(0.2, 0.4)}).at(0), says("100% of prize 1"));

  Prize masked = tile(0.5, 0.4);
  PaintedMask left_edge({4, 1});
  left_edge.at(0, 0) = 255;
  masked.mask = std::make_shared<const PaintedMask>(left_edge);
  CHECK_THAT(hidden_among({masked, tile(0.2, 0.4)}).at(0), says("100% of prize 1"));
  CHECK(hidden_among({masked, tile(0.6, 0.4)}).empty());
  // A mask says what is measured, not what is drawn.
  CHECK_THAT(hidden_among({tile(0.5, 0.4), masked}).at(0), says("100% of prize 1"));
}

TEST_CASE("prizes that overlap a little or show through one another are not hidden") {
  CHECK(hidden_among({tile(0.5, 0.4), tile(0.8, 0.4)}).empty());
  CHECK(hidden_among({tile(0.5, 0.4), tile(0.5, 0.2)}).empty());
  CHECK(hidden_among({tile(0.5, 0.2), tile(0.5, 0.4, 128)}).empty());
  CHECK(hidden_among({tile(0.5, 0.2, 0), tile(0.5, 0.4)}).empty());
}

TEST_CASE("a warning calls prizes what their project does, though one is left out of the dig") {
  Document document = Document::from(
      {.prizes = {tile(0.5, 0.4), tile(0.5, 0.4), tile(0.6, 0.4)}, .thickness = scenes::bed({64, 64}, 1)});
  document.prize_tags = {{{"Spare", true}, {"Ring"}}};
  CHECK_THAT(in_english(tuning::hidden_prizes(document.to_preset(), document.prize_tags).at(0)),
             says("75% of prize \"Ring\" is hidden by prize 3,"));
}

TEST_CASE("export warns of a hidden prize under water too") {
  Preset pool = scenes::library_preset("pool");
  pool.prizes = {tile(0.5, 0.2), tile(0.5, 0.4)};
  CHECK_THAT(in_english(tuning::export_warnings(pool).at(0)), says("hidden by prize 2"));
}

}  // namespace
}  // namespace sandsweep
