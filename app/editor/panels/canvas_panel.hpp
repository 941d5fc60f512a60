#pragma once

#include "app/editor/panels/canvas_input.hpp"
#include "app/editor/panels/canvas_picture.hpp"
#include "app/editor/panels/mask_tool.hpp"

namespace sandsweep::editor {

// Feeds the pointer to the tools, brings the preview up to date, and shows it.
class CanvasPanel {
 public:
  CanvasPanel(const gl::Api& api, Workspace& workspace, Painter& painter, Preview& preview,
              Timeline& timeline, std::function<void()> on_hidden_layer);

  void draw(const Box& panel, const std::vector<InputEvent>& events, ViewState& state, bool safe_area);

  CanvasView& view() { return view_; }
  CanvasInput& input() { return input_; }
  // The texel under the pointer, if it is over the canvas.
  [[nodiscard]] std::optional<Point> pointer() const { return pointer_; }

 private:
  void draw_overlays(const Box& panel, Mode mode, bool pointing);
  // The player's tools and the skip, which a game would put on buttons.
  void draw_player_bar(const Box& panel);

  Workspace& workspace_;
  Painter& painter_;
  Preview& preview_;
  Timeline& timeline_;
  CanvasView view_;
  CanvasInput input_;
  CanvasPicture picture_;
  MaskTool mask_;
  std::optional<Point> pointer_;
};

}  // namespace sandsweep::editor
