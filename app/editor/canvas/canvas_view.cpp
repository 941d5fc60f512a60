#include "app/editor/canvas/canvas_view.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace sandsweep::editor {

void CanvasView::place(const Box& panel, Size canvas) {
  const glm::vec2 size(canvas.width, canvas.height);
  fitted_ = fitted_ || size != canvas_;
  origin_ += panel.centre() - panel_.centre();
  panel_ = panel;
  canvas_ = size;
  if (!fitted_) return;
  const glm::vec2 room = glm::max(panel.size() - px(24, 24), 1.0F) / canvas_;
  zoom_ = std::min(room.x, room.y);
  origin_ = glm::round(panel.centre() - canvas_ * zoom_ / 2.0F);
}

void CanvasView::place_at(const Box& box, Size canvas) {
  canvas_ = {canvas.width, canvas.height};
  origin_ = box.low;
  zoom_ = std::max(box.size().x, 1.0F) / canvas_.x;
  fitted_ = true;
}

void CanvasView::zoom_about(glm::vec2 pixel, float factor) {
  const glm::vec2 anchor = to_texel(pixel);
  zoom_ = std::clamp(zoom_ * factor, std::min(zoom_, 0.1F), std::max(zoom_, 32.0F));
  pan(pixel - to_pixel(anchor));
}

void CanvasView::pan(glm::vec2 pixels) {
  fitted_ = false;
  // Some of the canvas always stays in sight.
  const Box reach = panel_.inset(px(24), px(24));
  origin_ = glm::max(glm::min(origin_ + pixels, reach.high), reach.low - canvas_ * zoom_);
}

}  // namespace sandsweep::editor
