#pragma once

#include "render/sand/light.hpp"
#include "render/sand/quads.hpp"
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
  [[nodiscard]] const TileMask& covered() const { return quads_.covered(); }

 private:
  enum class Kind : uint8_t { kGrain, kShadow, kDust, kTool };

  [[nodiscard]] Place place_of(Point point) const;
  [[nodiscard]] double radius_of(const Trail::Mark& mark) const { return mark.radius * quads_.texel() / 256; }
  [[nodiscard]] int anchor_at(Place place) const;
  // `along` and `across` lead from its middle to its edges. `alpha` is out of 63.
  void add(Kind kind, Place middle, Place along, Place across, int alpha, int anchor);

  const Trail& trail_;
  int64_t tick_;
  bool dense_dust_;
  Quads quads_;
  Place shadow_;  // Of what is one texel up.
  Place anchor_scale_;
};

}  // namespace sandsweep::sand
