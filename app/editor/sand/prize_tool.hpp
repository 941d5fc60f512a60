#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/canvas/canvas_view.hpp"

namespace sandsweep::editor {

// Moves a prize by its picture, scales it by a corner, and in model 2 turns it by the knob above it. In a
// banner it does the same to the slot.
class PrizeTool final : public CanvasTool {
 public:
  PrizeTool(const CanvasView& view, Workspace& workspace) : view_(view), workspace_(workspace) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void release(double /*seconds*/) override { grip_ = Grip::kNone; }
  void cancel() override;

  // The prizes' frames, and perhaps the selected one's handles.
  void draw(bool aiming, bool with_handles) const;
  // For a banner, whatever the tool.
  void draw_slot() const;

 private:
  enum class Grip : uint8_t { kNone, kPicture, kCorner, kKnob };

  // The selected one, or what stands for the slot.
  [[nodiscard]] Prize held() const;
  void put(const char* label, const Prize& prize);
  [[nodiscard]] bool grab_at(glm::dvec2 share);
  [[nodiscard]] bool has_handles() const;
  [[nodiscard]] glm::vec2 knob() const;
  [[nodiscard]] Grip handle_at(glm::vec2 pixel) const;

  const CanvasView& view_;
  Workspace& workspace_;
  Grip grip_ = Grip::kNone;
  Prize before_;
  glm::dvec2 pressed_at_{};  // From 0 to 1 across the canvas.
};

}  // namespace sandsweep::editor
