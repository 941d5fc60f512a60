#include <numeric>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/resize.hpp"
#include "app/authoring/generate/generated_layer.hpp"
#include "app/authoring/generate/generators.hpp"
#include "app/authoring/generate/ground.hpp"
#include "sim/reveal/mask.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

std::vector<Prize> block_and_bar() {
  const auto solid = [](Size size) {
    return std::make_shared<const Image>(size, Pixel<uint8_t>{0, 0, 0, 255});
  };
  return {{solid({8, 8}), 0.3, 0.3, 0.2}, {solid({40, 1}), 0.6, 0.7, 0.5}};
}

double mean_of(const ThicknessMap& map) {
  return std::accumulate(map.values().begin(), map.values().end(), 0.0) / 65535 /
         static_cast<double>(map.size().area());
}

double mean_difference(ThicknessMap one, const ThicknessMap& other) {
  std::ranges::transform(one.values(), other.values(), one.values().begin(),
                         [](int a, int b) { return static_cast<uint16_t>(std::abs(a - b)); });
  return mean_of(one);
}

// How many separate patches are thicker than `level`.
int count_patches(ThicknessMap map, uint16_t level) {
  int patches = 0;
  std::vector<std::pair<int, int>> open;
  const auto visit = [&](int x, int y) {
    if (x < 0 || y < 0 || x >= map.width() || y >= map.height() || map.at(x, y) <= level) return false;
    map.at(x, y) = 0;
    open.emplace_back(x, y);
    return true;
  };
  for (int i = 0; i < map.width() * map.height(); ++i) {
    patches += visit(i % map.width(), i / map.width()) ? 1 : 0;
    while (!open.empty()) {
      const auto [x, y] = open.back();
      open.pop_back();
      for (const int step : {-1, 1}) {
        visit(x + step, y);
        visit(x, y + step);
      }
    }
  }
  return patches;
}

using Generate = std::function<ThicknessMap(Size, int seed, JobControl*)>;

std::vector<Generate> every_generator() {
  return {[](Size size, int seed, JobControl* job) {
            return generate_heap(size, {.seed = seed}, block_and_bar(), job);
          },
          [](Size size, int seed, JobControl* job) {
            return generate_ripples(size, {.wavelength = 50, .seed = seed}, job);
          },
          [](Size size, int seed, JobControl* job) {
            return generate_mud(size, {.plate_size = 160, .crack_width = 14, .seed = seed}, job);
          },
          [](Size size, int seed, JobControl* job) {
            return generate_stones(size, {.smallest = 30, .largest = 90, .seed = seed}, {}, job);
          }};
}

}  // namespace

TEST_CASE("a generator's ground depends on its seed and not on the resolution or the threads") {
  for (const Generate& generate : every_generator()) {
    const Size size{128, 96};
    const ThicknessMap ground = generate(size, 3, nullptr);
    JobControl job{.threads = 3};
    CHECK(generate(size, 3, &job) == ground);
    const double between_seeds = mean_difference(ground, generate(size, 4, nullptr));
    CHECK(between_seeds > 0.01);
    CHECK(mean_difference(ground, resized(generate(size.scaled(2), 3, nullptr), size)) < between_seeds / 4);
  }
}

TEST_CASE("the finest canvas is sampled no more closely than its ground needs") {
  int samples = 0;
  const auto waves = [](glm::vec2 place) {
    return 0.5F + 0.4F * std::sin(place.x / 2) * std::sin(place.y / 3);
  };
  const Size canvas{1400, 1300};
  const ThicknessMap map = ground::sampled(canvas, nullptr, [&](glm::vec2 place) {
    ++samples;
    return waves(place);
  });
  CHECK(samples < 1110 * 1030);
  REQUIRE(map.size() == canvas);
  for (int step = 1; step < 1299; step += 37)
    CHECK(map.at(step, step) / 65535.0 == Approx(waves(ground::place_of(step, step, canvas))).margin(0.01));
}

TEST_CASE("generators fill the oddest canvases and can be cancelled") {
  for (const Generate& generate : every_generator()) {
    for (const Size size : {Size{1, 1}, {2048, 1}, {3, 500}})
      CHECK(generate(size, 1, nullptr).size() == size);
    JobControl job;
    job.cancelled = true;
    CHECK_THROWS_AS(generate({8, 8}, 1, &job), Cancelled);
  }
}

TEST_CASE("a heap covers every part of every prize by the thickness asked for") {
  const std::vector<Prize> prizes = block_and_bar();
  const Size size{120, 150};
  const RevealMask mask = mask_of(prizes, size);
  int seed = 0;
  for (const double cover : {0.05, 0.5, 1.0}) {
    for (const double roughness : {0.0, 1.0}) {
      CAPTURE(cover, roughness);
      const ThicknessMap heap =
          generate_heap(size, {.cover = cover, .roughness = roughness, .seed = ++seed}, prizes);
      uint16_t thinnest = 65535;
      for (size_t i = 0; i < size.area(); ++i) {
        if (mask.values()[i] != 0) thinnest = std::min(thinnest, heap.values()[i]);
      }
      CHECK(thinnest >= std::floor(cover * 65535));
      CHECK(std::ranges::count(heap.values(), 0) > 500);
    }
  }
}

