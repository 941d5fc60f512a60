#pragma once

#include "app/editor/water/tank_editor.hpp"
#include "app/editor/water/tank_view.hpp"

namespace sandsweep::editor {

// A dot on each fixture, which slides it level, and three arrows on the selected one.
class TankHandles {
 public:
  explicit TankHandles(TankEditor& editor) : editor_(editor) {}

  // False if there is no handle at the pointer.
  bool grab(const TankView& view, glm::vec2 pointer);
  void drag(const TankView& view, glm::vec2 pointer);
  void let_go() { held_.reset(); }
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
  std::optional<Handle> held_;
  glm::vec2 grabbed_at_{};
  Vec3 start_;
};

// The finger, as a ring that lies on the water.
void draw_ring(const TankView& view, Vec3 centre, double radius);

}  // namespace sandsweep::editor
