#include <random>

#include "sim/core/pose.hpp"
#include "sim/sand/terrain/closing.hpp"
#include "tests/sim/sand/lockstep.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

std::vector<int> planes_of(const sand::Terrain& terrain) {
  std::vector<int> all;
  for (int y = 0; y < terrain.size().height; ++y) {
    for (int x = 0; x < terrain.size().width; ++x) {
      all.insert(all.end(), {terrain.surface().at(x, y), terrain.floor(x, y), terrain.shelter(x, y),
                             terrain.stones().at(x, y)});
      for (size_t stratum = 1; stratum < terrain.strata(); ++stratum)
        all.push_back(terrain.bottom(stratum, x, y));
    }
  }
  return all;
}

}  // namespace

TEST_CASE("a terrain that follows edits is the one that would be laid afresh") {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Preset preset = lockstep::excavation_of(seed, 200).preset;
    const Size canvas = preset.canvas();
    const sand::Physics& physics = sand_of(preset.settings).physics;
    sand::Terrain terrain(sand::site_of(preset), physics);
    std::mt19937 random(seed);
    const auto below = [&](int count) { return static_cast<int>(random() % static_cast<uint32_t>(count)); };

    const Point corner{below(canvas.width), below(canvas.height)};
    Rect changed = Rect{corner.x, corner.y, corner.x + 1 + below(50), corner.y + 1 + below(50)}.clipped(
        Rect::of(canvas));
    for (ThicknessMap* map : {&preset.thickness, &preset.floor,
                              preset.upper_strata.empty() ? &preset.thickness : &preset.upper_strata[0]}) {
      for (int y = changed.top; y < changed.bottom && !map->empty(); ++y)
        std::fill_n(&map->at(changed.left, y), changed.width(), static_cast<uint16_t>(below(65536)));
    }
    terrain.update(sand::site_of(preset), physics, changed);
    if (!preset.prizes.empty()) {
      Prize& prize = preset.prizes[0];
      changed = sand::Terrain::reach_of(prize, canvas);
      prize.x = below(100) / 100.0;
      prize.angle = below(180);
      prize.depth *= below(2);
      terrain.update(sand::site_of(preset), physics, changed.joined(sand::Terrain::reach_of(prize, canvas)));
    }
    CHECK((planes_of(terrain) == planes_of(sand::Terrain(sand::site_of(preset), physics))));
  }
}

TEST_CASE("the stratum on top of untouched ground is the highest that was painted there") {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    const Preset preset = lockstep::excavation_of(seed, 60).preset;
    const sand::Terrain terrain(sand::site_of(preset), sand_of(preset.settings).physics);
    int wrong = 0;
    for (int y = 0; y < terrain.size().height; ++y) {
      for (int x = 0; x < terrain.size().width; ++x) {
        size_t highest = preset.upper_strata.size();
        while (highest > 0 && sand::from_painted(preset.upper_strata[highest - 1].at(x, y)) == 0) --highest;
        const int surface = terrain.surface().at(x, y);
        wrong +=
            surface > terrain.floor(x, y) && terrain.stratum_under(surface, x, y) != static_cast<int>(highest)
                ? 1
                : 0;
      }
    }
    CAPTURE(seed);
    CHECK(wrong == 0);
  }
}

TEST_CASE("closing fills narrow gaps and leaves wide ones and slopes and peaks") {
  Grid<uint16_t> heights({120, 30});
  for (int y = 0; y < 30; ++y) {
    for (int x = 0; x < 120; ++x) {
      const bool gap = (x >= 20 && x < 24) || (x >= 40 && x < 80);
      heights.at(x, y) = static_cast<uint16_t>(gap ? 0 : x >= 90 ? 2000 + 100 * (x - 90) : 2000);
    }
  }
  heights.at(10, 15) = 9000;
  Grid<uint16_t> closed = heights;
  sand::close_gaps(closed, 10, 2800);
  CHECK(closed.at(22, 2) > 1800);
  for (const Point same : {Point{60, 15}, {104, 15}, {10, 15}})
    CHECK(closed.at(same.x, same.y) == heights.at(same.x, same.y));
  CHECK(std::ranges::equal(closed.values(), heights.values(), std::greater_equal()));
}

TEST_CASE("a prize turns clockwise about its centre with its mask") {
  Prize prize{.image = std::make_shared<const Image>(Size{40, 10}, Pixel<uint8_t>{.a = 255}),
              .size = 0.8,
              .angle = 90};
  const Pose pose(prize, {100, 100});
  CHECK(pose.turned(90, 50).x == Approx(50));
  CHECK(pose.turned(90, 50).y == Approx(90));
  const RevealMask mask = mask_of({&prize, 1}, {100, 100});
  CHECK(mask.at(50, 12) == 1);
  CHECK(mask.at(12, 50) == 0);
  for (const double angle : {-180.0, -100.0, 33.0, 179.0}) {
    prize.angle = angle;
    const RevealMask turned = mask_of({&prize, 1}, {100, 100});
    CHECK(std::ranges::count(turned.values(), 1) == Approx(80 * 20).epsilon(0.01));
  }
}

TEST_CASE("progress leaves out the part of a prize that a stone covers") {
  Preset preset{.settings = {sand::Parameters{.physics = {.model = 2}}},
                .prizes = {scenes::coin(0.8)},
                .thickness = scenes::bed({64, 64}, 1)};
  preset.prizes[0].height = std::make_shared<const ThicknessMap>(scenes::bed({4, 4}, 1));
  preset.floor = scenes::disc({64, 64}, {32, 32}, 6, 0.6);
  const Player player(preset);
  CHECK(player.bed().mask().at(32, 32) == 0);
  CHECK(player.bed().mask().at(20, 32) == 1);
}

TEST_CASE("an excavation is saved and restored in every form on either solver") {
  for (uint32_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = lockstep::excavation_of(seed, 100);
    Player player(scene.preset);
    player.queue(scene.gesture);
    player.run_to(tick_at(scene.gesture.back().micros) * 2 / 3);
    std::vector<std::string> forms{player.save(), player.save({}, Packing::kCompact)};
    // A restored dig has no journal, so this one holds its planes.
    player.load(forms[0]);
    forms.push_back(player.save({}, Packing::kCompact));
    player.run_to_rest();
    for (const std::string& saved : forms) {
      const bool on_gpu = seed % 8 == 0;
      Player restored(scene.preset, on_gpu ? Backend::kGpu : Backend::kCpu,
                      on_gpu ? &scenes::shared_gl() : nullptr);
      restored.load(saved);
      restored.run_to_rest();
      CHECK(restored.hash() == player.hash());
      CHECK(restored.tick() == player.tick());
    }
  }
}
