#pragma once

#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/water/tank_editor.hpp"
#include "app/editor/water/tank_view.hpp"

namespace sandsweep::editor {

// The editor's own camera, which any drag that no other tool wants swings round the tank.
class TankCamera final : public CanvasTool {
 public:
  explicit TankCamera(const TankEditor& editor) : editor_(editor) {}

  // Call each frame. When the game's camera changes, this one follows.
  void place(const Box& panel);
  // Until the next place(), the picture lies exactly there.
  void place_at(const Box& box) { fixed_box_ = box; }
  [[nodiscard]] TankView view() const;

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void look_as_the_game_does() { game_camera_.reset(); }
  void swap_viewpoint();
  void zoom(double factor);

  water::Camera camera;

 private:
  const TankEditor& editor_;
  Box panel_;
  std::optional<Box> fixed_box_;
  std::optional<water::Camera> game_camera_;  // As last seen.
  glm::vec2 last_{};
};

// The left button without Alt, which orbits.
bool is_primary(const InputEvent& press);

}  // namespace sandsweep::editor
