#include "app/editor/canvas/canvas_picture.hpp"

#include <glm/common.hpp>

namespace sandsweep::editor {

void CanvasPicture::draw(const Box& panel, const CanvasView& view, Preview& preview, DrawOptions options) {
  // Only whole pixels inside the canvas, so that the picture is opaque.
  const Box canvas = view.canvas_box();
  const Box shown{glm::max(glm::ceil(canvas.low - 0.01F), panel.low),
                  glm::min(glm::floor(canvas.high + 0.01F), panel.high)};
  const glm::vec2 low = view.to_share(shown.low);
  const glm::vec2 high = view.to_share(shown.high);
  options.left = low.x;
  options.top = low.y;
  options.right = high.x;
  options.bottom = high.y;
  draw(shown, preview, options);
}

void CanvasPicture::draw(const Box& shown, Preview& preview, DrawOptions options) {
  const Size size{static_cast<int>(shown.size().x), static_cast<int>(shown.size().y)};
  if (size.shorter() <= 0) return;
  const bool resized = !target_ || target_->texture.size() != size;
  // A payoff plays on over a dig that rests.
  if (resized || options != options_ || preview.revision() != revision_ ||
      preview.player().needs_draw(options)) {
    if (resized) target_.emplace(api_, size, gl::kRgba8);
    options_ = options;
    revision_ = preview.revision();
    options.only_changes = true;
    options.fresh_target = resized;
    target_->framebuffer.bind();
    preview.player().draw(options);
  }
  draw_picture(shown, target_->texture, true);
}

}  // namespace sandsweep::editor
