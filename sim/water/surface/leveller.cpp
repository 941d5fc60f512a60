#include "sim/water/surface/leveller.hpp"

#include <cmath>

namespace sandsweep::water {
namespace {

// The channels of a cell of the levels.
enum : uint8_t { kHeight, kWeight, kSlopeX, kSlopeZ };

float upness(const Mesh::Vertex& vertex) { return smooth_step(0.4F, 0.8F, vertex.normal[1]); }

}  // namespace

void Leveller::find_levels(const Mesh& mesh, const Scene& scene) {
  const Vec3 tank = scene.physics.tank;
  const auto per_x = static_cast<float>(1 / tank.x);
  const auto per_z = static_cast<float>(1 / tank.z);
  levels_.reset(tank.x, tank.z, scene.physics.spacing * 0.75);
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    const float weight = upness(vertex);
    if (weight > 0)
      levels_.add(vertex.position[0] * per_x, vertex.position[2] * per_z,
                  Quad{vertex.position[1], 1} * weight);
  }
  levels_.blur(scene.physics.spacing * 3 * scene.look.smoothing);

  std::vector<Quad>& cells = levels_.cells();
  for (Quad& cell : cells) cell[kHeight] /= std::max(cell[kWeight], 1e-12F);
  const auto width = static_cast<size_t>(levels_.size().width);
  const auto height = static_cast<size_t>(levels_.size().height);
  const auto half_per_width = static_cast<float>(0.5 / levels_.cell_width());
  const auto half_per_height = static_cast<float>(0.5 / levels_.cell_height());
  for (size_t z = 0; z < height; ++z) {
    for (size_t x = 0; x < width; ++x) {
      const size_t i = z * width + x;
      const auto rise = [&](size_t back, size_t on) {
        return cells[i + on][kHeight] - cells[i - back][kHeight];
      };
      cells[i][kSlopeX] = rise(x > 0 ? 1 : 0, x + 1 < width ? 1 : 0) * half_per_width;
      cells[i][kSlopeZ] = rise(z > 0 ? width : 0, z + 1 < height ? width : 0) * half_per_height;
    }
  }
}

void Leveller::level(Mesh& mesh, const Particles& particles, const Scene& scene) {
  if (scene.look.smoothing == 0) return;
  const Vec3 tank = scene.physics.tank;
  const auto spacing = static_cast<float>(scene.physics.spacing);
  const auto per_x = static_cast<float>(1 / tank.x);
  const auto per_z = static_cast<float>(1 / tank.z);
  find_levels(mesh, scene);

  speeds_.reset(tank.x, tank.z, 2 * spacing);
  for (size_t i = 0; i < particles.size(); ++i) {
    const float squared = particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i] +
                          particles.vz[i] * particles.vz[i];
    if (std::isfinite(squared))
      speeds_.add(particles.x[i] * per_x, particles.z[i] * per_z, Quad{std::sqrt(squared), 1});
  }
  speeds_.blur(2 * spacing);

  // About the speed of a wave that is a few particles long.
  const float brisk = std::sqrt(10 * spacing);
  const auto ceiling = static_cast<float>(tank.y);
  for (Mesh::Vertex& vertex : mesh.vertices) {
    auto& [x, y, z] = vertex.position;
    // Only the floor and the lid lie exactly there.
    if (y == 0 || (vertex.normal[1] == 1 && y > ceiling - 1e-3F * spacing)) continue;
    const Quad level = levels_.at(x * per_x, z * per_z);
    const float gap = level[kHeight] - y;
    const float near = smooth_step(1.3F * spacing, 0.5F * spacing, std::abs(gap));
    if (near == 0) continue;
    const Quad speed = speeds_.at(x * per_x, z * per_z);
    const float calm = 1 - 0.7F * smooth_step(0.1F * brisk, brisk, speed[0] / std::max(speed[1], 1e-6F));
    // A top that stands alone, such as a drop's, has little weight and is left as it is.
    const float pull = upness(vertex) * near * calm * smooth_step(0.3F, 1.0F, level[kWeight]);
    y += gap * pull;

    const float rise = 1 / std::sqrt(1 + level[kSlopeX] * level[kSlopeX] + level[kSlopeZ] * level[kSlopeZ]);
    const Quad normal = Quad{vertex.normal[0], vertex.normal[1], vertex.normal[2]} * (1 - pull) +
                        Quad{-level[kSlopeX], 1, -level[kSlopeZ]} * (rise * pull);
    const float scale = 1 / std::sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
    vertex.normal = {normal[0] * scale, normal[1] * scale, normal[2] * scale};
  }
}

}  // namespace sandsweep::water