TEST_CASE("a smooth heap's flanks stand at the angle of repose") {
  for (const double repose : {20.0, 34.0}) {
    const ThicknessMap heap = generate_heap({256, 256}, {.roughness = 0, .repose = repose}, {});
    int steepest = 0;
    for (int x = 1; x < heap.width(); ++x)
      steepest = std::max(steepest, heap.at(x, 128) - heap.at(x - 1, 128));
    CHECK(std::abs(std::atan(steepest / 65535.0 * sand::kUnitHeight / 2) * 57.3 - repose) < 3);
  }
}

TEST_CASE("ripples have their wavelength and are steeper away from the wind") {
  const ThicknessMap straight =
      generate_ripples({256, 256}, {.direction = 0, .wavelength = 64, .height = 0.5, .irregularity = 0});
  CHECK(count_patches(straight, 16000) == 8);
  CHECK(std::abs(std::ranges::max(straight.values()) - 32768) < 600);
  int rising = 0;
  for (int x = 1; x < 256; ++x) rising += straight.at(x, 9) > straight.at(x - 1, 9) ? 1 : 0;
  CHECK(rising > 160);

  // Where crests fork or end, rows cross different numbers of them.
  const ThicknessMap wild = generate_ripples({256, 256}, {.direction = 0, .height = 1});
  std::vector<int> crossed(256);
  for (int y = 0; y < 256; ++y) {
    for (int x = 1; x < 256; ++x)
      crossed[static_cast<size_t>(y)] += wild.at(x, y) > 26000 && wild.at(x - 1, y) <= 26000 ? 1 : 0;
  }
  CHECK(std::ranges::max(crossed) - std::ranges::min(crossed) >= 3);
}

TEST_CASE("mud falls into plates of the size asked for and wider cracks bare more") {
  const auto mud = [](double plate, double crack) {
    return generate_mud({200, 200}, {.plate_size = plate, .crack_width = crack, .curl = 0, .fine_cracks = 0});
  };
  const int plates = count_patches(mud(85, 10), 15000);
  CHECK(plates > 30);
  CHECK(plates < 65);
  CHECK(count_patches(mud(170, 10), 15000) < plates / 2);
  CHECK(mean_of(mud(85, 16)) < 0.85 * mean_of(mud(85, 4)));
}

TEST_CASE("stones lie apart and clear of the prizes") {
  const std::vector<Prize> prizes = block_and_bar();
  const Size size{512, 512};
  const RevealMask mask = mask_of(prizes, size);
  const auto on_prizes = [&](const ThicknessMap& stones) {
    return std::inner_product(mask.values().begin(), mask.values().end(), stones.values().begin(),
                              int64_t{0});
  };
  for (int seed = 1; seed <= 3; ++seed) {
    StoneSettings settings{.count = 120, .smallest = 16, .seed = seed};
    const ThicknessMap stones = generate_stones(size, settings, prizes);
    CHECK(count_patches(stones, 2000) == settings.count);
    CHECK(on_prizes(stones) == 0);
    settings.avoid_prizes = false;
    CHECK(on_prizes(generate_stones(size, settings, prizes)) > 0);
  }
}

TEST_CASE("a pattern that is kept on the pile leaves the floor bare and may overflow") {
  Document document = Document::blank({128, 64});
  CHECK_FALSE(has_sand(document));
  document.layers[0].thickness.edit(1, 0).fill(30000);
  CHECK(has_sand(document));
  CHECK_FALSE(overflows(document, 0, ThicknessMap(document.size(), 35535)));
  CHECK(overflows(document, 0, ThicknessMap(document.size(), 35536)));
  ThicknessMap pattern({64, 32}, 9000);
  keep_on_pile(pattern, document);
  CHECK(pattern.at(31, 5) == 0);
  CHECK(pattern.at(32, 5) == 9000);
}

TEST_CASE("a generated layer keeps the layers in the order of their strata") {
  Document document = Document::blank({8, 8});
  document.layers.push_back(document.layers[0]);
  CHECK(add_layer_over(document, 0, {.name = "Mud", .thickness = TiledMap(document.size())}) == 1);
  CHECK(add_layer_over(document, 2, {.thickness = TiledMap(document.size()), .stratum = kFloor}) == 0);
  CHECK(document.layers[2].name == "Mud");
}

TEST_CASE("only a shown prize that has a height stands above the ground") {
  Document document = Document::blank({8, 8});
  document.prizes = block_and_bar();
  CHECK(tallest_prize(document) == 0);
  document.prizes[1].height = std::make_shared<const ThicknessMap>(Size{1, 1}, 65535);
  document.prizes[1].relief = 0.75;
  document.prizes[1].depth = 0.25;
  CHECK(tallest_prize(document) == 0.5);
  document.prize_tags[1].hidden = true;
  CHECK(tallest_prize(document) == 0);
}
