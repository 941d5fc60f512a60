#pragma once

#include "render/gl/geometry.hpp"
#include "render/gl/program.hpp"
#include "render/water/framing.hpp"
#include "render/water/water_renderer.hpp"
#include "sim/water/surface/mesher.hpp"

namespace sandsweep::water {

// Fills the surface buffer from marching cubes. The mesh is kept while only the camera moves.
class MeshSurface {
 public:
  explicit MeshSurface(const gl::Api& api);

  void draw(const Frame& frame, const Framing& framing, const gl::DeepTarget& surface);

 private:
  Mesher mesher_;
  std::optional<uint64_t> revision_;
  GLsizei index_count_ = 0;
  gl::Program program_;
  gl::VertexArray layout_;
  gl::Buffer vertices_;
  gl::Buffer indices_;
};

}  // namespace sandsweep::water
