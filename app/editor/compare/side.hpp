#pragma once

#include "app/editor/canvas/canvas_picture.hpp"
#include "app/editor/compare/replay_dialog.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// One half of A/B: the document under settings of its own, with its own player and replays.
class Side {
 public:
  Side(const gl::Api& api, const Document& document, const Gesture& take, const char* letter, ImU32 tint);

  // Call once a frame. Past the end of this side's take, it shows the end.
  void update(int64_t tick);
  void draw_picture_in(const Box& box);
  void draw_badge(const Box& box) const;
  // How the dig or the water stands at the moment shown.
  [[nodiscard]] std::string status() const;
  [[nodiscard]] const Timeline& timeline() const { return timeline_; }
  [[nodiscard]] Preset preset() const { return document_.to_preset(); }
  // Why `settings` cannot be played, or empty. Meanwhile the last playable ones stay on show.
  [[nodiscard]] const std::optional<Message>& fault() const { return fault_; }

  Settings settings;
  const char* const name;
  const ImU32 colour;

 private:
  Document document_;
  Preview preview_;
  Timeline timeline_;
  std::optional<Message> fault_;
  CanvasPicture picture_;
};

}  // namespace sandsweep::editor
