#pragma once

#include "render/draw_options.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/sand/light.hpp"
#include "render/sand/trail.hpp"

namespace sandsweep::sand {

// Lays out what is in the air at one tick, for shaders/sand/sprite.vert. It keeps nothing between frames.
class Sprites {
 public:
  static constexpr size_t kMostGrains = 700;
  // With their shadows, a puff for each mark, the tool and its shadow.
  static constexpr size_t kMost = 2 * kMostGrains + Trail().marks.size() + 2;
  // Our pictures of tools, and the artist's, are this many of the tool's radii wide.
  static constexpr double kToolWidth = 3;

  Sprites(const Trail& trail, int64_t tick, Size canvas, const DrawOptions& options, const Light& light,
          gl::RectBatch& rects);

  // `amount` is the look's setting.
  void add_grains(double amount, bool with_shadows);
  void add_dust(double amount);
  // `shape` is its picture's height over its width.
  void add_tool(double shape, bool shadow);
  [[nodiscard]] const TileMask& covered() const { return covered_; }

 private:
  enum class Kind : uint8_t { kGrain, kShadow, kDust, kTool };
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
  };

  static constexpr double kFar = 1e9;

  [[nodiscard]] Place place_of(Point point) const;
  [[nodiscard]] double radius_of(const Trail::Mark& mark) const { return mark.radius * texel_ / 256; }
  [[nodiscard]] int anchor_at(Place place) const;
  // `along` and `across` lead from its middle to its edges. `alpha` is out of 63.
  void add(Kind kind, Place middle, Place along, Place across, int alpha, int anchor);
  // Notes the tiles under what was added since the last call.
  void cover();

  const Trail& trail_;
  int64_t tick_;
  Size canvas_;
  bool dense_dust_;
  gl::RectBatch& rects_;
  double texel_;
  Place extent_;
  Place shadow_;  // Of what is one texel up.
  Place anchor_scale_;
  // From a place to clip space.
  Place clip_scale_;
  Place clip_origin_;
  Place low_{kFar, kFar};  // The corners of what cover() has yet to note.
  Place high_{-kFar, -kFar};
  TileMask covered_;
};

}  // namespace sandsweep::sand
