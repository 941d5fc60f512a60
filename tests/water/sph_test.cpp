#include <map>
#include <numeric>
#include <random>

#include "app/art/surge_front.hpp"
#include "app/library/library.hpp"
#include "presets/format/preset.hpp"
#include "sim/water/cost.hpp"
#include "sim/water/simulation.hpp"
#include "sim/water/sph/smoothing.hpp"
#include "sim/water/sph/solver.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep::water {
namespace {

using Catch::Matchers::StartsWith;
using std::numbers::pi;

// The standard's distributions differ between libraries.
class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  double between(double least, double most) {
    return least + (most - least) * static_cast<double>(engine_()) / 4294967296.0;
  }
  double spread(double least, double most) { return std::exp(between(std::log(least), std::log(most))); }
  // Often one end of the range.
  double extreme(double least, double most) {
    const double roll = between(0, 3);
    return roll < 1 ? least : roll < 2 ? most : spread(std::max(least, most / 1000), most);
  }
  Vec3 inside(Vec3 box) { return {between(0, box.x), between(0, box.y), between(0, box.z)}; }

 private:
  std::mt19937 engine_;
};

Physics shipped(const std::string& name) {
  const auto entry = std::find_if(library().begin(), library().end(),
                                  [&](const LibraryEntry& each) { return each.name == name; });
  REQUIRE(entry != library().end());
  Warnings warnings;
  return read_preset(entry->preset, warnings).settings.water.value().physics;
}

Volume box(Vec3 from, Vec3 to) { return {(from + to) * 0.5, to - from}; }

Physics filled(Vec3 tank, double depth) {
  return {.tank = tank, .volumes = {box({}, {tank.x, depth, tank.z})}};
}

// A little of everything.
Physics busy_scene() {
  Physics physics = filled({0.3, 0.2, 0.2}, 0.08);
  physics.viscosity = 0.5;
  physics.emitters = {{.at = {0.05, 0.15, 0.1}, .heading = 20, .pitch = -35, .start = 0.1, .stop = 0.6}};
  physics.obstacles = {{.at = {0.15, 0.05, 0.06}, .radius = 0.04},
                       {.shape = Shape::kBox, .at = {0.24, 0.03, 0.15}, .size = {0.04, 0.06, 0.05}}};
  return physics;
}

Point at(double x, double y) {
  return {static_cast<int>(x * kCanvasSpan), static_cast<int>(y * kCanvasSpan)};
}

// Stirs for a while and then tilts, by the simulation's own tick.
void play_with(Simulation& simulation) {
  const int tick = static_cast<int>(simulation.tick());
  const Sweep sweep{{2000 * tick, 30000}, {2000 * tick + 2000, 30000}, 800};
  simulation.step({&sweep, tick < 25 ? 1U : 0U}, tick > 30 ? Point{20000, -9000} : Point{});
}

void run(Simulation& simulation, int ticks, Point tilt = {}) {
  for (int tick = 0; tick < ticks; ++tick) simulation.step({}, tilt);
}

void run_to_rest(Simulation& simulation, int most_ticks, Point tilt = {}) {
  do simulation.step({}, tilt);
  while (!simulation.at_rest() && --most_ticks > 0);
  REQUIRE(simulation.at_rest());
}

double mean(std::span<const float> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}
float greatest(std::span<const float> values) { return *std::max_element(values.begin(), values.end()); }

Vec3 position(const Particles& particles, size_t i) {
  return {particles.x[i], particles.y[i], particles.z[i]};
}
Vec3 velocity(const Particles& particles, size_t i) {
  return {particles.vx[i], particles.vy[i], particles.vz[i]};
}

double rms_speed(const Particles& particles) {
  double sum = 0;
  for (size_t i = 0; i < particles.size(); ++i) sum += dot(velocity(particles, i), velocity(particles, i));
  return std::sqrt(sum / static_cast<double>(std::max<size_t>(particles.size(), 1)));
}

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

