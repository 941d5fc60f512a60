#pragma once

#include "sim/core/heap.hpp"
#include "sim/water/surface/density_field.hpp"
#include "sim/water/surface/mesher.hpp"

namespace sandsweep::water {

// Marches over the cubes of a field's bricks that the surface crosses.
class MarchingCubes {
 public:
  void extract(const DensityField& field, Mesh& mesh);

 private:
  // A brick that the surface crosses.
  struct Patch {
    // Bit x of wet[z][y] says that the node is wet. The ninth of each is the next brick's first.
    std::array<std::array<uint16_t, 9>, 9> wet;
    std::array<int, 8> bricks;  // Itself and those after it, as the corners of a cube.
  };

  void add_vertices(const DensityField& field, size_t brick, Mesh& mesh);
  void add_triangles(const Patch& patch, Mesh& mesh) const;

  HeapVector<Patch> patches_;
  HeapVector<size_t> first_edges_;      // Where each brick's part of `edge_vertices_` starts.
  HeapVector<uint32_t> edge_vertices_;  // Three for each node of a patch. Only crossed edges are set.
};

}  // namespace sandsweep::water
