// How sand must behave. docs/sand.md lists the same properties.
#include <glm/glm.hpp>

#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/sim/sand/sand_probe.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sand_probe;

namespace {

// A stroke of 120 texels through a disc of radius 20. Lengths are for a shorter side of 512.
struct Probe {
  Settings settings = sand_probe::settings();
  double speed = 8;
  double heading = 0;
  Size canvas = kCanvas;
  glm::dvec2 centre{0.5, 0.5};
  double scale = canvas.shorter() / 512.0;
};

struct Measured {
  double travel;
  double width;
  double heading_error;
  double cleared;  // The share of the disc's sand that left it.
};

Measured measured(const Probe& probe) {
  const glm::dvec2 centre = probe.centre * glm::dvec2(probe.canvas.width, probe.canvas.height);
  const glm::dvec2 along(std::cos(glm::radians(probe.heading)), std::sin(glm::radians(probe.heading)));
  const ThicknessMap pile = scenes::disc(probe.canvas, centre, 20 * probe.scale, 0.4);
  Player player({.settings = probe.settings, .thickness = pile});
  scenes::swipe(player, centre - along * (60 * probe.scale), centre + along * (60 * probe.scale),
                probe.speed * probe.scale);

  const Grid<uint16_t> sand = player.thickness();
  const auto mass = static_cast<double>(scenes::mass_of(sand));
  glm::dvec2 mean{};
  double square = 0;
  double stayed = 0;
  for (int y = 0; y < sand.height(); ++y) {
    for (int x = 0; x < sand.width(); ++x) {
      if (sand.at(x, y) == 0) continue;
      const double share = sand.at(x, y) / mass;
      const glm::dvec2 offset = (glm::dvec2(x, y) + 0.5 - centre) / probe.scale;
      const glm::dvec2 turned(glm::dot(offset, along), offset.y * along.x - offset.x * along.y);
      mean += share * turned;
      square += share * turned.y * turned.y;
      if (pile.at(x, y) != 0) stayed += share;
    }
  }
  return {mean.x, std::sqrt(square - mean.y * mean.y), std::abs(glm::degrees(std::atan2(mean.y, mean.x))),
          1 - stayed};
}

// Runs a test once for each model.
struct BothModels {
  int model = GENERATE(1, 2);

  [[nodiscard]] Settings in_model(Settings settings) const {
    sand_of(settings).physics.model = model;
    return settings;
  }
  [[nodiscard]] Settings probe_settings() const { return in_model(sand_probe::settings()); }
  [[nodiscard]] Measured measure(Probe probe) const {
    probe.settings = in_model(probe.settings);
    return measured(probe);
  }
  [[nodiscard]] scenes::Scene random_scene(uint32_t seed, int largest_side) const {
    const scenes::Scene scene = scenes::random_scene(seed, largest_side);
    return model == 1 ? scene : scenes::excavated(scene, seed);
  }
};

}  // namespace

TEST_CASE_METHOD(BothModels, "the ledger balances on every tick") {
  for (uint32_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = random_scene(seed, 120);
    const sand::Physics& physics = sand_of(scene.preset.settings).physics;
    Player player(scene.preset);
    player.queue(scene.gesture);
    while (player.has_queued_touches() || !player.at_rest()) {
      player.run_to(player.tick() + 1);
      const sand::Ledger& ledger = player.bed().ledger();
      REQUIRE(ledger.initial == scenes::mass_of(player.thickness()) + ledger.lost + ledger.spilled);
    }
    if (physics.loss == 1 && !scene.preset.settings.reveal.auto_clear) CHECK(player.bed().ledger().lost == 0);
    if (physics.edges == sand::Edges::kClosed) CHECK(player.bed().ledger().spilled == 0);
  }
}

TEST_CASE_METHOD(BothModels, "sand follows a stroke in any heading") {
  double least = 1e9;
  double most = 0;
  for (int heading = 0; heading < 360; heading += 11) {
    CAPTURE(heading);
    const Measured found = measure({.heading = static_cast<double>(heading)});
    CHECK(found.heading_error < 3);
    least = std::min(least, found.travel);
    most = std::max(most, found.travel);
  }
  CHECK(most / least < 1.08);
}