// Replaces the particles, each with change(index, position, velocity).
template <typename Change>
void rearrange(Simulation& simulation, const Change& change) {
  Simulation::Checkpoint checkpoint = simulation.checkpoint();
  const Particles particles = simulation.particles();
  for (size_t i = 0; i < particles.size(); ++i) {
    Vec3 place = position(particles, i);
    Vec3 speed = velocity(particles, i);
    change(i, place, speed);
    size_t slot = i;
    for (const double value : {place.x, place.y, place.z, speed.x, speed.y, speed.z}) {
      checkpoint.values[slot] = static_cast<float>(value);
      slot += particles.size();
    }
  }
  simulation.restore(checkpoint);
}

std::string all_cautions(const Physics& physics) {
  std::string text;
  for (const std::string& caution : cautions(physics)) text += caution + "\n";
  return text;
}

// The kernels as Müller, Charypar and Gross give them, with h = 1.
double spiky_kernel(double r) { return 15 / pi * std::pow(1 - r, 3); }
double viscosity_kernel(double r) { return 15 / (2 * pi) * (-r * r * r / 2 + r * r + 1 / (2 * r) - 1); }

template <typename Function>
double over_ball(const Function& function) {
  constexpr int kShells = 20'000;
  double sum = 0;
  for (int shell = 0; shell < kShells; ++shell) {
    const double r = (shell + 0.5) / kShells;
    sum += 4 * pi * r * r * function(r) / kShells;
  }
  return sum;
}

TEST_CASE("the smoothing kernels integrate to 1 and their derivatives match finite differences") {
  CHECK(over_ball([](double r) { return kPoly6Factor * poly6(1 - r * r); }) == Approx(1).epsilon(1e-6));
  CHECK(over_ball(spiky_kernel) == Approx(1).epsilon(1e-6));
  CHECK(over_ball(viscosity_kernel) == Approx(1).epsilon(1e-6));
  constexpr double kStep = 1e-4;
  for (int step = 2; step < 20; ++step) {
    const double r = step / 20.0;
    const auto slope = [&](auto kernel) { return (kernel(r + kStep) - kernel(r - kStep)) / (2 * kStep); };
    CHECK(-kSpikyFactor * spiky_slope(1 - r) == Approx(slope(spiky_kernel)).epsilon(1e-5));
    const double curve =
        (viscosity_kernel(r + kStep) - 2 * viscosity_kernel(r) + viscosity_kernel(r - kStep)) /
        (kStep * kStep);
    CHECK(kViscosityFactor * viscosity_laplacian(1 - r) ==
          Approx(curve + 2 / r * slope(viscosity_kernel)).epsilon(1e-3));
  }
  const auto tension = [](double r) { return spiky_slope(1 - r) * tension_bias(1 - r) / (4 * pi); };
  CHECK(over_ball([&](double r) { return r * tension(r); }) == Approx(0).margin(1e-8));
  CHECK(over_ball([&](double r) { return r * r * tension(r); }) == Approx(-kTensionMoment).epsilon(1e-4));
}

