#pragma once

#include <array>
#include <vector>

#include "render/gl/geometry.hpp"
#include "sim/core/image.hpp"

namespace sandsweep::water {

// Spheres for shaders/water/ball.vert, drawn as instances of one square.
class Balls {
 public:
  struct Ball {
    std::array<float, 3> centre;
    float radius;
    Pixel<uint8_t> colour;
  };

  explicit Balls(const gl::Api& api);

  // Uploads `list`, and draws it with a depth test.
  void draw() const;

  std::vector<Ball> list;

 private:
  gl::VertexArray layout_;
  gl::Buffer square_;
  gl::Buffer instances_;
};

}  // namespace sandsweep::water