TEST_CASE_METHOD(BothModels, "a larger theta fans sand wider") {
  std::vector<double> widths;
  for (const double theta : {0, 15, 30, 45, 60}) {
    Probe probe;
    sand_of(probe.settings).physics.theta = theta;
    widths.push_back(measure(probe).width);
    if (widths.size() > 1) CHECK(widths.back() > widths[widths.size() - 2]);
  }
  CHECK(widths.back() >= 1.8 * widths.front());
}

TEST_CASE_METHOD(BothModels, "a larger sigma carries sand farther") {
  std::vector<double> travels;
  for (const double sigma : {2, 3, 5, 8}) {
    Probe probe;
    sand_of(probe.settings).physics.sigma = sigma;
    travels.push_back(measure(probe).travel);
    if (travels.size() > 1) CHECK(travels.back() > travels[travels.size() - 2]);
  }
  CHECK(travels.back() >= 1.5 * travels.front());
}

TEST_CASE_METHOD(BothModels, "more drag stops sand sooner") {
  Probe heavy;
  sand_of(heavy.settings).physics.drag = 0.6;
  CHECK(measure(heavy).travel < 0.9 * measure({}).travel);
}

TEST_CASE_METHOD(BothModels, "a fast stroke throws sand farther than a slow one") {
  CHECK(measure({.speed = 20}).travel >= 1.2 * measure({.speed = 3}).travel);
}

TEST_CASE_METHOD(BothModels, "travel never falls as speed rises to 60 texels a tick") {
  double previous = 0;
  for (int step = -1; step <= 60; ++step) {
    const double speed = step >= 1 ? step : 0.5 + 0.25 * step;
    CAPTURE(speed);
    const double travel = measure({.speed = speed}).travel;
    CHECK(travel >= previous);
    previous = travel;
  }
}

TEST_CASE_METHOD(BothModels, "a careful stroke clears at least half of what a brisk one does") {
  CHECK(measure({.speed = 0.25}).cleared >= 0.5 * measure({}).cleared);

  const auto dug = [&](double speed) {
    Player player({.settings = probe_settings(), .thickness = scenes::bed(kCanvas, 0.4)});
    scenes::swipe(player, {136, 256}, {376, 256}, speed);
    const Grid<uint16_t> sand = player.thickness();
    double depth = 0;
    for (int y = 226; y < 286; ++y)
      depth += 0.4 - static_cast<double>(sand.at(256, y)) / sand::kUnitThickness;
    return depth;
  };
  CHECK(dug(8) > 10);
  CHECK(dug(0.25) >= 0.5 * dug(8));
}

TEST_CASE_METHOD(BothModels, "a lower loss leaves less sand") {
  int64_t previous = INT64_MAX;
  for (const double loss : {1.0, 0.85, 0.6, 0.3, 0.0}) {
    Preset preset{.settings = probe_settings(), .thickness = scenes::disc(kCanvas, {256, 256}, 150, 0.9)};
    sand_of(preset.settings).physics.loss = loss;
    Player player(preset);
    scenes::swipe(player, {196, 256}, {316, 256}, 8);
    const int64_t left = scenes::mass_of(player.thickness());
    CHECK(left < previous);
    previous = left;
  }
}

TEST_CASE_METHOD(BothModels, "loss spares sand that lands on less than the threshold") {
  Preset preset{.settings = probe_settings(), .thickness = scenes::disc(kCanvas, {256, 256}, 20, 0.1)};
  sand_of(preset.settings).physics.loss = 0;
  sand_of(preset.settings).physics.loss_threshold = 0.9;
  Player player(preset);
  scenes::swipe(player, {196, 256}, {316, 256}, 8);
  CHECK(player.bed().ledger().lost == 0);
}

