#include "sim/water/surface/mesher.hpp"

#include "sim/water/surface/extractor.hpp"
#include "sim/water/surface/polisher.hpp"

namespace sandsweep::water {

struct Mesher::Stages {
  Field field;
  Extractor extractor;
  Polisher polisher;
  Mesh mesh;
};

Mesher::Mesher() : stages_(std::make_unique<Stages>()) {}
Mesher::~Mesher() = default;

const Mesh& Mesher::mesh(const Particles& particles, const Scene& scene) {
  stages_->field.build(particles, scene.physics);
  stages_->extractor.extract(stages_->field, stages_->mesh);
  stages_->polisher.polish(stages_->mesh, particles, scene);
  return stages_->mesh;
}

}  // namespace sandsweep::water