TEST_CASE("a substep gives each particle the density and pressure force of the textbook's sums") {
  const Physics physics{.surface_tension = 0, .tank = {1, 1, 1}};
  const Rules rules = rules_for(physics);
  Solver solver(rules, *available_kernels().back(), 1);
  Dice dice(3);
  std::vector<Vec3> places;
  for (int i = 0; i < 343; ++i) {
    const auto row = [](int n) { return 0.4 + 0.019 * (n % 7); };
    const Vec3 place = Vec3{row(i), row(i / 7), row(i / 49)} + dice.inside({0.01, 0.01, 0.01});
    const Quad quad{static_cast<float>(place.x), static_cast<float>(place.y), static_cast<float>(place.z), 0};
    solver.add(quad, {}, 0);
    places.push_back({quad.x, quad.y, quad.z});
  }
  solver.substep({});
  std::vector<float> values;
  solver.copy_to(values);
  const Particles particles = particles_in(values);

  const double h = smoothing_length(physics);
  const double mass = kRestDensity * std::pow(physics.spacing, 3);
  for (size_t i = 0; i < places.size(); ++i) {
    double density = 0;
    Vec3 acceleration;
    for (size_t j = 0; j < places.size(); ++j) {
      const double r = length(places[i] - places[j]);
      if (r >= h) continue;
      density += mass * 315 / (64 * pi * std::pow(h, 9)) * std::pow(h * h - r * r, 3);
      if (i == j) continue;
      const double own = std::max<double>(particles.density[i], kRestDensity);
      const double other = std::max<double>(particles.density[j], kRestDensity);
      const double pressures = (pressure_of(physics, own) + pressure_of(physics, other)) / (own * other);
      acceleration = acceleration + (places[i] - places[j]) * (mass * pressures * 45 / (pi * std::pow(h, 6)) *
                                                               (h - r) * (h - r) / r);
    }
    // The two corrections for a small neighbourhood that docs/water.md gives.
    CHECK(particles.density[i] == Approx(density * 0.9903).epsilon(1e-4));
    const Vec3 expected = acceleration * (1.1187 * rules.dt);
    CHECK(length(velocity(particles, i) - expected) <= 1e-3 * length(expected) + 1e-4);
  }
}

using PairCounts = std::map<std::pair<size_t, size_t>, int>;

PairCounts listed_pairs(const std::vector<Quad>& points, float reach, const Kernels& kernels, size_t parts) {
  const auto border = [&](size_t part) { return points.size() * part / parts; };
  std::vector<CellBins> bins(parts);
  for (size_t part = 0; part < parts; ++part)
    bins[part].fill({points.data() + border(part), points.data() + border(part + 1)}, reach);
  CellGrid grid;
  grid.merge(bins);

  std::vector<size_t> source(points.size());
  std::vector<float> x(points.size() + kBlock);
  std::vector<float> y = x;
  std::vector<float> z = x;
  for (size_t part = 0; part < parts; ++part) {
    for (size_t i = border(part); i < border(part + 1); ++i) {
      const size_t place = bins[part].take_place(i - border(part));
      source[place] = i;
      std::tie(x[place], y[place], z[place]) = std::tie(points[i].x, points[i].y, points[i].z);
    }
  }

  PairCounts counts;
  for (size_t part = 0; part < parts; ++part) {
    PairList list;
    list.search(grid, {x.data(), y.data(), z.data()},
                {static_cast<int>(border(part)), static_cast<int>(border(part + 1))}, reach, kernels);
    const Pairs& pairs = list.pairs();
    for (size_t block = 0; block < pairs.blocks; ++block) {
      for (size_t lane = 0; lane <= pairs.owners[block] % kBlock; ++lane) {
        const auto other = static_cast<size_t>(pairs.others[block * kBlock + lane]);
        ++counts[std::minmax(source.at(border(part) + pairs.owners[block] / kBlock),
                             source.at(border(part) + other))];
      }
    }
  }
  return counts;
}

