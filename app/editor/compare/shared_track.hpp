#pragma once

#include <array>

#include "app/editor/compare/side.hpp"

namespace sandsweep::editor {

using Sides = std::array<Side, 2>;

// One playhead for both sides, with its buttons, both curves and the times of their events.
class SharedTrack {
 public:
  SharedTrack(const Sides& sides, const Gesture& take, int64_t playhead)
      : sides_(sides), take_(take), playhead_(playhead) {}

  // It takes the rest of the window.
  void draw(bool has_keys);
  [[nodiscard]] int64_t playhead() const { return playhead_; }
  [[nodiscard]] bool playing() const { return playing_; }

 private:
  [[nodiscard]] int64_t length() const;
  void seek(int64_t tick);
  void play();
  void draw_transport(bool has_keys);
  void draw_track(glm::vec2 size);
  void draw_events(const Box& box) const;

  const Sides& sides_;
  const Gesture& take_;
  int64_t playhead_;
  bool playing_ = false;
  bool looping_ = false;
  double unplayed_ticks_ = 0;
};

}  // namespace sandsweep::editor
