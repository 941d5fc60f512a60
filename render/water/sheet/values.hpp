#pragma once

#include "render/draw_options.hpp"
#include "render/gl/program.hpp"
#include "sim/water/parameters.hpp"

namespace sandsweep::water {

// Where each texture is bound while the sheet and its bed are drawn.
enum SheetUnit : uint8_t {
  kSourceUnit = 0,  // The bed's heights, the maps, and then the floor's picture.
  kSecondUnit = 1,  // The floor's heights, the marks, and then the layer's tints.
  kGlowsUnit = 2,
  kNoiseUnit = 3,
  kCoverUnit = 4
};

// The uniforms of shaders/water/sheet/values.glsl, which explains each.
struct SheetValues {
  using Vec2f = std::array<float, 2>;
  using Vec3f = std::array<float, 3>;

  // What depends on the maps or the tick is left 0.
  static SheetValues of(const Parameters& scene, const DrawOptions& options, Size layer);
  void set_tick(int64_t tick);
  void give_to(const gl::Program& program) const {
    program.use({to_canvas.data(), sizeof *this / sizeof(float)});
  }

  std::array<float, 4> to_canvas;
  Vec2f extent;
  Vec2f most_shift;
  Vec3f light;
  float gloss;
  Vec3f absorption;
  float scattering;
  Vec3f liquid_colour;
  float ripples;
  Vec3f silt_colour;
  float caustics;
  float bend;
  float per_spacing;
  float tallest;
  float foam;
  Vec2f drift;
  Vec2f phases;
  Vec2f map_rows;
  float texel;
  float grain;
  float silt_opacity;
  float dries;
  float side;
  float padding;
};

}  // namespace sandsweep::water
