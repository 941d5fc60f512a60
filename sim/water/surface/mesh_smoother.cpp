#include "sim/water/surface/mesh_smoother.hpp"

namespace sandsweep::water {
namespace {

float upness(const Mesh::Vertex& vertex) { return smooth_step(0.4F, 0.8F, vertex.normal[1]); }

Float4 float4_of(const std::array<float, 3>& values) { return Float4{values[0], values[1], values[2]}; }
float dot(Float4 a, Float4 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

bool on_wall(const Mesh::Vertex& vertex) {
  return std::abs(vertex.normal[0]) == 1 || std::abs(vertex.normal[1]) == 1 ||
         std::abs(vertex.normal[2]) == 1;
}

void set_normal(Mesh::Vertex& vertex, Float4 direction) {
  const float size = std::sqrt(dot(direction, direction));
  if (size <= 1e-6F) return;
  const float scale = 1 / size;
  vertex.normal = {direction.x * scale, direction.y * scale, direction.z * scale};
}

Vec3 corner_of(const Mesh& mesh, size_t index) {
  const std::array<float, 3>& at = mesh.vertices[mesh.indices[index]].position;
  return {at[0], at[1], at[2]};
}

}  // namespace

double volume_of(const Mesh& mesh) {
  double sum = 0;
  for (size_t i = 0; i < mesh.indices.size(); i += 3)
    sum += dot(corner_of(mesh, i), cross(corner_of(mesh, i + 1), corner_of(mesh, i + 2)));
  return sum / 6;
}

void MeshSmoother::smooth(Mesh& mesh, const Particles& particles, const Parameters& scene) {
  if (scene.look.smoothing > 0) {
    level(mesh, particles, scene);
    soften(mesh, scene.physics);
  }
  swell(mesh, particles.size(), scene.physics);
}

// Averages each normal with those round it, and slides its vertex along the surface to where that normal
// belongs. Refraction magnifies every kink, and would show the triangles.
void MeshSmoother::soften(Mesh& mesh, const Physics& physics) {
  means_.clear();
  for (const Mesh::Vertex& vertex : mesh.vertices)
    means_.push_back(on_wall(vertex)
                         ? Mean{}
                         : Mean{float4_of(vertex.position), float4_of(vertex.normal) + Float4{0, 0, 0, 1}});
  shares_.clear();
  open_triangles_.clear();
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    const auto weight = [&](size_t corner) { return means_[mesh.indices[i + corner]].normal.w; };
    if (weight(0) + weight(1) + weight(2) > 0)
      open_triangles_.push_back({mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]});
  }
  for (int round = 0; round < 3; ++round) {
    sums_.assign(means_.size(), Mean{});
    for (const std::array<uint32_t, 3>& corners : open_triangles_) {
      const Mean& a = means_[corners[0]];
      const Mean& b = means_[corners[1]];
      const Mean& c = means_[corners[2]];
      const Mean sum{a.position + b.position + c.position, a.normal + b.normal + c.normal};
      for (size_t corner = 0; corner < 3; ++corner) {
        Mean& to = sums_[corners[corner]];
        to = {to.position + sum.position, to.normal + sum.normal};
      }
    }
    // Every round has the same weights, and dividing is slow.
    for (size_t i = 0; i < means_.size() && round == 0; ++i)
      shares_.push_back(means_[i].normal.w > 0 ? 1 / sums_[i].normal.w : 0);
    for (size_t i = 0; i < means_.size(); ++i) {
      means_[i] = {sums_[i].position * shares_[i], sums_[i].normal * shares_[i]};
    }
  }

  const Float4 tank{static_cast<float>(physics.tank.x), static_cast<float>(physics.tank.y),
                    static_cast<float>(physics.tank.z)};
  const auto spacing = static_cast<float>(physics.spacing);
  for (size_t i = 0; i < means_.size(); ++i) {
    if (means_[i].normal.w == 0) continue;
    Mesh::Vertex& vertex = mesh.vertices[i];
    set_normal(vertex, means_[i].normal);
    const Float4 from = float4_of(vertex.position);
    const Float4 normal = float4_of(vertex.normal);
    const Float4 way = means_[i].position - from;
    const Float4 rest = tank - from;
    const float to_wall = std::min({from.x, from.y, from.z, rest.x, rest.y, rest.z});
    // The waterline stays put, and so do the rims of thin sheets, whose normals cancel.
    const float freedom = smooth_step(0.2F * spacing, spacing, to_wall) *
                          smooth_step(0.2F, 0.6F, dot(means_[i].normal, normal));
    const Float4 to = from + (way - normal * dot(way, normal)) * freedom;
    vertex.position = {to.x, to.y, to.z};
  }
}

// Flat triangles cut the corners off small drops. Where that loses much, the surface swells to make it up.
void MeshSmoother::swell(Mesh& mesh, size_t particles, const Physics& physics) {
  const double missing =
      0.95 * static_cast<double>(particles) * std::pow(physics.spacing, 3) - volume_of(mesh);
  if (missing <= 0) return;
  double area = 0;
  for (size_t i = 0; i < mesh.indices.size(); i += 3) {
    const Vec3 first = corner_of(mesh, i);
    area += length(cross(corner_of(mesh, i + 1) - first, corner_of(mesh, i + 2) - first)) / 2;
  }
  const double step = std::min(missing / std::max(area, 1e-12), 0.1 * physics.spacing);
  const std::array sides{physics.tank.x, physics.tank.y, physics.tank.z};
  for (Mesh::Vertex& vertex : mesh.vertices) {
    for (size_t axis = 0; axis < 3; ++axis)
      vertex.position[axis] = static_cast<float>(
          std::clamp(vertex.position[axis] + step * vertex.normal[axis], 0.0, sides[axis]));
  }
}

// Eases the top toward a wide average of its own height, which keeps its volume and its slope.
void MeshSmoother::level(Mesh& mesh, const Particles& particles, const Parameters& scene) {
  const auto spacing = static_cast<float>(scene.physics.spacing);
  const float lid = static_cast<float>(scene.physics.tank.y) - 1e-3F * spacing;
  mean_surface_.begin(scene);
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    const auto& [x, y, z] = vertex.position;
    if (upness(vertex) > 0) mean_surface_.add(x, y, z, upness(vertex) * spacing * spacing / 4);
  }
  mean_surface_.finish(particles);

  for (Mesh::Vertex& vertex : mesh.vertices) {
    auto& [x, y, z] = vertex.position;
    if (vertex.normal[1] < 0 || y > lid) continue;
    const Float4 at = mean_surface_.at(x, z);
    const float gap = at[MeanSurface::kHeight] - y;
    float pull = at[MeanSurface::kPull] * smooth_step(1.4F * spacing, 0.6F * spacing, std::abs(gap));
    if (pull == 0) continue;
    if (std::abs(vertex.normal[0]) == 1 || std::abs(vertex.normal[2]) == 1) {
      // A face on a wall must stay under the waterline.
      y += std::min(gap - 0.02F * spacing, 0.0F) * pull * (y > 0.1F * spacing ? 1.0F : 0.0F);
      continue;
    }
    pull *= upness(vertex);
    y += gap * pull;
    const Float4 normal = float4_of(vertex.normal) * (1 - pull) +
                          Float4{-at[MeanSurface::kSlopeX], 1, -at[MeanSurface::kSlopeZ]} * pull;
    set_normal(vertex, normal);
  }
}

}  // namespace sandsweep::water
