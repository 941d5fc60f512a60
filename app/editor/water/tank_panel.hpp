#pragma once

#include "app/editor/panels/canvas_picture.hpp"
#include "app/editor/platform/window.hpp"
#include "app/editor/view_state.hpp"
#include "app/editor/water/tank_handles.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

// The canvas of a water project: the tank, the editor's own camera, stirring, tilting and the handles.
class TankPanel {
 public:
  TankPanel(const gl::Api& api, TankEditor& editor, Preview& preview, Timeline& timeline)
      : editor_(editor), preview_(preview), timeline_(timeline), handles_(editor), picture_(api) {}

  void draw(const Box& panel, const std::vector<InputEvent>& events, const ViewState& state);

  void look_as_the_game_does() { game_camera_.reset(); }
  void swap_viewpoint();
  void zoom(double factor);
  // Ends any drag, as if the button had been let go.
  void release(double seconds);
  [[nodiscard]] bool dragging() const { return drag_ != Drag::kNone; }
  [[nodiscard]] const water::Camera& camera() const { return camera_; }

 private:
  enum class Drag : uint8_t { kNone, kOrbit, kStir, kHandle };

  [[nodiscard]] TankView view_in(const Box& panel) const;
  [[nodiscard]] double water_level() const;
  void handle(const InputEvent& event, const TankView& view, Mode mode, bool hovered);
  void orbit(glm::vec2 pixels);
  void draw_fingers(const TankView& view, bool pointing) const;
  void draw_camera_bar(const Box& panel);
  void draw_tilt_pad(const Box& panel);

  TankEditor& editor_;
  Preview& preview_;
  Timeline& timeline_;
  TankHandles handles_;
  CanvasPicture picture_;

  water::Camera camera_;
  std::optional<water::Camera> game_camera_;  // As last seen. When it changes, the editor's follows.
  Drag drag_ = Drag::kNone;
  int button_ = 0;
  glm::vec2 pointer_{};
  double stir_level_ = 0;  // Fixed for a stroke, so that waves do not move the finger.
  water::ImagePoint finger_;
};

}  // namespace sandsweep::editor
