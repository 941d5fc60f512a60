#include <algorithm>
#include <map>
#include <random>
#include <set>

#include "sim/water/simulation.hpp"
#include "sim/water/surface/cube_cases.hpp"
#include "sim/water/surface/mesher.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/sim/water/cloud.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::water;
using namespace sandsweep::water::clouds;

namespace {

Vec3 vector_of(const std::array<float, 3>& values) { return {values[0], values[1], values[2]}; }

// Empty if the triangles round every vertex form one closed fan, all turning the same way.
std::string fault_of(const Mesh& mesh) {
  std::vector<std::map<uint32_t, uint32_t>> fans(mesh.vertices.size());
  for (size_t i = 0; i < mesh.indices.size(); ++i) {
    const auto corner = [&](size_t k) { return mesh.indices[i / 3 * 3 + (i + k) % 3]; };
    if (!fans.at(corner(0)).emplace(corner(1), corner(2)).second)
      return "an edge has more than two triangles";
  }
  for (const auto& fan : fans) {
    if (fan.size() < 3) return "a vertex has fewer than three triangles";
    size_t steps = 0;
    auto at = fan.begin();
    do {
      at = fan.find(at->second);
      if (at == fan.end()) return "there is a hole";
    } while (++steps <= fan.size() && at != fan.begin());
    if (steps != fan.size()) return "two fans meet at a vertex";
  }
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    if (!std::isfinite(length(vector_of(vertex.position)))) return "a position is not finite";
    if (!(std::abs(length(vector_of(vertex.normal)) - 1) < 1e-3)) return "a normal is not of unit length";
  }
  return "";
}

double volume_share(const Particles& particles, const Parameters& scene) {
  Mesher mesher;
  const Mesh& mesh = mesher.mesh(particles, scene);
  CHECK(fault_of(mesh).empty());
  return volume_of(mesh) / (static_cast<double>(particles.size()) * std::pow(scene.physics.spacing, 3));
}

}  // namespace

TEST_CASE("Each cube case uses exactly the edges that the surface crosses") {
  for (size_t wet = 0; wet < 256; ++wet) {
    std::set<size_t> crossed;
    for (size_t edge = 0; edge < 24; ++edge) {
      if ((wet >> edge / 3 & 1) != (wet >> (edge / 3 | 1U << edge % 3) & 1)) crossed.insert(edge);
    }
    const CubeCase& cube = cube_cases()[wet];
    CHECK(std::set<size_t>(cube.edges.data(), cube.edges.data() + cube.count) == crossed);
  }
}

TEST_CASE("The mesh of any particles is closed and manifold and stays in the tank") {
  Mesher mesher;
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) {
      return low + (high - low) * static_cast<double>(random()) / 0x1p32;
    };
    Parameters scene;
    scene.physics.tank = {between(0.05, 0.3), between(0.05, 0.3), between(0.05, 0.3)};
    scene.physics.spacing = between(0.015, seed % 8 == 0 ? 0.1 : 0.03);
    scene.look.smoothing = seed % 3 * 0.5;
    const Vec3 tank = scene.physics.tank;
    const auto somewhere = [&] {
      return Vec3{tank.x * between(-0.1, 1.1), tank.y * between(-0.1, 1.1), tank.z * between(-0.1, 1.1)};
    };
    if (seed % 2 == 1)
      scene.physics.obstacles = {{.at = somewhere()}, {.shape = Shape::kBox, .at = somewhere()}};

    Cloud cloud;
    const double count = between(0.02, 1.2) * tank.x * tank.y * tank.z / std::pow(scene.physics.spacing, 3);
    for (int i = 0; i < count; ++i)
      cloud.add(somewhere(), {between(-1, 1), between(-1, 1), 0}, between(200, 1100));
    const Vec3 crowded = somewhere();
    for (int i = 0; i < 200; ++i) cloud.add(crowded);
    cloud.add({NAN, 0, INFINITY});
    cloud.add({1e30, -1e30, 0}, {NAN, 0, 0}, NAN);

    const Mesh& mesh = mesher.mesh(cloud.view(), scene);
    CHECK_THAT(fault_of(mesh), Catch::Matchers::Equals(""));
    CHECK(volume_of(mesh) > 0);
    CHECK(std::all_of(mesh.vertices.begin(), mesh.vertices.end(), [&](const Mesh::Vertex& vertex) {
      const Vec3 low = vector_of(vertex.position);
      const Vec3 high = tank - low;
      return std::min({low.x, low.y, low.z, high.x, high.y, high.z}) > -1e-6;
    }));
  }
  CHECK(mesher.mesh({}, {}).vertices.empty());
}