TEST_CASE("the search lists exactly the pairs that brute force finds and each once") {
  constexpr float kReach = 0.25F;
  Dice dice(1);
  std::vector<Quad> points;
  const auto scatter = [&](Vec3 corner, double side, int count) {
    for (int i = 0; i < count; ++i) {
      const Vec3 place = corner + dice.inside({side, side, side});
      points.push_back(
          {static_cast<float>(place.x), static_cast<float>(place.y), static_cast<float>(place.z), 0});
    }
  };
  SECTION("around the origin") { scatter({-0.7, -0.7, -0.7}, 1.4, 900); }
  SECTION("far away on both sides") {
    for (const double far : {-3e3, 4e4, -7e5, 3e9, -1e30}) scatter({far, -far / 3, 1}, 0.8, 150);
  }
  SECTION("in one spot and on the borders of cells") {
    scatter({0.5, 0.5, 0.5}, 0, 70);
    for (int i = 0; i < 343; ++i) {
      const auto row = [](int n) { return static_cast<float>(n % 7 - 3) * kReach / 2; };
      points.push_back({row(i), row(i / 7), row(i / 49), 0});
    }
  }
  SECTION("in cells whose hashes collide") {
    std::vector<CellKey> colliding;
    for (int i = 0; i < 1'000'000 && colliding.size() < 40; ++i) {
      const CellKey key{i % 100 - 50, i / 100 % 100 - 50, i / 10'000 - 50};
      if (hash_of(key) % 4096 == 4095) colliding.push_back(key);
    }
    REQUIRE(colliding.size() == 40);
    for (const CellKey& key : colliding)
      scatter(Vec3{key.x - 0.2, key.y - 0.2, key.z - 0.2} * kReach, 1.4 * kReach, 20);
  }

  PairCounts expected;
  for (size_t i = 0; i < points.size(); ++i) {
    for (size_t j = i + 1; j < points.size(); ++j) {
      const Quad off{points[i].x - points[j].x, points[i].y - points[j].y, points[i].z - points[j].z, 0};
      if (off.x * off.x + off.y * off.y + off.z * off.z < kReach * kReach) expected[{i, j}] = 1;
    }
  }
  REQUIRE(expected.size() > points.size());
  for (const Kernels* kernels : available_kernels()) {
    for (const size_t parts : {1U, 5U}) {
      CAPTURE(kernels->name, parts);
      CHECK((listed_pairs(points, kReach, *kernels, parts) == expected));
    }
  }
}

TEST_CASE("a free blob keeps its momentum to rounding") {
  Simulation simulation({.viscosity = 2,
                         .surface_tension = 0.5,
                         .gravity = 0,
                         .tank = {2, 2, 2},
                         .volumes = {{{1, 1, 1}, {0.2, 0.12, 0.16}}}});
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
  const Physics physics = shipped("dam-break");
  const Volume column = physics.volumes.at(0);
  CHECK(column.at.x == Approx(column.size.x / 2));
  CHECK(column.size.y == Approx(2 * column.size.x));
  CHECK(physics.tank.x >= 4 * column.size.x);
  CHECK(physics.gravity == 9.81);
  CHECK(cost_of(physics).particles >= 3'000);
  CHECK(cost_of(physics).particles <= 20'000);

  const std::vector<art::Front> simulated = art::simulate_front(physics);
  for (const art::FrontError error :
       {art::error_of(simulated, art::kKoshizukaOka), art::error_of(simulated, art::kMartinMoyce)}) {
    CHECK(error.mean < 0.1);
    CHECK(error.worst < 0.2);
  }
}

TEST_CASE("a still tank comes to rest at hydrostatic pressure and barely compressed") {
  const double depth = GENERATE(0.16, 0.3);
  const Physics physics = filled({0.2, 0.4, 0.2}, depth);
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
  Physics physics = filled({0.2, 0.3, 0.2}, 0.16);
  physics.settling = 0;
  Simulation simulation(physics);
  run(simulation, 5 * kTicksPerSecond);
  CHECK(rms_speed(simulation.particles()) < 0.01);
}

TEST_CASE("water is the same to the bit for every vector width and thread count") {
  for (const Kernels* kernels : available_kernels()) {
    for (const int threads : {1, 2, 1000}) {
      CAPTURE(kernels->name, threads);
      Simulation simulation(busy_scene(), threads, kernels);
      while (simulation.tick() < 45) play_with(simulation);
      CHECK(simulation.hash() == 0xCBB42D38DB9BFC4CULL);
    }
  }
}

// More parts than this machine may have threads, and so thin that a pair can span three.
TEST_CASE("water does not depend on how its particles are shared out") {
  const Physics physics = filled({0.08, 0.5, 0.6}, 0.4);
  const Simulation start(physics);
  const auto result = [&](int parts) {
    Solver solver(rules_for(physics), *available_kernels().back(), 4, parts);
    const Particles from = start.particles();
    for (size_t i = 0; i < from.size(); ++i) solver.add({from.x[i], from.y[i], from.z[i], 0}, {}, 0);
    for (int substep = 0; substep < 60; ++substep) solver.substep({.fall = {0.002F, -0.01F, 0.01F}});
    std::vector<float> values;
    solver.copy_to(values);
    return values;
  };
  const std::vector<float> whole = result(1);
  for (const int parts : {2, 3, 9}) CHECK((result(parts) == whole));
}

TEST_CASE("workers run each part once and pass on a failure") {
  Workers workers(1000);
  std::vector<int> runs(static_cast<size_t>(workers.count()));
  for (int round = 0; round < 2000; ++round)
    workers.run(workers.count(), [&](int part) { ++runs[static_cast<size_t>(part)]; });
  CHECK(runs == std::vector<int>(runs.size(), 2000));
  CHECK_THROWS_AS(workers.run(workers.count(), [](int) { throw std::bad_alloc(); }), std::bad_alloc);
  CHECK(Workers(1).count() == 1);
  CHECK(Workers(-3).count() == 1);
}

TEST_CASE("water that is restored at any tick goes on as if played straight") {
  Simulation straight(busy_scene());
  Simulation hopping(busy_scene());
  const uint64_t start = straight.hash();
  while (straight.tick() < 50) {
    Simulation::Checkpoint saved = straight.checkpoint();
    CHECK(saved.values.size() / kComponents == straight.particles().size());
    run(hopping, 1, at(1, 1));
    hopping.restore(saved);
    REQUIRE(hopping.hash() == straight.hash());
    play_with(straight);
    play_with(hopping);
    REQUIRE(hopping.hash() == straight.hash());
  }
  CHECK(straight.effort().searches < straight.effort().substeps);
  straight.restart();
  CHECK(straight.hash() == start);
}

TEST_CASE("a checkpoint that cannot be this water is refused and changes nothing") {
  Simulation simulation(busy_scene());
  run(simulation, 3);
  const uint64_t before = simulation.hash();
  const size_t count = simulation.particles().size();
  const auto refuses = [&](const char* cause, const auto& spoil) {
    Simulation::Checkpoint checkpoint = simulation.checkpoint();
    spoil(checkpoint);
    CHECK_THROWS_WITH(simulation.restore(checkpoint), says(cause));
    CHECK(simulation.hash() == before);
  };
  refuses("incomplete", [](auto& saved) { saved.values.pop_back(); });
  refuses("incomplete", [](auto& saved) { saved.counters.clear(); });
  refuses("counter", [](auto& saved) { saved.tick = -1; });
  refuses("counter", [](auto& saved) { saved.tick = INT64_MAX; });
  for (size_t i = 0; i < 4; ++i) refuses("counter", [&](auto& saved) { saved.counters.at(i) = 1 << 20; });
  refuses("more particles", [](auto& saved) { saved.values.resize(kComponents * 30'000); });
  refuses("too tightly", [&](auto& saved) { std::fill_n(saved.values.begin(), 3 * count, 0.1F); });
  for (size_t component = 0; component < kComponents; ++component) {
    for (const float bad : {NAN, INFINITY, -1e9F})
      refuses("the saved water", [&](auto& saved) { saved.values[component * count + 5] = bad; });
  }
}

TEST_CASE("resting water costs nothing until it is touched or tilted") {
  Simulation simulation(filled({0.2, 0.2, 0.16}, 0.06));
  run_to_rest(simulation, 400);
  const Simulation::Checkpoint resting = simulation.checkpoint();
  const int64_t substeps = simulation.effort().substeps;
  const Sweep outside{at(-3, 0.5), at(-2, 900)};
  for (int tick = 0; tick < 100; ++tick) simulation.step({&outside, 1}, {});
  CHECK(simulation.at_rest());
  CHECK(simulation.effort().substeps == substeps);

  Simulation skipper(simulation.physics());
  skipper.restore(resting);
  skipper.skip_to(simulation.tick());
  CHECK(skipper.hash() == simulation.hash());
  const Sweep press{at(0.5, 0.5), at(0.5, 0.5)};
  for (Simulation* each : {&simulation, &skipper}) each->step({&press, 1}, {});
  CHECK_FALSE(simulation.at_rest());
  CHECK(skipper.hash() == simulation.hash());

  skipper.restore(resting);
  skipper.step({}, {1, 0});
  CHECK_FALSE(skipper.at_rest());
}

TEST_CASE("an emitter pours its flow between its start and its stop and in its direction") {
  const Emitter emitter{
      .at = {1, 1, 1}, .heading = 120, .pitch = 30, .radius = 0.06, .speed = 0.8, .start = 1, .stop = 1.5};
  Simulation simulation({.surface_tension = 0, .gravity = 0, .tank = {2, 2, 2}, .emitters = {emitter}});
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
  Physics physics = filled({0.2, 0.3, 0.2}, 0.12);
  physics.emitters = {{.at = {0, GENERATE(0.05, 0.22), 0.1}, .pitch = 0, .stop = 0.5}};
  CHECK(all_cautions(physics).empty());
  Simulation simulation(physics);
  const size_t before = simulation.particles().size();
  run(simulation, 30);
  CHECK(simulation.particles().size() > before + 150);
  CHECK(greatest(simulation.particles().density) < 1.25 * kRestDensity);
}

TEST_CASE("tilted water settles square to gravity") {
  Simulation simulation(filled({0.3, 0.25, 0.1}, 0.1));
  run_to_rest(simulation, 900, at(0.3, 0));
  // A surface of slope s moves the centre of a tank of length l and depth d by s·l²/(12d).
  const double slope = 0.3 / std::sqrt(1 - 0.3 * 0.3);
  CHECK(mean(simulation.particles().x) - 0.15 == Approx(slope * 0.3 * 0.3 / (12 * 0.1)).epsilon(0.12));
}

TEST_CASE("a finger drags the water near it and dents it") {
  Physics physics = filled({0.4, 0.15, 0.3}, 0.06);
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
  Physics physics{.tank = {0.4, 0.3, 0.14}, .volumes = {box({}, {0.1, 0.2, 0.14})}};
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

TEST_CASE("a thick film runs down a slope at the speed that its viscosity gives") {
  Physics physics = filled({0.8, 0.1, 0.2}, 0.04);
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
  const auto widest = [](double tension) {
    Simulation simulation({.surface_tension = tension,
                           .spacing = 0.005,
                           .stiffness = 10,
                           .gravity = 0,
                           .tank = {0.2, 0.2, 0.2},
                           .volumes = {{{0.1, 0.1, 0.1}, {0.06, 0.02, 0.02}}}});
    run(simulation, 60);
    return greatest(simulation.particles().x) - 0.1;
  };
  CHECK(widest(0) >= 0.0275);
  CHECK(widest(0.07) < 0.023);  // The ball's radius is 0.018.
}

TEST_CASE("stepping takes no more memory once the water has been everywhere") {
  Simulation simulation(busy_scene());
  while (simulation.tick() < 120) play_with(simulation);
  const size_t bytes = simulation.effort().bytes;
  while (simulation.tick() < 180) play_with(simulation);
  CHECK(simulation.effort().bytes == bytes);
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
  Simulation simulation(filled({0.2, 0.2, 0.16}, 0.1));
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
  Physics physics = busy_scene();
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
  CHECK_THAT(all_cautions(physics), StartsWith("emitters[0]: it is inside a wall or an obstacle"));
  Simulation simulation(physics);
  run_to_rest(simulation, 20);
  CHECK(simulation.particles().size() == 0);
}

TEST_CASE("emitters stop at the particle limit and cannot pump up a full tank") {
  Physics physics{.tank = {0.12, 0.12, 0.12},
                  .emitters = {{.at = {0.06, 0.1, 0.06}, .pitch = -90, .speed = 3, .stop = 2}}};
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

TEST_CASE("a scene that cannot run is refused by its key") {
  const auto refused = [](const Physics& physics) {
    CHECK_THROWS_AS(Simulation(physics), std::invalid_argument);
    return refusal(physics);
  };
  Physics physics = filled({1, 1, 1}, 0.5);
  CHECK(refused(physics) == "water.max_particles: the volumes hold 62500 particles, and the limit is 20000");
  physics = filled({4, 4, 4}, 4);
  physics.spacing = 0.004;
  CHECK(refused(physics) == "water.spacing: the volumes hold 1000000000 particles, and the limit is 200000");
  physics = filled({0.2, 0.2, 0.2}, 0.2);
  physics.spacing = 0.004;
  physics.max_particles = kMaxParticles;
  physics.viscosity = 200;
  CHECK_THAT(refused(physics), StartsWith("water.spacing: 125000 particles in") && says("s a frame"));
  CHECK_THAT(refused({.spacing = 0.1, .tank = {0.05, 1, 1}}), StartsWith("water.spacing: the tank must be"));
  CHECK_THAT(refused({.obstacles = std::vector<Obstacle>(9)}),
             StartsWith("obstacles: there may be at most 8"));
}

TEST_CASE("a designer is cautioned about what will not play as it looks") {
  CHECK_THAT(all_cautions({}), StartsWith("volumes: there is no water"));
  CHECK_THAT(all_cautions(filled({1, 0.3, 0.6}, 0.2)), StartsWith("water.spacing: a frame takes about"));
  CHECK_THAT(all_cautions({.volumes = {{.at = {2, 0.1, 0.1}}}}), StartsWith("volumes[0]: it is outside"));
  CHECK_THAT(all_cautions({.volumes = {{.at = {0.3, 0.1, 0.15}}}}),
             StartsWith("volumes[0]: it is partly outside"));
  CHECK_THAT(all_cautions({.volumes = {{.size = {0.1, 0.005, 0.1}}}}),
             StartsWith("volumes[0]: it is thinner"));
  CHECK_THAT(all_cautions({.emitters = {{.start = 2, .stop = 1}}}),
             StartsWith("emitters[0]: it does not stop later"));
  CHECK_THAT(all_cautions({.emitters = {{.start = 9, .stop = 10}}}),
             StartsWith("emitters[0]: it starts after"));
  CHECK_THAT(all_cautions({.emitters = {{.at = {0.1, 0.2, 0}}}}),
             StartsWith("emitters[0]: it is partly inside"));
  CHECK_THAT(all_cautions({.volumes = {{}}, .obstacles = {{.at = {3, 0, 0}}}}),
             StartsWith("obstacles[0]: it is outside"));
  Physics soft = filled({0.2, 0.4, 0.2}, 0.3);
  soft.stiffness = 10;
  CHECK_THAT(all_cautions(soft), StartsWith("water.stiffness: water this deep shrinks"));
  soft.tank.y = 4;
  CHECK_THAT(all_cautions(soft), StartsWith("water.stiffness: it is too low"));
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
  for (unsigned seed = 0; seed < 40; ++seed) {
    Dice dice(seed);
    const Physics physics = random_scene(dice);
    CAPTURE(seed, physics.viscosity, physics.surface_tension, physics.spacing, physics.stiffness,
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
  CHECK(all_cautions(physics).empty());
  Simulation simulation(physics);
  run_to_rest(simulation, static_cast<int>(last_tick(physics)));
  CHECK(static_cast<int>(simulation.particles().size()) == cost_of(physics).particles);
  if (name == "pour") CHECK(simulation.particles().size() == Approx(1500).epsilon(0.05));
}

}  // namespace
}  // namespace sandsweep::water
