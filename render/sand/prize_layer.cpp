#include "render/sand/prize_layer.hpp"

#include <algorithm>
#include <array>

#include "embedded/shaders.hpp"
#include "render/gl/host_state.hpp"

namespace sandsweep::sand {

// About as sharp as a phone's screen, however coarse the simulation.
Size PrizeLayer::size_for(Size canvas) {
  const double scale = std::min(std::max(1024.0 / canvas.shorter(), 1.0),
                                double{kMaxCanvasSide} / std::max(canvas.width, canvas.height));
  return {static_cast<int>(canvas.width * scale), static_cast<int>(canvas.height * scale)};
}

PrizeLayer::PrizeLayer(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      target_(api, size_for(canvas), gl::kRgba8),
      program_(api, embedded::common_rects_vert(), embedded::sand_prize_frag(), {"picture"}),
      block_(api),
      rects_(api) {}

const gl::Texture& PrizeLayer::picture_of(const Prize& prize) {
  for (const Picture& picture : pictures_) {
    if (picture.image == prize.image) return picture.texture;
  }
  pictures_.push_back({prize.image, gl::picture_texture(api_, *prize.image)});
  return pictures_.back().texture;
}

void PrizeLayer::set(std::span<const Prize> prizes) {
  std::erase_if(pictures_, [&](const Picture& picture) {
    return std::none_of(prizes.begin(), prizes.end(),
                        [&](const Prize& prize) { return prize.image == picture.image; });
  });
  target_.framebuffer.bind();
  constexpr std::array<GLfloat, 4> kTransparent{};
  api_.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
  rects_.clear();
  rects_.add_viewport();
  const gl::RectBatch::Range everything = rects_.end_pass();
  rects_.upload();
  program_.use();
  gl::blend_over(api_);
  for (const Prize& prize : prizes) {
    const Placement at = place(prize, canvas_);
    picture_of(prize).bind(0);
    gl::set_block(block_, std::array{static_cast<float>(at.left / canvas_.width),
                                     static_cast<float>(at.top / canvas_.height),
                                     static_cast<float>(at.width / canvas_.width),
                                     static_cast<float>(at.height / canvas_.height)});
    rects_.draw(everything);
  }
  api_.Disable(GL_BLEND);
  target_.texture.make_mipmaps();
}

}  // namespace sandsweep::sand