TEST_CASE_METHOD(BothModels, "sand behaves alike at any resolution and shape") {
  const Measured reference = measure({});
  for (const Size canvas : {Size{256, 256}, {1024, 1024}, {2048, 2048}, {512, 900}, {1000, 400}}) {
    for (const double heading : {0, 90}) {
      CAPTURE(canvas.width, canvas.height, heading);
      const Measured found = measure({.heading = heading, .canvas = canvas});
      CHECK(found.travel == Approx(reference.travel).epsilon(0.05));
      CHECK(found.width == Approx(reference.width).epsilon(0.05));
      CHECK(found.cleared == Approx(reference.cleared).epsilon(0.05));
    }
  }
}

TEST_CASE_METHOD(BothModels, "a stroke does the same near opposite corners of the largest canvas") {
  Probe probe{.canvas = {2048, 2048}, .centre = {0.06, 0.08}, .scale = 1};
  sand_of(probe.settings).physics.brush_radius = 0.015;
  const Measured first = measure(probe);
  probe.centre = {0.87, 0.92};
  const Measured second = measure(probe);
  CHECK(second.travel == Approx(first.travel).epsilon(0.03));
  CHECK(second.width == Approx(first.width).epsilon(0.03));
}

TEST_CASE_METHOD(BothModels, "a stroke heaps ridges beside and ahead of it") {
  Player player({.settings = probe_settings(), .thickness = scenes::bed(kCanvas, 0.3)});
  scenes::swipe(player, {196, 256}, {316, 256}, 8);
  const Grid<uint16_t> sand = player.thickness();
  CHECK(thickest(sand, {196, 150, 316, 226}) > 0.4);
  CHECK(thickest(sand, {196, 286, 316, 362}) > 0.4);
  CHECK(thickest(sand, {316, 241, 450, 271}) > 0.4);
}

TEST_CASE_METHOD(BothModels, "one pass lifts only its bite") {
  Preset preset{.settings = probe_settings(), .thickness = scenes::bed(kCanvas, 1)};
  sand_of(preset.settings).physics.bite = 0.2;
  for (const double speed : {0.5, 8.0, 60.0}) {
    Player player(preset);
    scenes::swipe(player, {196, 256}, {316, 256}, speed);
    const double left = thinnest(player.thickness(), Rect::of(kCanvas));
    CHECK(left >= 0.6);
    CHECK(left < 0.85);
  }
}

TEST_CASE("a lower angle of repose lets a trench's walls slide further") {
  const auto steepest = [](double repose) {
    Preset preset{.settings = {sand::Parameters{.physics = {.loss = 0, .bite = 4, .repose = repose}}},
                  .thickness = scenes::bed(kCanvas, 1)};
    Player player(preset);
    scenes::swipe(player, {100, 256}, {412, 256}, 8);
    const Grid<uint16_t> sand = player.thickness();
    int step = 0;
    for (int y = 256; y < 302; ++y) step = std::max(step, sand.at(256, y + 1) - sand.at(256, y));
    return step;
  };
  CHECK(2 * steepest(25) < steepest(90));
}

TEST_CASE_METHOD(BothModels, "an untouched pile stays exactly as painted however steep") {
  ThicknessMap cliffs = scenes::disc(kCanvas, {400, 100}, 60, 1);
  for (int x = 0; x < 200; ++x) cliffs.at(x, 400) = 65535;
  Player player({.settings = probe_settings(), .thickness = cliffs});
  const Grid<uint16_t> painted = player.thickness();
  const uint64_t hash = player.hash();
  player.run_to(1000);
  CHECK(player.hash() == hash);
  CHECK(player.revision() == 0);

  scenes::swipe(player, {100, 370}, {100, 430}, 4);
  const Grid<uint16_t> after = player.thickness();
  CHECK(after != painted);
  for (int y = 0; y < 200; ++y) CHECK(std::equal(&after.at(0, y), &after.at(0, y) + 512, &painted.at(0, y)));
}

