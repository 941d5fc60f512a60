#include "sim/sand/gust.hpp"

#include "sim/core/integer_math.hpp"

namespace sandsweep::sand {
namespace {

constexpr int kSpans = 4096;
constexpr int kLongestLag = 1792;  // Of any row behind the front.

int column_at(int spans, Point scale, Size canvas) {
  return std::clamp(spans * 256 / scale.x, 0, canvas.width);
}

}  // namespace

Gust make_gust(const Rules& rules, int stage) {
  const Point scale{kSpans * 256 / rules.canvas.width, kSpans * 256 / rules.canvas.height};
  const int front = stage * (kSpans + kLongestLag + kGustRamp) / kGustTicks;
  return {.scale = scale,
          .front = front,
          .reach = std::min(column_at(front, scale, rules.canvas) + 1, rules.canvas.width),
          .speed = rules.wipe ? 0 : rules.gust_speed,
          .key = mix32(~rules.seed)};
}

Rect blown_box(const Gust& gust, Size canvas) {
  return {column_at(gust.front - kLongestLag - kGustRamp, gust.scale, canvas), 0, gust.reach, canvas.height};
}

VelocityRange blown_range(const Gust& gust) { return {0, -gust.speed / 4 - 1, gust.speed, gust.speed / 2}; }

}  // namespace sandsweep::sand
