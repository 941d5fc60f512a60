#include "sim/core/touch.hpp"

#include <algorithm>
#include <cmath>

namespace sandsweep {

int64_t to_micros(double seconds) {
  return std::llround(std::clamp(seconds, 0.0, kMaxSeconds) * kMicrosPerSecond);
}

Touch make_touch(double seconds, int id, Phase phase, double x, double y, double pressure) {
  const auto position = [](double value) {
    return static_cast<int>(std::lround(std::clamp(value, -kMaxTouchOffset, kMaxTouchOffset) * kCanvasSpan));
  };
  return {.micros = to_micros(seconds),
          .id = id,
          .phase = phase,
          .at = {position(x), position(y)},
          .pressure = static_cast<int>(std::lround(std::clamp(pressure, 0.0, 1.0) * kFullPressure))};
}

Touch make_tilt(double seconds, double x, double y) {
  return make_touch(seconds, kTiltId, Phase::kTilt, std::clamp(x, -1.0, 1.0), std::clamp(y, -1.0, 1.0));
}

Touch make_tool_change(double seconds, DigTool tool) {
  return {to_micros(seconds), kTiltId, Phase::kTool, {static_cast<int>(tool), 0}};
}

Touch make_skip(double seconds) { return {to_micros(seconds), kTiltId, Phase::kSkip}; }

}  // namespace sandsweep
