#pragma once

#include <optional>

#include "app/editor/canvas/pan_tool.hpp"
#include "app/editor/view_state.hpp"
#include "app/tuning/timeline/preview.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// As in "1080 × 2340, Medium".
std::string phone_text(const tuning::PhoneSetup& phone);

// Shows the player on a phone's screen: drawn with the phone's own pixels, as a game would, and then scaled.
class PhonePreview {
 public:
  PhonePreview(const gl::Api& api, const CanvasPointer& pointer) : api_(api), pan_(view_, pointer) {}

  // Call each frame, before the rest. It draws the controls, which change `phone`.
  void place(const Box& panel, tuning::PhoneSetup& phone);
  // The part of the panel in which the screen is centred.
  [[nodiscard]] const Box& room() const { return room_; }
  // Where a picture of that shape lies in the window.
  [[nodiscard]] Box picture_box(Size shape) const;
  void draw(Preview& preview, Size shape, DrawOptions options);

  // Its texels are the phone's pixels.
  CanvasView& view() { return view_; }
  CanvasTool& pan() { return pan_; }

 private:
  void draw_controls(const Box& panel, tuning::PhoneSetup& phone);
  void render(Preview& preview, Size size, const DrawOptions& options);

  const gl::Api& api_;
  tuning::PhoneSetup phone_;
  Box room_;
  CanvasView view_;
  PanTool pan_;
  std::optional<gl::Target> target_;
  DrawOptions options_;
  uint64_t revision_ = 0;
};

}  // namespace sandsweep::editor
