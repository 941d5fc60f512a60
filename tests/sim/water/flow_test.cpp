// How water moves, against theory and experiment.
#include <numbers>

#include "app/examples/surge_front.hpp"
#include "sim/water/sph/rules.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/sim/water/tanks.hpp"

namespace sandsweep::water {
namespace {

using namespace tanks;
using Catch::Matchers::StartsWith;
using std::numbers::pi;

Physics shipped(const std::string& name) { return water_of(scenes::library_preset(name).settings).physics; }

bool finite_and_in_tank(const Simulation& simulation) {
  const Particles particles = simulation.particles();
  for (size_t i = 0; i < particles.size(); ++i) {
    const Vec3 near = position(particles, i);
    const Vec3 far = simulation.physics().tank - near;
    if (!std::isfinite(length(near) + length(velocity(particles, i)) + particles.density[i]) ||
        std::min({near.x, near.y, near.z, far.x, far.y, far.z}) <= 0)
      return false;
  }
  return true;
}

TEST_CASE("a free blob keeps its momentum to rounding") {
  Simulation simulation(each_stepping({.viscosity = 2,
                                       .surface_tension = 0.5,
                                       .gravity = 0,
                                       .tank = {2, 2, 2},
                                       .volumes = {{{1, 1, 1}, {0.2, 0.12, 0.16}}}}));
  Dice dice(2);
  rearrange(simulation, [&](size_t, Vec3&, Vec3& speed) {
    speed = dice.inside({0.6, 0.5, 0.4}) - Vec3{0.2, 0.3, 0.2};
  });
  const auto drift = [&] {
    const Particles particles = simulation.particles();
    return Vec3{mean(particles.vx), mean(particles.vy), mean(particles.vz)};
  };
  const Vec3 before = drift();
  const double lively = rms_speed(simulation.particles());
  run(simulation, 90);
  CHECK(length(drift() - before) < 1e-6 * length(before));
  CHECK(rms_speed(simulation.particles()) < 0.7 * lively);
}

TEST_CASE("the dam break's front follows both experiments") {
  const Physics physics = each_stepping(shipped("dam-break"));
  const Volume column = physics.volumes.at(0);
  CHECK(column.at.x == Approx(column.size.x / 2));
  CHECK(column.size.y == Approx(2 * column.size.x));
  CHECK(physics.tank.x >= 4 * column.size.x);
  CHECK(physics.gravity == 9.81);
  CHECK(cost_of(physics).particles >= 3'000);
  CHECK(cost_of(physics).particles <= 20'000);

  const std::vector<examples::Front> simulated = examples::simulate_front(physics);
  for (const examples::FrontError error : {examples::error_of(simulated, examples::kKoshizukaOka),
                                           examples::error_of(simulated, examples::kMartinMoyce)}) {
    CHECK(error.mean < 0.1);
    CHECK(error.worst < 0.2);
  }
}

TEST_CASE("a still tank comes to rest at hydrostatic pressure and barely compressed") {
  const double depth = GENERATE(0.16, 0.3);
  const Physics physics = each_stepping(filled({0.2, 0.4, 0.2}, depth));
  Simulation simulation(physics);
  run_to_rest(simulation, 6 * kTicksPerSecond);
  const Particles particles = simulation.particles();
  CHECK(rms_speed(particles) == 0);
  CHECK(mean(particles.density) < 1.03 * kRestDensity);
  const double surface = 2 * mean(particles.y);
  CHECK(surface == Approx(depth).epsilon(0.05));

  for (int quarter = 0; quarter < 4; ++quarter) {
    double pressure = 0;
    double hydrostatic = 0;
    for (size_t i = 0; i < particles.size(); ++i) {
      if (static_cast<int>(4 * particles.y[i] / surface) != quarter) continue;
      pressure += pressure_of(physics, particles.density[i]);
      hydrostatic += kRestDensity * physics.gravity * (surface - particles.y[i]);
    }
    CAPTURE(depth, quarter);
    CHECK(pressure == Approx(hydrostatic).epsilon(0.1));
  }
}

TEST_CASE("still water stays still without the settling drag") {
  Physics physics = each_stepping(filled({0.2, 0.3, 0.2}, 0.16));
  physics.settling = 0;
  Simulation simulation(physics);
  run(simulation, 5 * kTicksPerSecond);
  CHECK(rms_speed(simulation.particles()) < 0.01);
}

TEST_CASE("a stiff film does not rattle on the floor") {
  Physics physics = each_stepping(filled({0.7, 0.4, 0.7}, 0.1));
  physics.spacing = 0.1;
  physics.stiffness = 2000;
  physics.gravity = 30;
  physics.settling = 0;
  Simulation simulation(physics);
  run(simulation, 20, at(0.6, 0.3));
  run(simulation, 8 * kTicksPerSecond);
  CHECK(rms_speed(simulation.particles()) < 0.05);
}

TEST_CASE("an emitter pours its flow between its start and its stop and in its direction") {
  const Emitter emitter{
      .at = {1, 1, 1}, .heading = 120, .pitch = 30, .radius = 0.06, .speed = 0.8, .start = 1, .stop = 1.5};
  Simulation simulation(
      each_stepping({.surface_tension = 0, .gravity = 0, .tank = {2, 2, 2}, .emitters = {emitter}}));
  while (simulation.tick() < 60) {
    REQUIRE_FALSE(simulation.at_rest());
    simulation.step({}, {});
  }
  CHECK(simulation.particles().size() == 0);
  run(simulation, 30);
  const size_t poured = simulation.particles().size();
  CHECK(static_cast<double>(poured) * std::pow(0.02, 3) ==
        Approx(pi * 0.06 * 0.06 * 0.8 * 0.5).epsilon(0.15));
  CHECK(static_cast<int>(poured) == cost_of(simulation.physics()).particles);
  run(simulation, 5);
  const Particles particles = simulation.particles();
  CHECK(particles.size() == poured);
  const Vec3 direction{-0.5 * std::sqrt(0.75), 0.5, 0.75};
  CHECK(length(Vec3{mean(particles.vx), mean(particles.vy), mean(particles.vz)} - direction * 0.8) < 0.01);
}

TEST_CASE("an emitter works from a wall's face and from under water") {
  Physics physics = each_stepping(filled({0.2, 0.3, 0.2}, 0.12));
  physics.emitters = {{.at = {0, GENERATE(0.05, 0.22), 0.1}, .pitch = 0, .stop = 0.5}};
  CHECK(all_cautions(physics).empty());
  Simulation simulation(physics);
  const size_t before = simulation.particles().size();
  run(simulation, 30);
  CHECK(simulation.particles().size() > before + 150);
  CHECK(greatest(simulation.particles().density) < 1.25 * kRestDensity);
}

TEST_CASE("tilted water settles square to gravity") {
  Simulation simulation(each_stepping(filled({0.3, 0.25, 0.1}, 0.1)));
  run_to_rest(simulation, 900, at(0.3, 0));
  // A surface of slope s moves the centre of a tank of length l and depth d by s·l²/(12d).
  const double slope = 0.3 / std::sqrt(1 - 0.3 * 0.3);
  CHECK(mean(simulation.particles().x) - 0.15 == Approx(slope * 0.3 * 0.3 / (12 * 0.1)).epsilon(0.12));
}

TEST_CASE("a finger drags the water near it and dents it") {
  Physics physics = each_stepping(filled({0.4, 0.15, 0.3}, 0.06));
  physics.brush_radius = 0.15;
  Simulation simulation(physics);
  const auto near = [&](Vec3 place, double radius) {
    const Particles particles = simulation.particles();
    std::pair<int, Vec3> found;
    for (size_t i = 0; i < particles.size(); ++i) {
      if (std::hypot(particles.x[i] - place.x, particles.z[i] - place.z) < radius)
        found = {found.first + 1, found.second + velocity(particles, i)};
    }
    return std::pair{found.first, found.second * (1.0 / std::max(found.first, 1))};
  };
  const int undisturbed = near({0.1, 0, 0.09}, 0.03).first;
  const Sweep press{at(0.25, 0.3), at(0.25, 0.3)};
  for (int tick = 0; tick < 40; ++tick) simulation.step({&press, 1}, {});
  CHECK(near({0.1, 0, 0.09}, 0.03).first < 0.8 * undisturbed);

  for (int tick = 0; tick < 12; ++tick) {
    const Sweep sweep{at(0.25 + 0.02 * tick, 0.3), at(0.27 + 0.02 * tick, 0.3)};  // At 0.48 m/s.
    simulation.step({&sweep, 1}, {});
  }
  CHECK(near({0.196, 0, 0.09}, 0.04).second.x > 0.25);
  CHECK(length(near({0.36, 0, 0.27}, 0.04).second) < 0.05);
}

TEST_CASE("obstacles keep water out and the thinnest holds it back") {
  Physics physics = each_stepping({.tank = {0.4, 0.3, 0.14}, .volumes = {box({}, {0.1, 0.2, 0.14})}});
  physics.obstacles = {{.at = {0.17, 0.05, 0.07}, .radius = 0.04},
                       {.shape = Shape::kBox, .at = {0.3, 0.15, 0.07}, .size = {0.005, 0.4, 0.3}}};
  Simulation simulation(physics);
  double nearest = 1;
  for (int tick = 0; tick < 90; ++tick) {
    simulation.step({}, at(tick > 45 ? 1 : 0, 0));
    const Particles particles = simulation.particles();
    for (size_t i = 0; i < particles.size(); ++i)
      nearest = std::min(nearest, distance_to_obstacles(physics, position(particles, i)));
  }
  CHECK(nearest > 0);
  CHECK(nearest < 0.5 * physics.spacing);
  CHECK(greatest(simulation.particles().x) < 0.3);
}

TEST_CASE("spray at the speed limit never enters an obstacle") {
  // The barrier is thin, and stands just off the floor, so that its underside is a way through.
  Physics physics = each_stepping({.tank = {0.4, 0.3, 0.2}, .volumes = {box({}, {0.1, 0.06, 0.2})}});
  physics.obstacles = {{.shape = Shape::kBox, .at = {0.3, 0.206, 0.1}, .size = {0.005, 0.4, 0.3}}};
  Simulation simulation(physics);
  Dice dice(6);
  const double limit = rules_for(physics).speed_limit;
  rearrange(simulation, [&](size_t, Vec3& place, Vec3& speed) {
    place = Vec3{0.01, 0.008, 0.01} + dice.inside({0.27, 0.28, 0.18});
    speed = {limit, 0, 0};
  });
  run(simulation, 10);
  CHECK(greatest(simulation.particles().x) < 0.2975);
}

TEST_CASE("a nozzle that all but touches a thin obstacle pours nothing through it") {
  Physics physics = each_stepping(
      {.gravity = 0, .emitters = {{.at = {0.186, 0.15, 0.15}, .pitch = 0, .speed = 5, .stop = 0.1}}});
  physics.obstacles = {{.shape = Shape::kBox, .at = {0.2, 0.15, 0.15}, .size = {0.005, 0.4, 0.4}}};
  Simulation simulation(physics);
  run(simulation, 8);
  REQUIRE(simulation.particles().size() > 0);
  CHECK(greatest(simulation.particles().x) < 0.1975);
}

TEST_CASE("a thick film runs down a slope at the speed that its viscosity gives") {
  Physics physics = each_stepping(filled({0.8, 0.1, 0.2}, 0.04));
  physics.spacing = 0.01;
  physics.stiffness = 20;
  physics.viscosity = 40;
  physics.settling = 0;
  Simulation simulation(physics);
  run(simulation, 12, at(0.2, 0));
  const Particles particles = simulation.particles();
  std::vector<float> midstream;
  for (size_t i = 0; i < particles.size(); ++i) {
    if (std::abs(particles.x[i] - 0.4) < 0.1 && std::abs(particles.z[i] - 0.1) < 0.03)
      midstream.push_back(particles.vx[i]);
  }
  // Nusselt's mean speed, ρ·g·sin θ·d²/(3μ).
  CHECK(mean(midstream) == Approx(kRestDensity * 9.81 * 0.2 * 0.04 * 0.04 / (3 * 40)).epsilon(0.25));
}

TEST_CASE("surface tension pulls a weightless slab toward a ball") {
  Physics physics = each_stepping({.spacing = 0.005,
                                   .stiffness = 10,
                                   .gravity = 0,
                                   .tank = {0.2, 0.2, 0.2},
                                   .volumes = {{{0.1, 0.1, 0.1}, {0.06, 0.02, 0.02}}}});
  const auto widest = [&](double tension) {
    physics.surface_tension = tension;
    Simulation simulation(physics);
    run(simulation, 60);
    return greatest(simulation.particles().x) - 0.1;
  };
  CHECK(widest(0) >= 0.0275);
  CHECK(widest(0.07) < 0.023);  // The ball's radius is 0.018.
}

TEST_CASE("volumes that overlap share their particles") {
  Physics physics{
      .volumes = {box({}, {0.2, 0.1, 0.2}), box({}, {0.2, 0.1, 0.2}), box({0.101, 0, 0}, {0.3, 0.1, 0.2})}};
  const Simulation simulation(physics);
  CHECK(simulation.particles().size() == 15 * 5 * 10);
  CHECK(cost_of(physics).particles == 15 * 5 * 10);
  CHECK(greatest(simulation.particles().density) < 1.02 * kRestDensity);
}

TEST_CASE("coincident and overlapping particles give a finite result") {
  Simulation simulation(each_stepping(filled({0.2, 0.2, 0.16}, 0.1)));
  const double scatter = GENERATE(0.0, 1e-7, 0.01);
  Dice dice(4);
  rearrange(simulation, [&](size_t, Vec3& place, Vec3&) {
    place = Vec3{0.1, 0.1, 0.1} + dice.inside({scatter, scatter, scatter});
  });
  run(simulation, 20);
  CHECK(finite_and_in_tank(simulation));
  if (scatter > 0) CHECK(greatest(simulation.particles().density) < 1.5 * kRestDensity);
}

TEST_CASE("a violent stir loses no water and dies down") {
  Physics physics = each_stepping(busy_scene());
  physics.brush_radius = GENERATE(0.005, 0.5);
  Simulation simulation(physics);
  Dice dice(5);
  for (int tick = 0; tick < 60; ++tick) {
    const double range = tick % 3 == 0 ? kMaxTouchOffset : 0.6;
    const auto anywhere = [&] {
      return at(0.5 + dice.between(-range, range), 0.5 + dice.between(-range, range));
    };
    std::vector<Sweep> sweeps(kMaxSweeps + 4);
    for (Sweep& sweep : sweeps) sweep = {anywhere(), anywhere(), tick % 2 == 0 ? kFullPressure : INT32_MAX};
    simulation.step(sweeps, anywhere());
    REQUIRE(finite_and_in_tank(simulation));
  }
  run_to_rest(simulation, 600);
  CHECK(greatest(simulation.particles().y) < 0.16);
}

TEST_CASE("an emitter in a wall or an obstacle is reported and pours nothing") {
  Physics physics{.emitters = {{.at = {0.2, 0.1, 0.15}, .stop = 0.2}}};
  SECTION("wall") { physics.emitters[0].at.x = 0.5; }
  SECTION("obstacle") { physics.obstacles = {{.at = {0.2, 0.1, 0.15}, .radius = 0.06}}; }
  CHECK_THAT(all_cautions(physics), StartsWith("emitters.0: it is inside a wall or an obstacle"));
  Simulation simulation(physics);
  run_to_rest(simulation, 20);
  CHECK(simulation.particles().size() == 0);
}

TEST_CASE("emitters stop at the particle limit and cannot pump up a full tank") {
  Physics physics =
      each_stepping({.tank = {0.12, 0.12, 0.12},
                     .emitters = {{.at = {0.06, 0.1, 0.06}, .pitch = -90, .speed = 3, .stop = 2}}});
  SECTION("the limit") {
    physics.max_particles = 100;
    CHECK_THAT(all_cautions(physics), StartsWith("water.max_particles: the emitters stop early, at 100"));
    Simulation simulation(physics);
    run(simulation, 30);
    CHECK(simulation.particles().size() == 100);
  }
  SECTION("a tank that is half solid") {
    physics.obstacles = {{.shape = Shape::kBox, .at = {0.06, 0, 0.06}, .size = {0.2, 0.12, 0.2}}};
    CHECK_THAT(all_cautions(physics), StartsWith("emitters: they stop early"));
    Simulation simulation(physics);
    run(simulation, 120);
    CHECK(mean(simulation.particles().density) < 1.3 * kRestDensity);
  }
}

Physics random_scene(Dice& dice) {
  Physics physics{.viscosity = dice.extreme(0.001, 200),
                  .surface_tension = dice.extreme(0, 2),
                  .spacing = dice.extreme(0.004, 0.1),
                  .stiffness = dice.extreme(10, 2000),
                  .gravity = dice.extreme(0, 30),
                  .settling = dice.extreme(0, 20),
                  .max_particles = 300};
  const auto side = [&](double most) { return std::max(0.05, physics.spacing * dice.between(2, most)); };
  physics.tank = {side(9), side(20), side(9)};
  physics.volumes = {{dice.inside(physics.tank), Vec3{6, 6, 6} * physics.spacing}};
  if (dice.between(0, 2) < 1) {
    physics.emitters = {{dice.inside(physics.tank), dice.between(-180, 180), dice.between(-90, 90),
                         dice.spread(0.002, 0.1), dice.extreme(0.05, 5), 0, 0.1}};
  }
  for (const Shape shape : {Shape::kSphere, Shape::kBox}) {
    if (dice.between(0, 2) < 1)
      physics.obstacles.push_back({shape, dice.inside(physics.tank), side(6) / 3,
                                   Vec3{0.005, 0.005, 0.005} + dice.inside(physics.tank)});
  }
  return physics;
}

TEST_CASE("no setting within range makes water explode") {
  const Stepping stepping = GENERATE(Stepping::kFine, Stepping::kFast);
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    Physics physics = random_scene(dice);
    physics.stepping = stepping;
    CAPTURE(seed, stepping, physics.viscosity, physics.surface_tension, physics.spacing, physics.stiffness,
            physics.gravity);
    Simulation simulation(physics);
    run(simulation, std::clamp(2500 / cost_of(physics).substeps, 10, 120));
    REQUIRE(finite_and_in_tank(simulation));
    CHECK(static_cast<int>(simulation.particles().size()) <= cost_of(physics).particles);
    // No more energy than its fall, its nozzle, its surface and the lattice's slight jitter can have given
    // it.
    const double nozzle = physics.emitters.empty() ? 0 : physics.emitters[0].speed;
    const double energy = 2 * physics.gravity * physics.tank.y + nozzle * nozzle +
                          6 * physics.surface_tension / (kRestDensity * physics.spacing) +
                          1e-4 * stiffness_of(physics);
    CHECK(rms_speed(simulation.particles()) <= std::sqrt(energy));
    CHECK_NOTHROW(simulation.restore(simulation.checkpoint()));
  }
}

TEST_CASE("the shipped water fills up and is still before it ends") {
  const std::string name = GENERATE("pour", "dam-break", "pool", "honey");
  CAPTURE(name);
  const Physics physics = shipped(name);
  CHECK(physics.stepping == Stepping::kFast);
  CHECK(all_cautions(physics).empty());
  Simulation simulation(physics);
  run_to_rest(simulation, static_cast<int>(last_tick(physics)));
  CHECK(static_cast<int>(simulation.particles().size()) == cost_of(physics).particles);
  if (name == "pour") CHECK(simulation.particles().size() == Approx(1500).epsilon(0.05));
}

}  // namespace
}  // namespace sandsweep::water
