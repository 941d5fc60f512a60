#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "sim/core/heap.hpp"
#include "sim/water/parameters.hpp"
#include "sim/water/particles.hpp"

namespace sandsweep::water {

// Closed and manifold. Triangles run anticlockwise, seen from the air.
struct Mesh {
  struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
  };

  HeapVector<Vertex> vertices;
  HeapVector<uint32_t> indices;
};

double volume_of(const Mesh& mesh);

// Sparse marching cubes. It keeps its memory from one call to the next.
class Mesher {
 public:
  Mesher();
  ~Mesher();

  // The result lasts until the next call.
  const Mesh& mesh(const Particles& particles, const Parameters& scene);

 private:
  struct Stages;
  std::unique_ptr<Stages> stages_;
};

}  // namespace sandsweep::water
