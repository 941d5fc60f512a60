// The solver's sums and search, and that its bits depend on nothing but the scene.
#include <map>

#include "sim/water/sph/smoothing.hpp"
#include "sim/water/sph/solver.hpp"
#include "tests/sim/water/tanks.hpp"

namespace sandsweep::water {
namespace {

using namespace tanks;
using std::numbers::pi;

// Stirs for a while and then tilts, by the simulation's own tick.
void play_with(Simulation& simulation) {
  const int tick = static_cast<int>(simulation.tick());
  const Sweep sweep{{2000 * tick, 30000}, {2000 * tick + 2000, 30000}, 800};
  simulation.step({&sweep, tick < 25 ? 1U : 0U}, tick > 30 ? Point{20000, -9000} : Point{});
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
  const Physics physics = each_stepping({.surface_tension = 0, .tank = {1, 1, 1}});
  const Rules rules = rules_for(physics);
  Solver solver(rules, *available_kernels().back(), 1);
  Dice dice(3);
  std::vector<Vec3> places;
  for (int i = 0; i < 343; ++i) {
    const auto row = [](int n) { return 0.4 + 0.019 * (n % 7); };
    const Vec3 place = Vec3{row(i), row(i / 7), row(i / 49)} + dice.inside({0.01, 0.01, 0.01});
    const Float4 quad{static_cast<float>(place.x), static_cast<float>(place.y), static_cast<float>(place.z),
                      0};
    solver.add(quad, {}, 0);
    places.push_back({quad.x, quad.y, quad.z});
  }
  solver.substep({});
  HeapVector<float> values;
  solver.copy_to(values);
  const Particles particles = particles_in(values);

  const double h = smoothing_length(physics);
  const double mass = kRestDensity * std::pow(physics.spacing, 3);
  for (size_t i = 0; i < places.size(); ++i) {
    double density = 0;
    Vec3 acceleration;
    double per_error = 0;  // What the pushes change by, for a relative error in every distance.
    for (size_t j = 0; j < places.size(); ++j) {
      const double r = length(places[i] - places[j]);
      if (r >= h) continue;
      density += mass * 315 / (64 * pi * std::pow(h, 9)) * std::pow(h * h - r * r, 3);
      if (i == j) continue;
      const double own = std::max<double>(particles.density[i], kRestDensity);
      const double other = std::max<double>(particles.density[j], kRestDensity);
      const double pressures = (pressure_of(physics, own) + pressure_of(physics, other)) / (own * other);
      const double push = mass * pressures * 45 / (pi * std::pow(h, 6)) * (h - r) * (h - r);
      acceleration = acceleration + (places[i] - places[j]) * (push / r);
      per_error += push * (1 + 2 * r / (h - r));
    }
    // The two corrections for a small neighbourhood that docs/water.md gives.
    CHECK(particles.density[i] == Approx(density * 0.9903).epsilon(1e-4));
    const Vec3 expected = acceleration * (1.1187 * rules.dt);
    const double rough = rules.quick_roots ? 0.0007 * per_error * 1.1187 * rules.dt : 0;
    CHECK(length(velocity(particles, i) - expected) <= 1e-3 * length(expected) + 1e-4 + rough);
  }
}

using PairCounts = std::map<std::pair<size_t, size_t>, int>;

PairCounts listed_pairs(const std::vector<Float4>& points, float reach, const Kernels& kernels,
                        size_t parts) {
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
        const auto other =
            static_cast<size_t>(pairs.others[block * static_cast<size_t>(kernels.block) + lane]);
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
  std::vector<Float4> points;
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
      const Float4 off{points[i].x - points[j].x, points[i].y - points[j].y, points[i].z - points[j].z, 0};
      if (off.x * off.x + off.y * off.y + off.z * off.z < kReach * kReach) expected[{i, j}] = 1;
    }
  }
  REQUIRE(expected.size() > points.size());
  for (const Kernels* kernels : available_kernels()) {
    for (const size_t parts : {1U, 5U}) {
      CAPTURE(kernels->target.name, parts);
      CHECK((listed_pairs(points, kReach, *kernels, parts) == expected));
    }
  }
}

