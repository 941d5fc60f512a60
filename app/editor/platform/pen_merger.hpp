#pragma once

#include <deque>
#include <vector>

#include "app/editor/platform/pen.hpp"
#include "app/editor/platform/window.hpp"

namespace sandsweep::editor {

// A pen arrives twice: as mouse events, and as reports. The mouse's press and release say whether and when
// it touched this window. Between them, the reports replace the mouse's moves.
class PenMerger {
 public:
  // `now` is on the events' clock.
  void add(const std::vector<PenReport>& reports, float pixels_per_unit, double now);
  std::vector<InputEvent> merge(const std::vector<InputEvent>& events, double now);
  [[nodiscard]] bool touching() const { return touching_; }

 private:
  struct Waiting {
    PenReport report;  // In pixels.
    double arrived = 0;
  };

  bool find_landing(glm::vec2 at);
  InputEvent take_move();
  void take_drags(std::vector<InputEvent>& merged);
  [[nodiscard]] bool next_is(PenReport::Contact contact) const;

  std::deque<Waiting> waiting_;
  bool touching_ = false;
  float pixels_per_unit_ = 1;
  double clock_offset_ = 0;
  InputEvent last_;
};

}  // namespace sandsweep::editor
