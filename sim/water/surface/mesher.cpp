#include "sim/water/surface/mesher.hpp"

#include "sim/water/surface/extractor.hpp"
#include "sim/water/surface/levels.hpp"

namespace sandsweep::water {

namespace {

float upness(const Mesh::Vertex& vertex) { return smooth_step(0.4F, 0.8F, vertex.normal[1]); }

bool on_wall(const Mesh::Vertex& vertex) {
  return std::abs(vertex.normal[0]) == 1 || std::abs(vertex.normal[1]) == 1 ||
         std::abs(vertex.normal[2]) == 1;
}

void set_normal(Mesh::Vertex& vertex, Quad direction) {
  const float size =
      std::sqrt(direction[0] * direction[0] + direction[1] * direction[1] + direction[2] * direction[2]);
  if (size > 1e-6F) vertex.normal = {direction[0] / size, direction[1] / size, direction[2] / size};
}

// Averages each normal with those round it. Refraction magnifies every kink, and would show the triangles.
void soften_normals(Mesh& mesh, std::vector<Quad>& normals, std::vector<Quad>& sums) {
  normals.clear();
  for (const Mesh::Vertex& vertex : mesh.vertices)
    normals.push_back(on_wall(vertex) ? Quad{}
                                      : Quad{vertex.normal[0], vertex.normal[1], vertex.normal[2], 1});
  for (int round = 0; round < 3; ++round) {
    sums.assign(normals.size(), Quad{});
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
      const uint32_t* corners = &mesh.indices[i];
      const Quad sum = normals[corners[0]] + normals[corners[1]] + normals[corners[2]];
      if (sum[3] == 0) continue;
      for (size_t corner = 0; corner < 3; ++corner) sums[corners[corner]] += sum;
    }
    for (size_t i = 0; i < normals.size(); ++i) {
      if (normals[i][3] > 0) normals[i] = sums[i] / sums[i][3];
    }
  }
  for (size_t i = 0; i < normals.size(); ++i) set_normal(mesh.vertices[i], normals[i]);
}

Vec3 corner_of(const Mesh& mesh, size_t index) {
  const std::array<float, 3>& at = mesh.vertices[mesh.indices[index]].position;
  return {at[0], at[1], at[2]};
}

// Flat triangles cut the corners off small drops. Where that loses much, the surface swells to make it up.
void swell(Mesh& mesh, size_t particles, const Physics& physics) {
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
void level(Mesh& mesh, Levels& levels, const Particles& particles, const Scene& scene) {
  const auto spacing = static_cast<float>(scene.physics.spacing);
  const float lid = static_cast<float>(scene.physics.tank.y) - 1e-3F * spacing;
  levels.begin(scene);
  for (const Mesh::Vertex& vertex : mesh.vertices) {
    const auto& [x, y, z] = vertex.position;
    if (upness(vertex) > 0) levels.add(x, y, z, upness(vertex) * spacing * spacing / 4);
  }
  levels.finish(particles);

  for (Mesh::Vertex& vertex : mesh.vertices) {
    auto& [x, y, z] = vertex.position;
    if (vertex.normal[1] < 0 || y > lid) continue;
    const Quad at = levels.at(x, z);
    const float gap = at[Levels::kHeight] - y;
    float pull = at[Levels::kPull] * smooth_step(1.4F * spacing, 0.6F * spacing, std::abs(gap));
    if (pull == 0) continue;
    if (std::abs(vertex.normal[0]) == 1 || std::abs(vertex.normal[2]) == 1) {
      // A face on a wall must stay under the waterline.
      y += std::min(gap - 0.02F * spacing, 0.0F) * pull * (y > 0.1F * spacing ? 1.0F : 0.0F);
      continue;
    }
    pull *= upness(vertex);
    y += gap * pull;
    const Quad normal = Quad{vertex.normal[0], vertex.normal[1], vertex.normal[2]} * (1 - pull) +
                        Quad{-at[Levels::kSlopeX], 1, -at[Levels::kSlopeZ]} * pull;
    set_normal(vertex, normal);
  }
}

}  // namespace

double volume_of(const Mesh& mesh) {
  double sum = 0;
  for (size_t i = 0; i < mesh.indices.size(); i += 3)
    sum += dot(corner_of(mesh, i), cross(corner_of(mesh, i + 1), corner_of(mesh, i + 2)));
  return sum / 6;
}

struct Mesher::Stages {
  Field field;
  Extractor extractor;
  Levels levels;
  std::vector<Quad> normals;
  std::vector<Quad> sums;
  Mesh mesh;
};

Mesher::Mesher() : stages_(std::make_unique<Stages>()) {}
Mesher::~Mesher() = default;

const Mesh& Mesher::mesh(const Particles& particles, const Scene& scene) {
  stages_->field.build(particles, scene.physics);
  stages_->extractor.extract(stages_->field, stages_->mesh);
  swell(stages_->mesh, particles.size(), scene.physics);
  if (scene.look.smoothing > 0) {
    level(stages_->mesh, stages_->levels, particles, scene);
    soften_normals(stages_->mesh, stages_->normals, stages_->sums);
  }
  return stages_->mesh;
}

}  // namespace sandsweep::water
