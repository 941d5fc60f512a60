#include "sim/core/resample.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace sandsweep {
namespace {

// A sample, with the place in the source of the sample that it came from or leads to.
struct Placed {
  Touch touch;
  size_t source = 0;
};

int64_t next_tick_start(int64_t micros) { return micros == 0 ? 0 : tick_start(tick_at(micros - 1) + 1); }

Touch between(const Touch& from, const Touch& to, int64_t micros) {
  const double share =
      static_cast<double>(micros - from.micros) / static_cast<double>(to.micros - from.micros);
  const auto blend = [share](int a, int b) { return a + static_cast<int>(std::lround((b - a) * share)); };
  return {.micros = micros,
          .id = from.id,
          .phase = Phase::kMove,
          .at = {blend(from.at.x, to.at.x), blend(from.at.y, to.at.y)},
          .pressure = blend(from.pressure, to.pressure)};
}

Touch as(Touch touch, Phase phase, int64_t micros) {
  touch.phase = phase;
  touch.micros = micros;
  return touch;
}

}  // namespace

Gesture resample(const Gesture& gesture) {
  std::vector<Placed> out;
  std::map<int, Placed> held;  // The newest sample of each finger that is down.
  const auto lift = [&](const Placed& last, size_t source) {
    out.push_back({as(last.touch, Phase::kUp, next_tick_start(last.touch.micros)), source});
  };

  for (size_t source = 0; source < gesture.size(); ++source) {
    Touch touch = gesture[source];
    if (!touch.is_finger()) {
      out.push_back({as(touch, touch.phase, next_tick_start(touch.micros)), source});
      continue;
    }
    const auto finger = held.find(touch.id);
    if (touch.phase == Phase::kDown) {
      if (finger != held.end()) lift(finger->second, source);
      held[touch.id] = {touch, source};
      out.push_back({as(touch, Phase::kDown, next_tick_start(touch.micros)), source});
      continue;
    }
    if (finger == held.end()) continue;

    const Touch previous = finger->second.touch;
    if (touch.phase == Phase::kCancel) {
      touch = as(previous, Phase::kCancel, touch.micros);
      out.push_back({as(previous, Phase::kMove, next_tick_start(previous.micros)), source});
    } else {
      for (int64_t tick = tick_at(previous.micros) + 1; tick_start(tick) < touch.micros; ++tick) {
        out.push_back({between(previous, touch, tick_start(tick)), source});
      }
    }
    const int64_t boundary = next_tick_start(touch.micros);
    if (touch.ends_stroke() || boundary == touch.micros) {
      out.push_back({as(touch, touch.phase, boundary), source});
    }
    if (touch.ends_stroke()) {
      held.erase(finger);
    } else {
      finger->second = {touch, source};
    }
  }
  for (const auto& [id, last] : held) lift(last, gesture.size());

  std::stable_sort(out.begin(), out.end(), [](const Placed& a, const Placed& b) {
    return std::tie(a.touch.micros, a.source) < std::tie(b.touch.micros, b.source);
  });
  Gesture resampled;
  resampled.reserve(out.size());
  for (const Placed& placed : out) resampled.push_back(placed.touch);
  return resampled;
}

}  // namespace sandsweep
