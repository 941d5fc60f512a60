#pragma once

#include "sim/core/heap.hpp"
#include "sim/water/surface/mean_surface.hpp"
#include "sim/water/surface/mesher.hpp"

namespace sandsweep::water {

// Moves a fresh mesh's vertices and normals, so that neither the particles nor the grid show. The triangles
// stay as they are, and so it stays closed.
class MeshSmoother {
 public:
  void smooth(Mesh& mesh, const Particles& particles, const Parameters& scene);

 private:
  struct Mean {
    Float4 position;
    Float4 normal;  // Its fourth part is the weight, which is 0 on a wall.
  };

  static void swell(Mesh& mesh, size_t particles, const Physics& physics);
  void level(Mesh& mesh, const Particles& particles, const Parameters& scene);
  void soften(Mesh& mesh, const Physics& physics);

  MeanSurface mean_surface_;
  HeapVector<std::array<uint32_t, 3>> open_triangles_;  // Those not wholly on a wall.
  HeapVector<Mean> means_;
  HeapVector<Mean> sums_;
  HeapVector<float> shares_;
};

}  // namespace sandsweep::water
