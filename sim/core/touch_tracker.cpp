#include "sim/core/touch_tracker.hpp"

#include <algorithm>
#include <tuple>

#include "sim/core/archive.hpp"

namespace sandsweep {

void TouchTracker::begin_tick(int64_t tick) {
  tick_ = tick;
  tilted_ = changed_tool_ = skips_ = false;
  size_t kept = 0;
  for (size_t i = 0; i < count_; ++i) {
    if (fingers_[i].lifted) continue;
    fingers_[kept] = {
        .id = fingers_[i].id, .heard_at = fingers_[i].heard_at, .first_pressure = sweeps_[i].pressure};
    Sweep sweep = sweeps_[i];
    sweep.last_move = {sweep.to.x - sweep.from.x, sweep.to.y - sweep.from.y};
    sweep.from = sweep.to;
    sweep.lands = false;
    sweeps_[kept] = sweep;
    ++kept;
  }
  count_ = kept;
}

bool TouchTracker::apply(const Touch& touch) {
  if (touch.phase == Phase::kTilt) {
    tilt_ = touch.at;
    tilted_ = true;
  } else if (touch.phase == Phase::kTool) {
    tool_ = static_cast<DigTool>(touch.at.x);
    changed_tool_ = true;
  }
  skips_ = skips_ || touch.phase == Phase::kSkip;
  if (!touch.is_finger()) return true;

  size_t slot = count_;
  int others = 0;
  for (size_t i = 0; i < count_; ++i) {
    if (fingers_[i].lifted) continue;
    if (fingers_[i].id == touch.id) {
      slot = i;
    } else {
      ++others;
    }
  }
  const bool known = slot < count_;

  if (touch.phase == Phase::kDown) {
    if (others == kMaxFingers) return true;
    if (!has_room_for_stroke()) return false;
    // A host can lose an "up". Starting afresh avoids a trench between the two places.
    if (known) fingers_[slot].lifted = true;
    fingers_[count_] = {.id = touch.id, .heard_at = tick_, .landed = true};
    sweeps_[count_] = {touch.at, touch.at, touch.pressure, strokes_begun_++, {}, true};
    ++count_;
  } else if (known) {
    // Touch screens report no pressure once the finger is off, so a still "up" keeps the last one.
    const bool moved =
        touch.phase == Phase::kMove || (touch.phase == Phase::kUp && touch.at != sweeps_[slot].to);
    if (moved) {
      sweeps_[slot].to = touch.at;
      sweeps_[slot].pressure = touch.pressure;
    }
    fingers_[slot].heard_at = tick_;
    fingers_[slot].lifted = touch.ends_stroke();
  }
  return true;
}

int TouchTracker::fingers_down() const {
  int down = 0;
  for (const Finger& finger : fingers()) down += finger.lifted ? 0 : 1;
  return down;
}

bool TouchTracker::holds(int id) const {
  const std::span all = fingers();
  return std::any_of(all.begin(), all.end(),
                     [id](const Finger& finger) { return finger.id == id && !finger.lifted; });
}

TouchTracker::Finger TouchTracker::idlest() const {
  const auto liveliness = [this](size_t i) {
    return std::tuple(fingers_[i].lifted, fingers_[i].heard_at, sweeps_[i].from != sweeps_[i].to);
  };
  size_t least = 0;
  for (size_t i = 1; i < count_; ++i) {
    if (liveliness(i) < liveliness(least)) least = i;
  }
  return fingers_[least];
}

bool TouchTracker::still() const {
  return std::all_of(sweeps().begin(), sweeps().end(),
                     [](const Sweep& sweep) { return sweep.from == sweep.to; });
}

void TouchTracker::record(Gesture& recording) const {
  if (tilted_) recording.push_back({tick_start(tick_), kTiltId, Phase::kTilt, tilt_});
  if (changed_tool_)
    recording.push_back({tick_start(tick_), kTiltId, Phase::kTool, {static_cast<int>(*tool_), 0}});
  if (skips_) recording.push_back({tick_start(tick_), kTiltId, Phase::kSkip});
  for (size_t i = 0; i < count_; ++i) {
    const Finger& finger = fingers_[i];
    const Sweep& sweep = sweeps_[i];
    const auto add = [&](Phase phase, Point at) {
      recording.push_back({tick_start(tick_), finger.id, phase, at, sweep.pressure});
    };
    if (finger.landed) add(Phase::kDown, sweep.from);
    if (finger.lifted) {
      // A still "up" keeps the last pressure, and water feels that of a still finger.
      if (!finger.landed && sweep.to == sweep.from && sweep.pressure != finger.first_pressure)
        add(Phase::kMove, sweep.to);
      add(Phase::kUp, sweep.to);
    } else if (!finger.landed || sweep.to != sweep.from) {
      add(Phase::kMove, sweep.to);
    }
  }
}

void TouchTracker::transfer(Archive& archive) {
  const auto point = [&](Point& value, int most) {
    archive.number(value.x, -most, most);
    archive.number(value.y, -most, most);
  };
  archive.number(tick_, 0, kMaxTick);
  archive.number(strokes_begun_, 0, UINT32_MAX);
  point(tilt_, kCanvasSpan);
  int tool = tool_ ? static_cast<int>(*tool_) : -1;
  archive.number(tool, -1, static_cast<int>(kLastTool));
  if (tool >= 0) tool_ = static_cast<DigTool>(tool);

  archive.number(count_, 0, kMaxSweeps);
  int down = 0;
  for (size_t i = 0; i < count_; ++i) {
    archive.number(fingers_[i].id, INT32_MIN, INT32_MAX);
    archive.flag(fingers_[i].lifted);
    point(sweeps_[i].from, kMaxPosition);
    point(sweeps_[i].to, kMaxPosition);
    archive.number(sweeps_[i].pressure, 0, kFullPressure);
    archive.number(sweeps_[i].stroke, 0, UINT32_MAX);
    down += fingers_[i].lifted ? 0 : 1;
  }
  archive.require(down <= kMaxFingers, "too many fingers are down");
}

}  // namespace sandsweep
