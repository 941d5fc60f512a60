#pragma once

#include "app/editor/canvas/canvas_picture.hpp"
#include "app/editor/canvas/phone_preview.hpp"
#include "app/editor/view_state.hpp"
#include "app/editor/water/stir_finger.hpp"
#include "app/editor/water/tank_handles.hpp"

namespace sandsweep::editor {

// The canvas of a water project: the tank, with its tools and the controls that float over it.
class TankPanel {
 public:
  TankPanel(const gl::Api& api, TankEditor& editor, Preview& preview, Timeline& timeline,
            CanvasPointer& pointer)
      : editor_(editor),
        preview_(preview),
        timeline_(timeline),
        pointer_(pointer),
        camera_(editor),
        finger_(camera_, preview, timeline),
        handles_(editor, camera_),
        picture_(api),
        phone_(api, pointer) {}

  void draw(const Box& panel, const std::vector<InputEvent>& events, ViewState& state);
  PhonePreview& phone() { return phone_; }
  TankCamera& camera() { return camera_; }
  [[nodiscard]] const TankCamera& camera() const { return camera_; }

 private:
  // Of the picture that a game would draw through the editor's camera.
  [[nodiscard]] Size game_shape() const;
  void draw_fingers(const TankView& view, bool pointing) const;
  void draw_camera_bar(const Box& panel);
  void draw_skip_button(const Box& panel);
  void draw_tilt_pad(const Box& panel);

  TankEditor& editor_;
  Preview& preview_;
  Timeline& timeline_;
  CanvasPointer& pointer_;
  TankCamera camera_;
  StirFinger finger_;
  TankHandles handles_;
  CanvasPicture picture_;
  PhonePreview phone_;
};

}  // namespace sandsweep::editor
