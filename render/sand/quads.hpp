#pragma once

#include <cmath>

#include "render/draw_options.hpp"
#include "render/gl/rect_batch.hpp"
#include "sim/core/integer_math.hpp"
#include "sim/sand/settings.hpp"

// What the sprites in the air share with the payoff's.
namespace sandsweep::sand {

// In texels of a 512-texel canvas.
struct Place {
  double x = 0;
  double y = 0;

  Place operator+(Place other) const { return {x + other.x, y + other.y}; }
  Place operator-(Place other) const { return {x - other.x, y - other.y}; }
  Place operator*(double scale) const { return {x * scale, y * scale}; }
  Place operator*(Place scale) const { return {x * scale.x, y * scale.y}; }
  [[nodiscard]] Place sideways() const { return {y, -x}; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
  [[nodiscard]] Place unit() const { return *this * (1 / (length() + 1e-9)); }
  // By the angle of `turn`.
  [[nodiscard]] Place turned(Place turn) const { return turn * x - turn.sideways() * y; }
};

// Numbers from 0 to 1 that depend only on the seed.
class Dice {
 public:
  explicit Dice(uint32_t seed) : state_(mix32(seed)) {}

  double roll() { return (state_ = state_ * 0x915F77F5 + 0x9E3779B9) * 0x1p-32; }
  double either_way() { return 2 * roll() - 1; }

 private:
  uint32_t state_;
};

// How much of its way a thing has gone that drag slows to a half in `ticks`.
inline double coasted(double age, double ticks) { return age / (age + ticks); }

// Adds quadrilaterals on the canvas to a batch, and notes the tiles under them.
class Quads {
 public:
  Quads(Size canvas, const DrawOptions& options, gl::RectBatch& rects)
      : canvas_(canvas),
        rects_(rects),
        texel_(static_cast<double>(kReferenceSide) / canvas.shorter()),
        extent_{canvas.width * texel_, canvas.height * texel_},
        clip_scale_{2 / extent_.x / (options.right - options.left),
                    2 / extent_.y / (options.top - options.bottom)},
        clip_origin_{-2.0 * options.left / (options.right - options.left) - 1,
                     -2.0 * options.bottom / (options.top - options.bottom) - 1} {}

  // From clip space to a place from 0 to 1 across the canvas: times the first two, plus the others.
  static std::array<float, 4> to_canvas(const DrawOptions& options) {
    return {(options.right - options.left) / 2, (options.top - options.bottom) / 2,
            (options.right + options.left) / 2, (options.top + options.bottom) / 2};
  }

  [[nodiscard]] double texel() const { return texel_; }
  [[nodiscard]] Place extent() const { return extent_; }

  // `along` and `across` lead from its middle to its edges. The vertex shader gets `job` plus 1 on the side
  // that `across` leads to, and plus 2 on that of `along`.
  void add(Place middle, Place along, Place across, int job) {
    const Place reach{std::abs(along.x) + std::abs(across.x), std::abs(along.y) + std::abs(across.y)};
    const Place low = middle - reach;
    const Place high = middle + reach;
    if (high.x < 0 || high.y < 0 || low.x > extent_.x || low.y > extent_.y) return;
    include(low, high);
    const Place centre = middle * clip_scale_ + clip_origin_;
    const Place falling = (along + across) * clip_scale_;
    const Place rising = (along - across) * clip_scale_;
    const auto corner = [](Place at) { return ImagePoint{at.x, at.y}; };
    rects_.add({corner(centre - falling), corner(centre - rising), corner(centre + rising),
                corner(centre + falling)},
               job);
  }

  // Any four corners, row by row.
  void add(const std::array<Place, 4>& corners, int job) {
    std::array<ImagePoint, 4> clipped;
    for (size_t i = 0; i < corners.size(); ++i) {
      include(corners[i], corners[i]);
      const Place at = corners[i] * clip_scale_ + clip_origin_;
      clipped[i] = {at.x, at.y};
    }
    rects_.add(clipped, job);
  }

  // Notes the tiles under what was added since the last call.
  void cover() {
    if (low_.x > high_.x) return;
    const auto texels = [&](double place) {
      return static_cast<int>(std::clamp(place / texel_, -9.0, 9999.0));
    };
    const Rect bounds =
        Rect{texels(low_.x) - 1, texels(low_.y) - 1, texels(high_.x) + 2, texels(high_.y) + 2}.clipped(
            Rect::of(canvas_));
    if (!bounds.empty()) covered_.add(bounds);
    low_ = {kFar, kFar};
    high_ = {-kFar, -kFar};
  }
  [[nodiscard]] const TileMask& covered() const { return covered_; }

 private:
  static constexpr double kFar = 1e9;

  void include(Place low, Place high) {
    low_ = {std::min(low_.x, low.x), std::min(low_.y, low.y)};
    high_ = {std::max(high_.x, high.x), std::max(high_.y, high.y)};
  }

  Size canvas_;
  gl::RectBatch& rects_;
  double texel_;
  Place extent_;
  // From a place to clip space.
  Place clip_scale_;
  Place clip_origin_;
  Place low_{kFar, kFar};  // The corners of what cover() has yet to note.
  Place high_{-kFar, -kFar};
  TileMask covered_;
};

}  // namespace sandsweep::sand
