#pragma once

#include <array>

#include "render/gl/geometry.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::water {

// Spheres for shaders/water/sphere.vert, drawn as instances of one square.
class SphereBatch {
 public:
  struct Sphere {
    std::array<float, 3> centre;
    float radius;
    Pixel<uint8_t> colour;
  };

  explicit SphereBatch(const gl::Api& api);

  // Uploads `list`, and draws it.
  void draw() const;

  HeapVector<Sphere> list;

 private:
  gl::VertexArray layout_;
  gl::Buffer square_;
  gl::Buffer instances_;
};

}  // namespace sandsweep::water
