#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/select/framing.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/sand/marching_ants.hpp"

namespace sandsweep::editor {

enum class SelectShape : uint8_t { kRectangle, kEllipse, kLasso };

// Draws a selection, or drags its outline to another place.
class SelectTool final : public CanvasTool {
 public:
  SelectTool(const CanvasView& view, Workspace& workspace) : view_(view), workspace_(workspace) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void release(double seconds) override;
  void cancel() override;

  // The selection shows whichever tool is in hand. `in_hand` says that this one is.
  void draw(const Box& panel, bool in_hand, bool aiming);
  void draw_options(const Actions& actions);

  // The selection's, or else the one that the next will get.
  [[nodiscard]] double feather() const;

  SelectShape shape = SelectShape::kRectangle;

 private:
  struct Drag {
    Combine how = Combine::kReplace;
    bool moves = false;
    bool shift_is_spent = false;  // It chose to add, and must be let go before it can constrain.
    bool constrained = false;
    bool travelled = false;
    std::vector<glm::vec2> path;  // In texels.
  };

  [[nodiscard]] Combine combine_for(bool shift, bool alt) const;
  [[nodiscard]] Framing dragged_by() const;
  [[nodiscard]] Outline drawn_outline() const;

  const CanvasView& view_;
  Workspace& workspace_;
  Combine how_ = Combine::kReplace;
  double feather_ = 0;
  std::optional<Drag> drag_;
  MarchingAnts ants_;
};

}  // namespace sandsweep::editor
