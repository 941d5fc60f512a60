#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sandsweep {

// Tick n spans [n/60, (n+1)/60) seconds. Times are whole microseconds, so that a host's rounding
// errors cannot move a sample across a boundary.
inline constexpr int kTicksPerSecond = 60;
inline constexpr int64_t kMicrosPerSecond = 1'000'000;

constexpr int64_t tick_start(int64_t tick) {
  return (tick * kMicrosPerSecond + kTicksPerSecond / 2) / kTicksPerSecond;
}

constexpr int64_t tick_at(int64_t micros) {
  const int64_t next = micros * kTicksPerSecond / kMicrosPerSecond + 1;
  return tick_start(next) <= micros ? next : next - 1;
}

inline constexpr int kCanvasSpan = 65536;  // A position of 1: the canvas's right or bottom edge.
inline constexpr int kFullPressure = 1000;
inline constexpr double kMaxTouchOffset = 1000;  // In canvases. Keeps every product within 64 bits.
inline constexpr int kMaxPosition = 1000 * kCanvasSpan;
inline constexpr double kMaxSeconds = 1e10;
inline constexpr int64_t kMaxTick = 1'000'000'000'000;  // Beyond those seconds.

// The last three are not fingers, and all have kTiltId. A tilt's position is the share of gravity that pulls
// along the canvas; sand ignores it. A tool's `at.x` is its DigTool. Both hold until the next. A skip ends
// the dig. Water ignores tools, and without silt it ignores skips.
enum class Phase : uint8_t { kDown, kMove, kUp, kCancel, kTilt, kTool, kSkip };
inline constexpr int kTiltId = INT32_MIN;

// What the player digs with.
enum class DigTool : uint8_t { kSoftBrush, kFinger, kTrowel, kPick, kBlower };
inline constexpr DigTool kLastTool = DigTool::kBlower;
inline constexpr size_t kToolCount = static_cast<size_t>(kLastTool) + 1;

struct Point {
  int x = 0;
  int y = 0;
  bool operator==(const Point&) const = default;
};

struct Touch {
  int64_t micros = 0;
  int id = 0;
  Phase phase = Phase::kDown;
  Point at;
  int pressure = kFullPressure;

  [[nodiscard]] bool is_finger() const { return phase <= Phase::kCancel; }
  [[nodiscard]] bool ends_stroke() const { return phase == Phase::kUp || phase == Phase::kCancel; }
  bool operator==(const Touch&) const = default;
};

// These take finite values, and clamp them to the limits above.
int64_t to_micros(double seconds);
Touch make_touch(double seconds, int id, Phase phase, double x, double y, double pressure = 1);
Touch make_tilt(double seconds, double x, double y);
Touch make_tool_change(double seconds, DigTool tool);
Touch make_skip(double seconds);

// Touches in order of time.
using Gesture = std::vector<Touch>;

// One finger's movement during one tick.
struct Sweep {
  Point from;
  Point to;
  int pressure = kFullPressure;
  uint32_t stroke = 0;  // Counts strokes, so that each has its own bristle marks.
  Point last_move{};    // How far the finger went in the tick before.
  bool lands = false;   // The stroke starts in this tick.
};

inline constexpr int kMaxFingers = 10;
inline constexpr int kMaxSweeps = 16;

}  // namespace sandsweep
