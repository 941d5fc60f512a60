#include <algorithm>
#include <cstdio>

#include "render/gl/texture.hpp"
#include "render/water/water_renderer.hpp"
#include "sim/water/simulation.hpp"
#include "sim/water/surface/cube_cases.hpp"
#include "sim/water/surface/mesher.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

using water::Mesh;
using water::Parameters;
using water::Particles;

// The baseline: plain marching cubes over the whole tank, with cells and a kernel as large as the mesher's.
// It shares no vertices, and neither levels the water nor keeps its drops.
class DenseMesher {
 public:
  const Mesh& mesh(const Particles& particles, const water::Physics& physics) {
    cell_ = physics.spacing / 2;
    const auto count = [&](double side) { return static_cast<int>(side / cell_) + 2 * kMargin + 1; };
    counts_ = {count(physics.tank.x), count(physics.tank.y), count(physics.tank.z)};
    field_.assign(index({0, 0, counts_[2]}), 0);
    for (size_t i = 0; i < particles.size(); ++i)
      splat(Vec3{particles.x[i], particles.y[i], particles.z[i]} * (1 / cell_));
    mesh_.vertices.clear();
    mesh_.indices.clear();
    for (int z = 1; z < counts_[2] - 2; ++z) {
      for (int y = 1; y < counts_[1] - 2; ++y) {
        for (int x = 1; x < counts_[0] - 2; ++x) march({x, y, z});
      }
    }
    return mesh_;
  }

 private:
  using Node = std::array<int, 3>;
  static constexpr int kRadius = 4;
  static constexpr int kMargin = kRadius + 1;

  [[nodiscard]] size_t index(Node node) const {
    const int number = (node[2] * counts_[1] + node[1]) * counts_[0] + node[0];
    return static_cast<size_t>(number);
  }
  static Node corner_of(Node node, int corner) {
    return {node[0] + (corner & 1), node[1] + (corner >> 1 & 1), node[2] + (corner >> 2)};
  }

  void splat(Vec3 at) {
    constexpr double kPeak = 8 * 315 / (64 * 3.14159 * kRadius * kRadius * kRadius);
    const Node base{static_cast<int>(at.x), static_cast<int>(at.y), static_cast<int>(at.z)};
    for (int z = base[2] - kRadius + 1; z <= base[2] + kRadius; ++z) {
      for (int y = base[1] - kRadius + 1; y <= base[1] + kRadius; ++y) {
        for (int x = base[0] - kRadius + 1; x <= base[0] + kRadius; ++x) {
          const Vec3 offset{x - at.x, y - at.y, z - at.z};
          const double room = 1 - dot(offset, offset) / (kRadius * kRadius);
          if (room > 0)
            field_[index({x + kMargin, y + kMargin, z + kMargin})] +=
                static_cast<float>(kPeak * room * room * room);
        }
      }
    }
  }

  [[nodiscard]] float fall(Node node, size_t axis) const {
    Node step{};
    step[axis] = 1;
    return field_[index(node) - index(step)] - field_[index(node) + index(step)];
  }

  void march(Node node) {
    size_t wet = 0;
    for (int corner = 0; corner < 8; ++corner)
      wet |= field_[index(corner_of(node, corner))] > 0.5 ? 1U << corner : 0;
    const water::CubeCase& cube = water::cube_cases()[wet];
    for (size_t i = 0; i < cube.count; ++i) {
      const Node from = corner_of(node, cube.edges[i] / 3);
      const Node to = corner_of(from, 1 << cube.edges[i] % 3);
      const float share = (0.5F - field_[index(from)]) / (field_[index(to)] - field_[index(from)]);
      Mesh::Vertex vertex{};
      for (size_t axis = 0; axis < 3; ++axis) {
        vertex.position[axis] =
            static_cast<float>((from[axis] - kMargin + double{share} * (to[axis] - from[axis])) * cell_);
        vertex.normal[axis] = fall(from, axis) * (1 - share) + fall(to, axis) * share;
      }
      const auto size = static_cast<float>(length({vertex.normal[0], vertex.normal[1], vertex.normal[2]}));
      for (float& part : vertex.normal) part /= size;
      mesh_.indices.push_back(static_cast<uint32_t>(mesh_.vertices.size()));
      mesh_.vertices.push_back(vertex);
    }
  }

  double cell_ = 0;
  Node counts_{};
  std::vector<float> field_;
  Mesh mesh_;
};

void nothing() {}

bool meshes(const std::string& name, const Parameters& scene, water::Simulation& simulation) {
  const double tick_ms = median_ms(9, nothing, [&] { simulation.step({}, {}); });
  const Particles particles = simulation.particles();
  water::Mesher sparse;
  DenseMesher dense;
  const double sparse_ms = median_ms(31, nothing, [&] { sparse.mesh(particles, scene); });
  const double dense_ms = median_ms(11, nothing, [&] { dense.mesh(particles, scene.physics); });
  const Mesh& mesh = sparse.mesh(particles, scene);
  const double share =
      volume_of(mesh) / (static_cast<double>(particles.size()) * std::pow(scene.physics.spacing, 3));
  const double target_ms = std::max(2.0, tick_ms / 2);

  std::array<char, 128> note{};
  print_row(name + ": simulation", tick_ms, "ms a frame", std::to_string(particles.size()) + " particles");
  std::snprintf(note.data(), note.size(), "%zu triangles, %.1f%% of the volume; %s the target of %.1f ms",
                mesh.indices.size() / 3, 100 * share, sparse_ms <= target_ms ? "meets" : "MISSES", target_ms);
  print_row(name + ": sparse marching cubes", sparse_ms, "ms", note.data());
  print_row(name + ": dense baseline", dense_ms, "ms",
            std::to_string(dense.mesh(particles, scene.physics).indices.size() / 3) + " triangles");
  return std::abs(share - 1) < 0.1;
}

void pictures(const std::string& name, Parameters scene, const Particles& particles) {
  const gl::Api& api = scenes::shared_gl();
  const gl::Target target(api, {750, 600}, gl::kRgba8);
  target.framebuffer.bind();
  std::optional<water::WaterRenderer> renderer;
  uint64_t revision = 0;
  const auto draw = [&] {
    const gl::HostState host(api);
    if (!renderer) renderer.emplace(api);
    renderer->draw({scene, particles, 0, ++revision}, {}, host);
    api.Finish();
  };
  for (const water::Surface surface : {water::Surface::kMesh, water::Surface::kScreen}) {
    scene.look.surface = surface;
    const std::string label = name + ": 750 x 600, " + (surface == water::Surface::kMesh ? "mesh" : "screen");
    print_row(label, median_ms(9, nothing, draw), "ms a frame", api.renderer);
    if (scene.look.camera.viewpoint == water::Viewpoint::kOrbit)
      print_row(label + ", orbiting",
                median_ms(
                    5, [&] { scene.look.camera.yaw += 1; }, draw),
                "ms a frame");
  }
}

}  // namespace

bool water_surfaces() {
  bool right = true;
  for (const std::string name : {"pour", "dam-break", "pool"}) {
    const Parameters scene = water_of(scenes::library_preset(name).settings);
    // Full, but not yet at rest, when a tick would cost nothing.
    double seconds = 0.2;
    for (const water::Emitter& emitter : scene.physics.emitters) seconds = std::max(seconds, emitter.stop);
    water::Simulation simulation(scene.physics);
    while (static_cast<double>(simulation.tick()) < seconds * kTicksPerSecond) simulation.step({}, {});
    right = meshes(name, scene, simulation) && right;
    pictures(name, scene, simulation.particles());
  }
  return right;
}

}  // namespace sandsweep::bench
