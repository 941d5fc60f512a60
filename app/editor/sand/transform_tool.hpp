#pragma once

#include "app/authoring/select/transformer.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/canvas/canvas_view.hpp"

namespace sandsweep::editor {

// The box with handles that moves, scales and turns a layer or its selected part.
class TransformTool final : public CanvasTool {
 public:
  TransformTool(const CanvasView& view, Workspace& workspace)
      : view_(view), workspace_(workspace), transformer_(workspace) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void release(double seconds) override;
  void cancel() override;

  // Once a frame, after its events: resampling for each of them would fall behind the pointer.
  void update(bool in_hand);
  void draw(const Box& panel, bool aiming);
  void draw_options(const Actions& actions);

  Transformer& transformer() { return transformer_; }
  // Why there is nothing to transform.
  [[nodiscard]] std::string obstacle() const;

 private:
  struct Grip {
    enum class Kind : uint8_t { kMove, kStretch, kTurn };

    Kind kind = Kind::kMove;
    glm::dvec2 handle{};
  };
  struct Drag {
    Grip grip;
    glm::dvec2 from{};  // In texels.
    Framing before;
    Framing wanted;
  };

  [[nodiscard]] Grip grip_at(glm::vec2 pixel) const;
  [[nodiscard]] glm::vec2 pixel_of(glm::dvec2 handle) const;
  [[nodiscard]] std::string note_for(const Grip& grip) const;

  const CanvasView& view_;
  Workspace& workspace_;
  Transformer transformer_;
  std::optional<Drag> drag_;
};

}  // namespace sandsweep::editor
