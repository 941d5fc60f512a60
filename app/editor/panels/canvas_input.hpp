#pragma once

#include <optional>

#include "app/authoring/paint/painter.hpp"
#include "app/editor/panels/canvas_view.hpp"
#include "app/editor/platform/window.hpp"
#include "app/editor/view_state.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

// Turns every pointer event over the canvas, not only the last of each frame, into what the mode and tool
// mean.
class CanvasInput {
 public:
  // `on_hidden_layer` runs when a stroke is refused.
  CanvasInput(CanvasView& view, Workspace& workspace, Painter& painter, Timeline& timeline,
              std::function<void()> on_hidden_layer);

  // `hovered` says whether a press belongs to the canvas.
  void handle(const InputEvent& event, Mode mode, bool hovered);
  // Ends any drag, as if the button had been let go.
  void release(double seconds);

  [[nodiscard]] bool dragging() const { return drag_ != Drag::kNone; }
  [[nodiscard]] bool panning() const { return space_held_ || drag_ == Drag::kPan; }
  // True once after Space was pressed and let go without a drag.
  bool take_space_tap() { return std::exchange(space_tapped_, false); }

 private:
  enum class Drag : uint8_t { kNone, kPan, kPaint, kBrushSand, kMovePrize };

  void press(const InputEvent& event, Mode mode);
  void move(const InputEvent& event);
  void track_space(const InputEvent& event);
  [[nodiscard]] PenSample pen_sample(const InputEvent& event) const;
  void touch(Phase phase, double seconds);

  CanvasView& view_;
  Workspace& workspace_;
  Painter& painter_;
  Timeline& timeline_;
  std::function<void()> on_hidden_layer_;

  Drag drag_ = Drag::kNone;
  int button_ = 0;
  InputEvent last_;
  glm::dvec2 grip_{};  // From the pointer to the centre of the prize that it holds.
  bool space_held_ = false;
  bool space_used_ = false;
  bool space_tapped_ = false;
};

}  // namespace sandsweep::editor
