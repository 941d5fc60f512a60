#include "sim/core/hand.hpp"

#include <algorithm>

namespace sandsweep {

void Hand::begin_tick(int64_t tick) {
  tick_ = tick;
  tilted_ = false;
  size_t kept = 0;
  for (size_t i = 0; i < count_; ++i) {
    if (fingers_[i].lifted) continue;
    fingers_[kept] = {.id = fingers_[i].id};
    Sweep sweep = sweeps_[i];
    sweep.last_move = {sweep.to.x - sweep.from.x, sweep.to.y - sweep.from.y};
    sweep.from = sweep.to;
    sweeps_[kept] = sweep;
    ++kept;
  }
  count_ = kept;
}

bool Hand::apply(const Touch& touch) {
  if (touch.phase == Phase::kTilt) {
    tilt_ = touch.at;
    tilted_ = true;
    return true;
  }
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
    if (count_ == sweeps_.size()) return false;
    // A host can lose an "up". Starting afresh avoids a trench between the two places.
    if (known) fingers_[slot].lifted = true;
    fingers_[count_] = {.id = touch.id, .landed = true};
    sweeps_[count_] = {touch.at, touch.at, touch.pressure, strokes_begun_++};
    ++count_;
  } else if (known) {
    // Touch screens report no pressure once the finger is off, so a still "up" keeps the last one.
    const bool moved =
        touch.phase == Phase::kMove || (touch.phase == Phase::kUp && touch.at != sweeps_[slot].to);
    if (moved) {
      sweeps_[slot].to = touch.at;
      sweeps_[slot].pressure = touch.pressure;
    }
    fingers_[slot].lifted = touch.ends_stroke();
  }
  return true;
}

bool Hand::touching() const {
  const std::span fingers(fingers_.data(), count_);
  return std::any_of(fingers.begin(), fingers.end(), [](const Finger& finger) { return !finger.lifted; });
}

bool Hand::still() const {
  return std::all_of(sweeps().begin(), sweeps().end(),
                     [](const Sweep& sweep) { return sweep.from == sweep.to; });
}

void Hand::record(Gesture& recording) const {
  if (tilted_) recording.push_back({tick_start(tick_), kTiltId, Phase::kTilt, tilt_});
  for (size_t i = 0; i < count_; ++i) {
    const Finger& finger = fingers_[i];
    const Sweep& sweep = sweeps_[i];
    const auto add = [&](Phase phase, Point at) {
      recording.push_back({tick_start(tick_), finger.id, phase, at, sweep.pressure});
    };
    if (finger.landed) add(Phase::kDown, sweep.from);
    if (finger.lifted) {
      add(Phase::kUp, sweep.to);
    } else if (!finger.landed || sweep.to != sweep.from) {
      add(Phase::kMove, sweep.to);
    }
  }
}

}  // namespace sandsweep
