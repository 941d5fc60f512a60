#pragma once

#include <algorithm>
#include <optional>

#include "app/publish/offscreen/context.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

// What the tests of sand's look share.
namespace sandsweep::look_tests {

using Rgba = Pixel<uint8_t>;

inline constexpr Size kCanvas{128, 128};
inline constexpr Size kFrame{256, 256};
inline constexpr DrawOptions kSandAlone{.backdrop = false, .prizes = false};

inline Preset heap(Size canvas = kCanvas) {
  return {
      .prizes = {scenes::coin(0.4)},
      .thickness = scenes::disc(canvas, {canvas.width / 2, canvas.height / 2}, 0.28 * canvas.shorter(), 0.5)};
}

// A player that can draw.
struct Shown : Player {
  explicit Shown(const Preset& preset, Backend solver = Backend::kCpu)
      : Player(preset, solver, &scenes::shared_gl()) {}

  Image frame(const DrawOptions& options = {}, Size pixels = kFrame) {
    return capture_frame(scenes::shared_gl(), *this, pixels, options);
  }
  void brush() { queue(scenes::stroke(size(), {30, 60}, {110, 70}, 3)); }
};

inline int largest_difference(const Image& a, const Image& b) {
  int largest = 0;
  for (size_t i = 0; i < a.values().size(); ++i) {
    const Rgba p = a.values()[i];
    const Rgba q = b.values()[i];
    largest = std::max(
        {largest, std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
  }
  return largest;
}

// The mean of `value` over the pixels for which it gives one.
template <typename Value>
double mean_of(const Image& image, const Value& value) {
  double sum = 0;
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const std::optional<double> one = value(x, y);
      sum += one.value_or(0);
      count += one ? 1 : 0;
    }
  }
  REQUIRE(count > 100);
  return sum / count;
}

inline std::optional<double> only_if(bool wanted, double value) {
  return wanted ? std::optional(value) : std::nullopt;
}

}  // namespace sandsweep::look_tests
