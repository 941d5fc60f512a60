// What silt must do. docs/silt.md has the table.
#include "sim/water/silt/silt.hpp"

#include "app/runtime/sand/laying.hpp"
#include "app/tuning/feel/study.hpp"
#include "sim/water/cost.hpp"
#include "tests/scenes/silt.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::water;

namespace {

constexpr int64_t kSecond = kTicksPerSecond;

Physics& physics_of(Preset& preset) { return water_of(preset.settings).physics; }

// The shipped pool's water and settings, over a level bed with nothing in it.
Preset level_riverbed() {
  Preset preset{.settings = scenes::library_preset("riverbed").settings,
                .thickness = scenes::bed({256, 256}, 0.5)};
  preset.settings.reveal.auto_clear = false;
  return preset;
}

Preset either_pool() { return GENERATE(true, false) ? level_riverbed() : scenes::silted_pool(256); }

// Across the middle, at this many canvases a second, and then until the silt has settled.
Grid<uint16_t> after_stroke(const Preset& preset, double speed) {
  Player player(preset);
  scenes::swipe(player, {38, 128}, {218, 128}, speed * 256 / kSecond);
  player.run_to(player.tick() + 10 * kSecond);
  return player.thickness();
}

// What the texels of `part` have lost, leaving out those that have gained.
double cleared(const Preset& preset, const Grid<uint16_t>& after, const Rect& part = {0, 0, 256, 256}) {
  const Grid<uint16_t> before = Player(preset).thickness();
  double sum = 0;
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) sum += std::max(before.at(x, y) - after.at(x, y), 0);
  }
  return sum;
}

}  // namespace

TEST_CASE("silt's ledger is exact on every tick") {
  sand::Ledger all;
  for (uint32_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Player player(scenes::random_silt(seed));
    player.queue(scenes::circling(1, 0.35));
    if (seed % 4 == 0) player.touch(make_skip(1.2));
    int64_t most_suspended = 0;
    for (int64_t tick = 0; tick <= 130; ++tick) {
      player.run_to(tick);
      const sand::Ledger& ledger = player.bed().ledger();
      const int64_t suspended = player.bed().suspended();
      REQUIRE(ledger.initial ==
              scenes::mass_of(player.thickness()) + suspended + ledger.lost + ledger.spilled);
      REQUIRE(std::min({suspended, ledger.lost, ledger.spilled}) >= 0);
      most_suspended = std::max(most_suspended, suspended);
    }
    CHECK(most_suspended > 0);
    // Saving counts every load afresh, and loading refuses a sum that is wrong.
    player.load(player.save());
    all.lost += player.bed().ledger().lost;
    all.spilled += player.bed().ledger().spilled;
  }
  CHECK(all.lost > 0);
  CHECK(all.spilled > 0);
}

TEST_CASE("untouched silt stays as it was painted and its tank comes to rest") {
  const std::string name = GENERATE("riverbed", "panning", "rinse", "");
  CAPTURE(name);
  Player player(name.empty() ? scenes::silted_pool() : scenes::library_preset(name));
  const Grid<uint16_t> painted = player.thickness();
  player.run_to(5 * kSecond);
  CHECK(player.at_rest());
  CHECK(player.thickness() == painted);
  CHECK(player.reveal().progress() == 0);
  const int64_t steps = player.liquid().particle_steps();
  CHECK(player.run_to(3600 * kSecond) == 0);
  CHECK(player.liquid().particle_steps() == steps);
}

TEST_CASE("a stir at three times the speed clears twice the silt and a very slow one none") {
  const Preset preset = either_pool();
  for (const double speed : {0.4, 0.7}) {
    CAPTURE(speed);
    const double slow = cleared(preset, after_stroke(preset, speed));
    const double fast = cleared(preset, after_stroke(preset, 3 * speed));
    CHECK(fast > 0);
    CHECK(fast >= 2 * slow);
  }
  CHECK(cleared(preset, after_stroke(preset, 0.1)) == 0);
}

TEST_CASE("a stroke clears three times as much silt under its path as two finger widths away") {
  Preset preset = either_pool();
  const auto radius = static_cast<int>(256 * physics_of(preset).brush_radius);
  Player player(preset);
  scenes::swipe(player, {38, radius + 4}, {218, radius + 4}, 8);
  player.run_to(10 * kSecond);
  const auto in_band = [&](int middle) {
    return cleared(preset, player.thickness(), {38, middle - radius, 218, middle + radius});
  };
  CHECK(in_band(radius + 4) > 0.005 * sand::kUnitThickness * 180 * 2 * radius);
  CHECK(in_band(radius + 4) >= 3 * in_band(5 * radius + 4));
}

TEST_CASE("silt settles within ten seconds and mostly away from where it was lifted") {
  Preset preset = either_pool();
  physics_of(preset).silt.loss = 1;
  Player player(preset);
  const Grid<uint16_t> painted = player.thickness();
  const Gesture stroke = scenes::stroke({256, 256}, {38, 128}, {218, 128}, 8);
  player.queue(stroke);
  Grid<uint16_t> lowest = painted;
  int64_t most_suspended = 0;
  for (int64_t tick = 1; tick <= tick_at(stroke.back().micros) + 10 * kSecond; ++tick) {
    player.run_to(tick);
    most_suspended = std::max(most_suspended, player.bed().suspended());
    if (player.bed().suspended() == 0) continue;
    const Grid<uint16_t> now = player.thickness();
    std::ranges::transform(lowest.values(), now.values(), lowest.values().begin(), std::ranges::min);
  }
  CHECK(most_suspended > 0);
  CHECK(20 * player.bed().suspended() < most_suspended);
  CHECK(player.bed().ledger().lost == 0);
  // What a texel has not got back has landed on others.
  CHECK(cleared(preset, player.thickness()) > 0.5 * cleared(preset, lowest));
  CHECK(player.at_rest());
}

