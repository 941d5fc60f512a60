#pragma once

#include "app/editor/canvas/canvas_picture.hpp"
#include "app/editor/canvas/phone_preview.hpp"
#include "app/editor/sand/canvas_tools.hpp"
#include "app/editor/sand/height_view.hpp"
#include "app/editor/sand/mask_tool.hpp"
#include "app/editor/sand/prize_tool.hpp"
#include "app/editor/sand/select_tool.hpp"
#include "app/editor/sand/transform_tool.hpp"
#include "app/editor/view_state.hpp"

namespace sandsweep::editor {

// Feeds the pointer to the tools, brings the preview up to date, and shows it.
class CanvasPanel {
 public:
  CanvasPanel(const gl::Api& api, Workspace& workspace, Painter& painter, Preview& preview,
              Timeline& timeline, CanvasPointer& pointer, const Actions& actions, Dialogs& dialogs);

  void draw(const Box& panel, const std::vector<InputEvent>& events, ViewState& state, bool safe_area);

  // The one that pans and zooms.
  CanvasView& view() { return on_phone_ ? phone_.view() : view_; }
  // The document, or what an open dialog would make of it.
  [[nodiscard]] const Document& shown() const;
  // The one whose picture was last drawn. While it is a sketch, its canvas is smaller than the document's.
  Player& player() { return drawn_->player(); }
  SelectTool& select_tool() { return select_; }
  TransformTool& transform_tool() { return transform_; }
  // The texel under the pointer, if it is over the canvas.
  [[nodiscard]] std::optional<Point> hovered_texel() const { return hovered_texel_; }

 private:
  CanvasTool& pan() { return on_phone_ ? phone_.pan() : pan_; }
  CanvasTool& tool_for(const ViewState& state);
  [[nodiscard]] bool placing_prizes(const ViewState& state) const;
  Preview& show_painting();
  [[nodiscard]] float sand_opacity(const ViewState& state) const;
  void draw_overlays(const Box& panel, const ViewState& state, bool pointing);

  Workspace& workspace_;
  Painter& painter_;
  Preview& preview_;
  Timeline& timeline_;
  CanvasPointer& pointer_;
  const Actions& actions_;
  const Dialogs& dialogs_;
  CanvasView view_;
  CanvasPicture picture_;
  SketchPreview sketch_;
  CanvasPicture sketch_picture_;
  Preview* drawn_;
  PhonePreview phone_;
  bool on_phone_ = false;
  PanTool pan_;
  PaintTool paint_;
  DigFinger finger_;
  PrizeTool move_prize_;
  MaskTool mask_;
  HeightView height_;
  SelectTool select_;
  TransformTool transform_;
  std::optional<Point> hovered_texel_;
};

}  // namespace sandsweep::editor
