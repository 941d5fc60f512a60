#pragma once

#include <optional>

#include "app/editor/canvas/canvas_view.hpp"
#include "app/tuning/timeline/preview.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// The player's picture of the part of the canvas that is in sight. It is drawn again only when that changes.
class CanvasPicture {
 public:
  explicit CanvasPicture(const gl::Api& api) : api_(api) {}

  void draw(const Box& panel, const CanvasView& view, Preview& preview, DrawOptions options);
  // `shown` is in whole pixels.
  void draw(const Box& shown, Preview& preview, DrawOptions options);

 private:
  const gl::Api& api_;
  std::optional<gl::Target> target_;
  DrawOptions options_;
  uint64_t revision_ = 0;
};

}  // namespace sandsweep::editor
