#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "app/editor/ui/widgets.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::editor {

// In the order of EventKind.
inline constexpr std::array kEventLabels{"Glimpse", "Recognised", "Complete"};

// The strip of a timeline, on which time runs to the right and progress upward.
class Track {
 public:
  // `frame` is the last hotspot, and `plot` the part of it that `ticks` span.
  Track(const Box& frame, const Box& plot, int64_t ticks)
      : frame_(frame), plot_(plot), ticks_(std::max<int64_t>(ticks, 1)) {}

  [[nodiscard]] const Box& plot() const { return plot_; }
  [[nodiscard]] int64_t ticks() const { return ticks_; }
  [[nodiscard]] float x(int64_t tick) const;
  [[nodiscard]] float y(float progress) const { return plot_.high.y - plot_.size().y * progress; }
  [[nodiscard]] int64_t tick(float at) const;

  // The tick that the user is dragging to, if any.
  [[nodiscard]] std::optional<int64_t> scrub() const;
  // When a finger was down, or the tank tilted.
  void draw_strokes(const Gesture& take) const;
  // In the top right corner.
  void draw_caption(const std::string& text, ImU32 colour = kFaint) const;
  void draw_playhead(int64_t tick, ImU32 colour = kText) const;

 private:
  Box frame_;
  Box plot_;
  int64_t ticks_;
};

}  // namespace sandsweep::editor