TEST_CASE("The mesh holds the particles' volume in every shape") {
  const auto share = [](const Cloud& cloud) { return volume_share(cloud.view(), {}); };
  const Approx all = Approx(1).margin(0.1);
  CHECK(share(pool(5)) == all);
  CHECK(share(pool(1)) == all);
  CHECK(share(pool(15)) == all);
  CHECK(volume_of(Mesher().mesh(pool(15).view(), {})) == Approx(0.4 * 0.3 * 0.3));
  for (const double shift : {0.0, 0.13, 0.27}) {
    CAPTURE(shift);
    const Vec3 corner{3 + shift, 4 + shift, 3 - shift};
    CHECK(share(Cloud().block(corner, {1, 1, 1})) == all);
    CHECK(share(Cloud().block(corner, {2, 2, 2})) == all);
    CHECK(share(Cloud().block(corner, {12, 1, 1})) == all);
    CHECK(share(Cloud().block(corner, {9, 1, 9})) == all);
    CHECK(share(Cloud().block(corner, {6, 6, 6})) == all);
  }
}

TEST_CASE("The mesh of each shipped tank holds its volume as it plays") {
  for (const std::string name : {"pour", "dam-break", "pool", "honey"}) {
    const Parameters scene = water_of(scenes::library_preset(name).settings);
    Simulation simulation(scene.physics);
    const int ticks = scene.physics.emitters.empty() ? 15 : 40;
    for (int stage = 1; stage <= 3; ++stage) {
      while (simulation.tick() < int64_t{stage} * ticks) simulation.step({}, {});
      CAPTURE(name, stage);
      CHECK(volume_share(simulation.particles(), scene) == Approx(1).margin(0.1));
    }
  }
}

TEST_CASE("Still water is flat and reaches the walls although its top layer is not full") {
  Cloud cloud = pool(4);
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same bumps every time.
  for (int cell = 0; cell < 300; cell += 2) {
    const int at = cell + static_cast<int>(random() % 2);
    const int row = at / 20;
    cloud.add(Vec3{at % 20 + 0.5, 4.5, row + 0.5} * kSpacing);
  }
  const auto steepest = [&](double smoothing) {
    Mesher mesher;
    double slope = 0;
    std::array<int, 2> on_walls{};
    for (const Mesh::Vertex& vertex :
         mesher.mesh(cloud.view(), {.look = {.smoothing = smoothing}}).vertices) {
      if (vertex.normal[1] < 0.5) continue;
      slope = std::max<double>(slope, std::hypot(vertex.normal[0], vertex.normal[2]));
      on_walls[0] += vertex.position[0] < 1e-4 ? 1 : 0;
      on_walls[1] += vertex.position[2] > 0.3 - 1e-4 ? 1 : 0;
    }
    CHECK(on_walls[0] >= 31);
    CHECK(on_walls[1] >= 41);
    return slope;
  };
  CHECK(steepest(0) > 0.3);
  CHECK(steepest(Look().smoothing) < 0.03);
}

TEST_CASE("Two drops at opposite corners of the largest tank make a small mesh") {
  const Parameters scene{.physics = {.spacing = 0.004, .tank = {4, 4, 4}}};
  Cloud cloud;
  cloud.add({0.05, 0.05, 0.05});
  cloud.add({3.95, 3.95, 3.95});
  Mesher mesher;
  const Mesh& mesh = mesher.mesh(cloud.view(), scene);
  CHECK(fault_of(mesh).empty());
  // Each sphere has two more vertices than half its triangles.
  CHECK(mesh.vertices.size() == mesh.indices.size() / 6 + 4);
}