TEST_CASE("a running jet keeps its particles bounded and its water clears") {
  Preset preset = scenes::silted_pool();
  Physics& physics = physics_of(preset);
  physics.emitters = {{.at = {0.06, 0.07, 0.12}, .radius = 0.015, .endless = true}};
  physics.silt.loss = 1;
  if (GENERATE(true, false)) {
    physics.drains = {{.at = {0.2, 0, 0.12}, .radius = 0.03}};
  } else {
    physics.overflow = 0.03;
  }
  Player player(preset);
  std::array<size_t, 2> most_particles{};
  int64_t most_suspended = 0;
  for (int64_t tick = 1; tick < 30 * kSecond; ++tick) {
    player.run_to(tick);
    size_t& most = most_particles[tick < 15 * kSecond ? 0 : 1];
    most = std::max(most, player.liquid().particles().size());
    most_suspended = std::max(most_suspended, player.bed().suspended());
  }
  // It has poured 6,000.
  CHECK(most_particles[0] < 1000);
  CHECK(most_particles[1] < most_particles[0] * 11 / 10);
  CHECK(player.liquid().mean_speed() > 0.02);
  CHECK(player.bed().ledger().spilled > most_suspended / 2);
  CHECK(5 * player.bed().suspended() < most_suspended);
}

TEST_CASE("halving the silt's texels changes the time to complete by under 15%") {
  const auto seconds_on = [](int texels) {
    JobControl control{.threads = 2};
    const std::vector<feel::Dig> digs =
        dig_all(scenes::silted_pool(texels), feel::players(feel::Style::kTypical, 1, 21), control);
    return spread_of(digs, feel::Milestone::kComplete, feel::Unit::kSeconds).median;
  };
  const double fine = seconds_on(256);
  REQUIRE(std::isfinite(fine));
  CHECK(std::abs(seconds_on(128) / fine - 1) < 0.15);
}

TEST_CASE("nine in ten simulated players complete each shipped tank of silt") {
  const std::string name = GENERATE("riverbed", "panning", "rinse");
  CAPTURE(name);
  JobControl control{.threads = 2};
  const feel::Study study = feel::study(scenes::library_preset(name), control, feel::kUsualSeed, 7);
  CHECK(study.finished() >= 0.9);
  CHECK(cautions(water_of(scenes::library_preset(name).settings).physics).empty());
  const double seconds =
      spread_of(study.of(feel::Style::kTypical), feel::Milestone::kComplete, feel::Unit::kSeconds).median;
  CHECK(seconds > 3);
  CHECK(seconds < 9);
}

TEST_CASE("water moves the same with and without silt") {
  for (uint32_t seed = 30; seed < 36; ++seed) {
    const Preset silted = scenes::random_silt(seed);
    Preset plain{.settings = {.medium = silted.settings.medium}};
    physics_of(plain).silted = false;
    const auto places = [](const Preset& preset) {
      Player player(preset);
      player.queue(scenes::circling(1));
      player.run_to(70);
      const Particles particles = player.liquid().particles();
      return std::vector(particles.x.begin(), particles.x.end());
    };
    CHECK(places(silted) == places(plain));
  }
}

TEST_CASE("a prize does not show through muddy water") {
  Preset preset = scenes::silted_pool();
  physics_of(preset).silt = {.bite = 40, .loss = 0, .settling = 0.3, .capacity = 20};
  const auto progress_with = [&](double hiding, int64_t tick) {
    physics_of(preset).silt.hiding = hiding;
    Player player(preset);
    player.queue(scenes::circling(1, 0.13, 3));
    player.run_to(tick);
    return player.reveal().progress();
  };
  CHECK(progress_with(4, 70) > 0.9);
  CHECK(progress_with(0.05, 70) < 0.05);
  CHECK(progress_with(0.05, 20 * kSecond) > 0.9);
}

TEST_CASE("silt has the same bits with any vectors and threads") {
  Preset preset = scenes::random_silt(4);
  const Physics& physics = physics_of(preset);
  const auto terrain = std::make_shared<const sand::Terrain>(sand::site_of(preset), ground_of(physics));
  for (const BedKernels* kernels : available_bed_kernels()) {
    for (const int threads : {1, 3}) {
      CAPTURE(kernels->target.name, threads);
      Simulation water(physics, threads);
      Silt silt(terrain, preset.prizes, physics, preset.settings.reveal, kernels);
      silt.restart(water);
      for (int tick = 0; tick < 90; ++tick) {
        const Sweep sweep{{10'000 + 500 * tick, 30'000}, {10'500 + 500 * tick, 30'000}};
        water.step({&sweep, 1}, {});
        silt.step(water, false);
      }
      StateHash hash;
      silt.add_to(hash);
      CHECK(silt.suspension().mass() > 0);
      CHECK(hash.value() == 0xE5DDFE79BA65DDDEULL);
    }
  }
}
