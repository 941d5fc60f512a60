#pragma once

#include "render/gl/geometry.hpp"
#include "render/water/framing.hpp"
#include "render/water/water_renderer.hpp"
#include "sim/water/surface/mesher.hpp"

namespace sandsweep::water {

// The surface from marching cubes. The mesh is kept while only the camera moves.
class MeshSurface {
 public:
  explicit MeshSurface(const gl::Api& api);

  // With the program that is in use, into the bound target.
  void draw(const Frame& frame, const Framing& framing);

 private:
  Mesher mesher_;
  std::optional<uint64_t> revision_;
  GLsizei index_count_ = 0;
  gl::VertexArray layout_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
};

}  // namespace sandsweep::water
