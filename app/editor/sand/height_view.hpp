#pragma once

#include <optional>

#include "app/authoring/paint/painter.hpp"
#include "app/editor/canvas/canvas_view.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// What the canvas shows while the brushes paint the selected prize's height.
class HeightView {
 public:
  HeightView(const gl::Api& api, const CanvasView& view, const Workspace& workspace, Painter& painter)
      : api_(api), view_(view), workspace_(workspace), painter_(painter) {}

  // The height, the brush's outline and a bar of controls.
  void draw(const Box& panel, bool aiming);

 private:
  void draw_clay(const Prize& prize);
  void draw_outlines(const Prize& prize) const;

  const gl::Api& api_;
  const CanvasView& view_;
  const Workspace& workspace_;
  Painter& painter_;
  int as_picture_ = 0;
  std::optional<gl::Texture> clay_;
  std::optional<Prize> modelled_;
};

}  // namespace sandsweep::editor
