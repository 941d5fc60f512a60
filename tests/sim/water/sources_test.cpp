// How water enters and leaves a tank, and what a finger does where it does not stir.
#include <numbers>

#include "tests/sim/water/tanks.hpp"

using namespace sandsweep;
using namespace sandsweep::water;
using namespace sandsweep::water::tanks;

TEST_CASE("with exact flow a nozzle of any radius pours its area times its speed") {
  Dice dice(17);
  for (const double radius : {0.002, 0.005, 0.008, 0.01, 0.013, 0.018, 0.02, 0.026, 0.03, 0.045, 0.07}) {
    const double speed = dice.between(0.8, 2);
    const double heading = dice.between(-180, 180);
    const double per_second = std::numbers::pi * radius * radius * speed / std::pow(0.02, 3);
    const double seconds = std::max(60 / per_second, 0.4);
    Physics physics{
        .stepping = Stepping::kFast,
        .exact_flow = true,
        .tank = {0.8, 0.5, 0.8},
        .emitters = {
            {.at = {0.4, 0.35, 0.4}, .heading = heading, .radius = radius, .speed = speed, .stop = seconds}}};
    CAPTURE(radius, speed);
    Simulation simulation(physics);
    run(simulation, static_cast<int>(seconds * kTicksPerSecond) + 2);
    CHECK(std::abs(static_cast<double>(simulation.particles().size()) / (per_second * seconds) - 1) < 0.05);
    CHECK_THAT(all_cautions(physics), !says("pours"));
    physics.exact_flow = false;
    if (radius < 0.009) CHECK_THAT(all_cautions(physics), says("pours"));
  }
}

TEST_CASE("a drain empties a tank and a rim holds it to its height") {
  Physics physics = each_stepping(filled({0.16, 0.16, 0.16}, 0.1));
  const size_t full = Simulation(physics).particles().size();
  SECTION("a drain") {
    physics.drains = {{.at = {0.08, 0, 0.08}, .radius = 0.03}};
    Simulation simulation(physics);
    run_to_rest(simulation, 1800);
    CHECK(simulation.particles().size() < full / 4);
  }
  SECTION("a rim") {
    physics.overflow = 0.06;
    Simulation simulation(physics);
    run_to_rest(simulation, 1800);
    CHECK(greatest(simulation.particles().y) < 0.07);
    CHECK(simulation.particles().size() > full / 2);
  }
}

TEST_CASE("an endless emitter tops a tank up and then lets it rest") {
  Physics physics = filled({0.16, 0.16, 0.16}, 0.04);
  physics.max_particles = 200;
  physics.emitters = {{.at = {0.08, 0.1, 0.08}, .radius = 0.015, .stop = 0.1, .endless = true}};
  Simulation simulation(physics);
  run_to_rest(simulation, 1800);
  CHECK(simulation.particles().size() == 200);
}

TEST_CASE("the jet in the hand runs only under a finger and lands there") {
  Dice dice(3);
  for (int trial = 0; trial < 6; ++trial) {
    const Physics physics{.spacing = 0.01,
                          .stepping = Stepping::kFast,
                          .tank = {0.5, 0.08, 0.5},
                          .control = Control::kJet,
                          .jet = {.heading = dice.between(-180, 180), .pitch = dice.between(-90, -35)}};
    const Vec3 aim = Vec3{0.15, 0, 0.15} + dice.inside({0.2, 0, 0.2});
    const Sweep finger{at(aim.x / 0.5, aim.z / 0.5), at(aim.x / 0.5, aim.z / 0.5)};
    Simulation simulation(physics);
    run(simulation, 30);
    CHECK(simulation.particles().size() == 0);
    while (simulation.tick() < 90 &&
           std::ranges::none_of(simulation.particles().y, [](float y) { return y < 0.01; }))
      simulation.step({&finger, 1}, {});
    const Particles particles = simulation.particles();
    REQUIRE(particles.size() > 0);
    const auto lowest = static_cast<size_t>(std::ranges::min_element(particles.y) - particles.y.begin());
    CHECK(length(position(particles, lowest) - aim) < 0.04);
    const size_t poured = particles.size();
    run(simulation, 30);
    CHECK(simulation.particles().size() == poured);
  }
}

TEST_CASE("a finger that tips the tank and a sloping floor each move water as a tilt does") {
  Physics physics = filled({0.2, 0.2, 0.2}, 0.06);
  Simulation tilted(physics);
  run(tilted, 90, at(0, 0.25));
  const double wanted = mean(tilted.particles().z);
  REQUIRE(wanted > 0.107);

  physics.control = Control::kTilt;
  physics.brush_tilt = 0.25;
  Simulation tipped(physics);
  const Sweep finger{at(0.5, 1), at(0.5, 1)};
  while (tipped.tick() < 90) tipped.step({&finger, 1}, {});
  CHECK(std::abs(mean(tipped.particles().z) - wanted) < 0.002);

  physics.slope = 0.25;
  Simulation sloping(physics);
  run(sloping, 90);
  CHECK(std::abs(mean(sloping.particles().z) - wanted) < 0.002);
}
