#pragma once

#include "app/editor/water/tank_camera.hpp"

namespace sandsweep::editor {

// A dot on each fixture, which slides it level, and three arrows on the selected one.
class TankHandles final : public CanvasTool {
 public:
  TankHandles(TankEditor& editor, const TankCamera& camera) : editor_(editor), camera_(camera) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override;
  void release(double /*seconds*/) override { held_.reset(); }
  void draw(const TankView& view, std::optional<glm::vec2> pointer) const;

 private:
  struct Handle {
    Fixture fixture;
    std::optional<size_t> axis;  // None for the dot.
    glm::vec2 from;              // The dot's place.
    glm::vec2 to;                // The arrow's tip.
    double metres = 0;           // The arrow's length.
  };

  // Front first.
  [[nodiscard]] std::vector<Handle> handles(const TankView& view) const;
  [[nodiscard]] std::optional<Handle> handle_at(const TankView& view, glm::vec2 pointer) const;

  TankEditor& editor_;
  const TankCamera& camera_;
  std::optional<Handle> held_;
  glm::vec2 grabbed_at_{};
  Vec3 start_;
};

// The finger, as a ring that lies on the water.
void draw_ring(const TankView& view, Vec3 centre, double radius);

}  // namespace sandsweep::editor
