#pragma once

#include <optional>

#include "app/authoring/document/workspace.hpp"
#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/canvas/canvas_view.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// Paints the part of the selected prize over which progress is measured.
class MaskTool final : public CanvasTool {
 public:
  MaskTool(const gl::Api& api, const CanvasView& view, Workspace& workspace)
      : api_(api), view_(view), workspace_(workspace) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void release(double seconds) override;
  void cancel() override;

  // The mask, the cursor and the tool's own controls. True when the user is done.
  bool draw(const Box& panel, bool pointing);

 private:
  [[nodiscard]] const Prize& prize() const { return workspace_.document().prizes[workspace_.prize()]; }
  void stroke_to(glm::dvec2 texel);

  const gl::Api& api_;
  const CanvasView& view_;
  Workspace& workspace_;
  int erasing_ = 1;  // A new mask is full.
  double size_ = 48;

  // The document gets it when the stroke ends, since each new mask restarts the preview.
  std::optional<PaintedMask> stroke_;
  glm::dvec2 last_{};
  std::optional<gl::Texture> tint_;
  std::optional<Prize> tinted_;
};

}  // namespace sandsweep::editor
