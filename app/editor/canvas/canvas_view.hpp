#pragma once

#include "app/editor/ui/widgets.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::editor {

// Pan and zoom: where the canvas lies in its panel.
class CanvasView {
 public:
  // Call each frame. A canvas of another size is fitted again.
  void place(const Box& panel, Size canvas);
  // Puts the canvas exactly there, for as long as something else pans and zooms. It is fitted again
  // afterwards.
  void place_at(const Box& box, Size canvas);

  void fit() { fitted_ = true; }
  void zoom_to(float pixels_a_texel) { zoom_about(panel_.centre(), pixels_a_texel / zoom_); }
  void zoom_about(glm::vec2 pixel, float factor);
  void pan(glm::vec2 pixels);

  [[nodiscard]] bool fitted() const { return fitted_; }
  [[nodiscard]] float zoom() const { return zoom_; }
  [[nodiscard]] Box canvas_box() const { return {origin_, to_pixel(canvas_)}; }
  [[nodiscard]] glm::vec2 to_pixel(glm::vec2 texel) const { return origin_ + texel * zoom_; }
  [[nodiscard]] glm::vec2 to_texel(glm::vec2 pixel) const { return (pixel - origin_) / zoom_; }
  // From 0 to 1 across the canvas.
  [[nodiscard]] glm::vec2 to_share(glm::vec2 pixel) const { return to_texel(pixel) / canvas_; }

 private:
  Box panel_;
  glm::vec2 canvas_{1};
  glm::vec2 origin_{};
  float zoom_ = 1;
  bool fitted_ = true;
};

}  // namespace sandsweep::editor
