#include "sim/water/surface/mesher.hpp"

#include "sim/water/surface/marching_cubes.hpp"
#include "sim/water/surface/mesh_smoother.hpp"

namespace sandsweep::water {

struct Mesher::Stages : OnHeap {
  DensityField field;
  MarchingCubes marching_cubes;
  MeshSmoother smoother;
  Mesh mesh;
};

Mesher::Mesher() : stages_(std::make_unique<Stages>()) {}
Mesher::~Mesher() = default;

const Mesh& Mesher::mesh(const Particles& particles, const Parameters& scene) {
  stages_->field.build(particles, scene.physics);
  stages_->marching_cubes.extract(stages_->field, stages_->mesh);
  stages_->smoother.smooth(stages_->mesh, particles, scene);
  return stages_->mesh;
}

}  // namespace sandsweep::water
