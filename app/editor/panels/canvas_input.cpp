#include "app/editor/panels/canvas_input.hpp"

#include <GLFW/glfw3.h>

#include <glm/common.hpp>

#include "app/authoring/document/edits.hpp"

namespace sandsweep::editor {

using Kind = InputEvent::Kind;

CanvasInput::CanvasInput(CanvasView& view, Workspace& workspace, Painter& painter, Timeline& timeline,
                         std::function<void()> on_hidden_layer)
    : view_(view),
      workspace_(workspace),
      painter_(painter),
      timeline_(timeline),
      on_hidden_layer_(std::move(on_hidden_layer)) {}

void CanvasInput::handle(const InputEvent& event, Mode mode, bool hovered) {
  if (event.kind == Kind::kKey && event.code == GLFW_KEY_SPACE) track_space(event);
  if (event.kind == Kind::kKey && event.code == GLFW_KEY_ESCAPE) painter_.cancel();
  if (event.kind == Kind::kScroll && hovered) view_.zoom_about(event.at, std::pow(1.2F, event.scroll.y));
  if (event.kind == Kind::kMove && dragging()) move(event);
  if (event.kind == Kind::kButton && event.down && hovered && !dragging()) press(event, mode);
  if ((event.kind == Kind::kButton && !event.down && event.code == button_) ||
      event.kind == Kind::kFocusLost) {
    release(event.seconds);
  }
}

void CanvasInput::track_space(const InputEvent& event) {
  if (event.repeat) return;
  if (event.down) space_used_ = dragging();
  space_tapped_ = space_held_ && !event.down && !space_used_;
  space_held_ = event.down && !ImGui::GetIO().WantTextInput;
}

PenSample CanvasInput::pen_sample(const InputEvent& event) const {
  return {view_.to_texel(event.at), event.pressure, event.tilt, event.seconds};
}

void CanvasInput::touch(Phase phase, double seconds) {
  const glm::vec2 at = view_.to_share(last_.at);
  timeline_.touch(seconds, phase, at.x, at.y, last_.pressure);
}

void CanvasInput::press(const InputEvent& event, Mode mode) {
  button_ = event.code;
  last_ = event;
  if (event.code == GLFW_MOUSE_BUTTON_MIDDLE || space_held_) {
    space_used_ = true;
    drag_ = Drag::kPan;
  } else if (event.code != GLFW_MOUSE_BUTTON_LEFT) {
    return;
  } else if (mode == Mode::kPlay) {
    drag_ = Drag::kBrushSand;
    touch(Phase::kDown, event.seconds);
  } else if (painter_.tool == Tool::kMovePrize) {
    const glm::dvec2 at = view_.to_share(event.at);
    const std::optional<size_t> index = prize_at(workspace_.document(), at.x, at.y);
    if (!index) return;
    workspace_.select_prize(*index);
    const Prize& prize = workspace_.document().prizes[*index];
    grip_ = glm::dvec2(prize.x, prize.y) - at;
    drag_ = Drag::kMovePrize;
  } else if (painter_.begin(pen_sample(event), event.eraser, (event.modifiers & GLFW_MOD_SHIFT) != 0)) {
    drag_ = Drag::kPaint;
  } else {
    on_hidden_layer_();
  }
}

void CanvasInput::move(const InputEvent& event) {
  const glm::vec2 moved = event.at - std::exchange(last_, event).at;
  if (drag_ == Drag::kPan) view_.pan(moved);
  if (drag_ == Drag::kPaint) painter_.move(pen_sample(event));
  if (drag_ == Drag::kBrushSand) touch(Phase::kMove, event.seconds);
  if (drag_ == Drag::kMovePrize) {
    const glm::dvec2 centre =
        glm::round(glm::clamp(glm::dvec2(view_.to_share(event.at)) + grip_, 0.0, 1.0) * 1000.0) / 1000.0;
    Prize& prize = workspace_.edit("Move prize").prizes[workspace_.prize()];
    prize.x = centre.x;
    prize.y = centre.y;
  }
}

void CanvasInput::release(double seconds) {
  if (drag_ == Drag::kPaint) painter_.end();
  if (drag_ == Drag::kBrushSand) touch(Phase::kUp, seconds);
  drag_ = Drag::kNone;
}

}  // namespace sandsweep::editor
