#include "app/editor/platform/pen_merger.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/geometric.hpp>

namespace sandsweep::editor {
namespace {

using Contact = PenReport::Contact;
using Kind = InputEvent::Kind;

// The mouse's position is the pen's, cut to whole units.
constexpr float kReach = 2;
// A window manager can hold a press back. One that is later than this went to another window.
constexpr double kPatience = 2;

InputEvent left_button(InputEvent event, bool down) {
  event.kind = Kind::kButton;
  event.code = GLFW_MOUSE_BUTTON_LEFT;
  event.down = down;
  return event;
}

}  // namespace

void PenMerger::add(const std::vector<PenReport>& reports, float pixels_per_unit, double now) {
  if (reports.empty()) return;
  pixels_per_unit_ = pixels_per_unit;
  // The report that came soonest tells best how the clocks differ. They drift, so each stroke starts anew.
  const double offset = now - reports.back().seconds;
  clock_offset_ = touching_ ? std::min(clock_offset_, offset) : offset;
  for (PenReport report : reports) {
    report.at *= pixels_per_unit;
    report.seconds += clock_offset_;
    waiting_.push_back({report, now});
  }
}

std::vector<InputEvent> PenMerger::merge(const std::vector<InputEvent>& events, double now) {
  std::vector<InputEvent> merged;
  for (const InputEvent& event : events) {
    last_.modifiers = event.modifiers;
    const bool left = event.kind == Kind::kButton && event.code == GLFW_MOUSE_BUTTON_LEFT;
    if (left && event.down && find_landing(event.at)) {
      touching_ = true;
      merged.push_back(take_move());
      merged.push_back(left_button(last_, true));
    } else if (left && !event.down && touching_) {
      touching_ = false;
      take_drags(merged);
      if (next_is(Contact::kLift)) take_move();
      merged.push_back(left_button(last_, false));
    } else if (event.kind != Kind::kMove || !touching_) {
      merged.push_back(event);
    }
  }
  if (touching_) take_drags(merged);
  std::erase_if(waiting_, [&](const Waiting& waiting) { return now - waiting.arrived > kPatience; });
  return merged;
}

// Drops what came before it, which was meant for other windows.
bool PenMerger::find_landing(glm::vec2 at) {
  const auto landing = std::find_if(waiting_.begin(), waiting_.end(), [&](const Waiting& waiting) {
    return waiting.report.contact == Contact::kLand &&
           glm::distance(waiting.report.at, at) <= kReach * pixels_per_unit_;
  });
  if (landing == waiting_.end()) return false;
  waiting_.erase(waiting_.begin(), landing);
  return true;
}

InputEvent PenMerger::take_move() {
  const PenReport& report = waiting_.front().report;
  last_.at = report.at;
  last_.seconds = std::max(last_.seconds, report.seconds);
  last_.pressure = report.pressure;
  last_.tilt = report.tilt;
  last_.eraser = report.eraser;
  waiting_.pop_front();
  return last_;
}

void PenMerger::take_drags(std::vector<InputEvent>& merged) {
  while (next_is(Contact::kDrag)) merged.push_back(take_move());
}

bool PenMerger::next_is(Contact contact) const {
  return !waiting_.empty() && waiting_.front().report.contact == contact;
}

}  // namespace sandsweep::editor
