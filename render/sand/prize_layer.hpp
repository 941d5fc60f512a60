#pragma once

#include <span>
#include <vector>

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"
#include "sim/core/prize.hpp"

namespace sandsweep::sand {

// All the prizes in one canvas-shaped texture, with premultiplied alpha and mipmaps.
class PrizeLayer {
 public:
  static Size size_for(Size canvas);

  PrizeLayer(const gl::Api& api, Size canvas);

  void set(std::span<const Prize> prizes);
  [[nodiscard]] const gl::Texture& texture() const { return target_.texture; }

 private:
  struct Picture {
    std::shared_ptr<const Image> image;
    gl::Texture texture;
  };

  const gl::Texture& picture_of(const Prize& prize);

  const gl::Api& api_;
  Size canvas_;
  gl::Target target_;
  gl::Program program_;
  gl::Buffer block_;
  gl::RectBatch rects_;
  std::vector<Picture> pictures_;  // Kept, so that moving a prize does not upload it again.
};

}  // namespace sandsweep::sand