TEST_CASE_METHOD(BothModels, "sand rests exactly within 120 ticks of the last touch") {
  std::vector<scenes::Scene> cases;
  for (uint32_t seed = 100; seed < 160; ++seed) cases.push_back(random_scene(seed, 200));
  cases.push_back({{.settings = {sand::Parameters{.physics = {.loss = 1,
                                                              .sigma = 16,
                                                              .bite = 4,
                                                              .drag = 0.08,
                                                              .repose = 5,
                                                              .edges = sand::Edges::kClosed}}},
                    .thickness = scenes::bed(kCanvas, 1)},
                   scenes::stroke(kCanvas, {0, 0}, {500, 500}, 200)});
  for (scenes::Scene& scene : cases) {
    scene.preset.settings = in_model(scene.preset.settings);
    scene.preset.settings.reveal.auto_clear = false;
    Player player(scene.preset);
    player.queue(scene.gesture);
    player.run_to_rest();
    CHECK(player.tick() <= tick_at(scene.gesture.back().micros) + 120);
    const uint64_t hash = player.hash();
    player.run_to(player.tick() + 500);
    CHECK(player.hash() == hash);
  }
}

TEST_CASE_METHOD(BothModels, "a thin film brushes to exactly zero") {
  for (const double speed : {0.25, 3.0, 8.0, 20.0}) {
    for (const double loss : {1.0, 0.6}) {
      CAPTURE(speed, loss);
      Preset preset{.settings = probe_settings(), .thickness = scenes::bed(kCanvas, 0.02)};
      sand_of(preset.settings).physics.loss = loss;
      Player player(preset);
      const Rect path{200, 246, 300, 266};
      scenes::swipe(player, {156, 256}, {356, 256}, speed);
      CHECK(thickest(player.thickness(), path) < 0.002);
      // A fast stroke sheds a last unit or two behind it, which a gentler one takes.
      for (int pass = 0; pass < 2; ++pass)
        scenes::swipe(player, {156, 256}, {356, 256}, std::min(speed, 8.0));
      CHECK(thickest(player.thickness(), path) == 0);
    }
  }
}

TEST_CASE("the relic takes 6 to 10 aimed swipes") {
  const Preset relic = scenes::library_preset("relic");
  for (const double speed : {6, 12, 20}) {
    CAPTURE(speed);
    Player player(relic);
    CHECK(player.reveal().progress() == 0);
    const int swipes = scenes::dig_out(player, relic, speed, 30);
    CHECK(swipes >= 6);
    CHECK(swipes <= 10);
  }
}

TEST_CASE_METHOD(BothModels, "sand falls off open edges and heaps against closed ones") {
  Preset preset{.settings = probe_settings(), .thickness = scenes::bed({200, 200}, 0.5)};
  for (const glm::dvec2 out : {glm::dvec2(220, 100), {-20, 100}, {100, 220}, {100, -20}}) {
    sand_of(preset.settings).physics.edges = sand::Edges::kOpen;
    Player open(preset);
    scenes::swipe(open, {100, 100}, out, 4);
    CHECK(open.bed().ledger().spilled > 0);

    sand_of(preset.settings).physics.edges = sand::Edges::kClosed;
    Player closed(preset);
    scenes::swipe(closed, {100, 100}, out, 4);
    CHECK(scenes::mass_of(closed.thickness()) == closed.bed().ledger().initial);
  }
}

TEST_CASE_METHOD(BothModels, "no sand vanishes when a heap reaches the top of its range") {
  const Size canvas{96, 96};
  Player player({.settings = {sand::Parameters{.physics = {.theta = 0,
                                                           .loss = 1,
                                                           .sigma = 16,
                                                           .bite = 4,
                                                           .repose = 90,
                                                           .edges = sand::Edges::kClosed,
                                                           .brush_radius = 0.5,
                                                           .model = model}}},
                 .thickness = scenes::bed(canvas, 1)});
  for (int pass = 0; pass < 4; ++pass) scenes::swipe(player, {-40, -40}, {90, 90}, 3);
  CHECK(thickest(player.thickness(), Rect::of(canvas)) > 7.99);
  CHECK(scenes::mass_of(player.thickness()) == player.bed().ledger().initial);
}