TEST_CASE("water is the same to the bit for every vector width and thread count") {
  const Physics physics = each_stepping(busy_scene());
  const uint64_t pinned = physics.stepping == Stepping::kFine ? 0xCBB42D38DB9BFC4CULL : 0x19D901257165C1FDULL;
  for (const Kernels* kernels : available_kernels()) {
    for (const int threads : {1, 2, 1000}) {
      CAPTURE(kernels->target.name, threads);
      Simulation simulation(physics, threads, kernels);
      while (simulation.tick() < 45) play_with(simulation);
      CHECK(simulation.hash() == pinned);
    }
  }
}

// More parts than this machine may have threads, and so thin that a pair can span three.
TEST_CASE("water does not depend on how its particles are shared out") {
  const Physics physics = each_stepping(filled({0.08, 0.5, 0.6}, 0.4));
  const Simulation start(physics);
  const auto result = [&](int parts) {
    Solver solver(rules_for(physics), *available_kernels().back(), 4, parts);
    const Particles from = start.particles();
    for (size_t i = 0; i < from.size(); ++i) solver.add({from.x[i], from.y[i], from.z[i], 0}, {}, 0);
    for (int substep = 0; substep < 60; ++substep)
      solver.substep({.fall = {0.002F, -0.01F, 0.01F}}, 6 - substep % 6);
    HeapVector<float> values;
    solver.copy_to(values);
    return values;
  };
  const HeapVector<float> whole = result(1);
  for (const int parts : {2, 3, 9}) CHECK((result(parts) == whole));
}

TEST_CASE("workers run each part once and pass on a failure") {
  ThreadPool workers(1000);
  std::vector<int> runs(static_cast<size_t>(workers.count()));
  for (int round = 0; round < 2000; ++round)
    workers.run(workers.count(), [&](int part) { ++runs[static_cast<size_t>(part)]; });
  CHECK(runs == std::vector<int>(runs.size(), 2000));
  CHECK_THROWS_AS(workers.run(workers.count(), [](int) { throw std::bad_alloc(); }), std::bad_alloc);
  CHECK(ThreadPool(1).count() == 1);
  CHECK(ThreadPool(-3).count() == 1);
}

TEST_CASE("water that is restored at any tick goes on as if played straight") {
  Simulation straight(each_stepping(busy_scene()));
  Simulation hopping(straight.physics());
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
  const uint64_t end = straight.hash();
  straight.restart();
  CHECK(straight.hash() == start);
  while (straight.tick() < 50) play_with(straight);
  CHECK(straight.hash() == end);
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
  Simulation simulation(each_stepping(filled({0.2, 0.2, 0.16}, 0.06)));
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

TEST_CASE("stepping takes no more memory once the water has been everywhere") {
  Simulation simulation(each_stepping(busy_scene()));
  while (simulation.tick() < 120) play_with(simulation);
  const size_t bytes = simulation.effort().bytes;
  while (simulation.tick() < 180) play_with(simulation);
  CHECK(simulation.effort().bytes == bytes);
  CHECK(static_cast<double>(bytes) == Approx(cost_of(simulation.physics()).bytes).epsilon(0.25));
}

TEST_CASE("fast stepping takes little more than half the substeps and a third of the searches") {
  const auto effort = [](Stepping stepping) {
    Physics physics = busy_scene();
    physics.stepping = stepping;
    Simulation simulation(physics);
    while (simulation.tick() < 45) play_with(simulation);
    CHECK(simulation.effort().substeps == 45 * cost_of(physics).substeps);
    return simulation.effort();
  };
  const Simulation::Effort fine = effort(Stepping::kFine);
  const Simulation::Effort fast = effort(Stepping::kFast);
  CHECK(100 * fast.substeps <= 55 * fine.substeps);
  CHECK(3 * fast.searches <= fine.searches);
}

}  // namespace
}  // namespace sandsweep::water
