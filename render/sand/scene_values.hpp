#pragma once

#include <array>

#include "render/draw_options.hpp"
#include "render/gl/program.hpp"
#include "render/sand/prize_layer.hpp"
#include "render/sand/resolution.hpp"
#include "sim/sand/look.hpp"

namespace sandsweep::sand {

// How far surface.frag looks toward the light and all around, in reference texels.
inline constexpr float kShadowReach = 30;
inline constexpr float kOcclusionReach = 9;
inline constexpr int kPatchTileSide = 384;

// Each stratum has a square of it, in a column.
inline Size grain_tile_size(size_t strata) {
  const int side = strata < 2 ? 256 : strata < 3 ? 192 : 128;
  return {side, side * std::max(static_cast<int>(strata), 1)};
}

// How many samples it takes toward the light, and how many pairs all around.
struct Taps {
  size_t sun;
  size_t sky;
  const char* defines;  // None for the shader's own numbers.
};
inline constexpr std::array<Taps, kQualityNames.size()> kTaps{
    {{3, 2, "#define SUN_TAPS 3\n#define SKY_TAPS 2"},
     {5, 3, ""},
     {7, 4, "#define SUN_TAPS 7\n#define SKY_TAPS 4"}}};

// The uniforms of shaders/sand/scene.glsl, which explains each member.
struct SceneValues {
  using Vec2 = std::array<float, 2>;
  using Vec3 = std::array<float, 3>;
  using Mapping = std::array<float, 4>;
  struct Tap {
    Vec2 offset;
    float nearness;
    float sun_slope;
  };
  struct Grains {
    float size;
    float tile_texel;
    float glitter;
    float impurities;
  };
  struct Tone {
    Vec3 colour;
    float amount;
  };
  struct Gains {
    float facing;
    float sheen;
    float single;
    float tile_scale;
  };
  struct Tiling {
    float blue_tilt;
    float edge_gain;
    float shuffle;
    float grain_contrast;
  };
  template <typename Each>
  using OfStrata = std::array<Each, kMaxStrata>;

  Mapping to_canvas;
  Mapping to_viewport;
  Mapping to_prize_layer;
  Mapping to_grain_tile;
  Mapping to_patch_tile;
  Mapping canvas_to_prize_layer;
  Vec2 origin;
  Vec2 extent;
  Vec2 colour_repeats;
  Vec2 normal_repeats;
  Vec2 texture_detail;
  float prize_detail;
  float pixel;
  float tile_side;
  float tile_share;
  float lift;
  float spare;
  float backdrop_roughness;
  float backdrop_streaks;
  float ground_pixel;
  float prize_relief;
  float texel_width;
  float speed_unit;
  float tick;
  float view;
  Vec2 canvas;
  Vec2 texel_size;
  Tap neighbour;
  std::array<Tap, 7> sun_taps;
  std::array<Tap, 4> sky_taps;
  OfStrata<Grains> grains;
  Mapping to_lot;

  // The rest need only half precision.
  Vec3 light;
  float normal_strength;
  Vec3 halfway;
  float colour_strength;
  Light::Vector light_colour;
  Vec3 sky_colour;
  float sand_opacity;
  Vec3 ground_tone;
  float show_backdrop;
  Vec3 ground_tint;
  float show_prizes;
  Vec2 dither;
  float has_picture;
  float ground_grit;
  Tone stone;
  Vec3 shadow_hue;
  float shadow_depth;
  OfStrata<Tone> sand;      // With its stain.
  OfStrata<Tone> impurity;  // With the clumps.
  OfStrata<Gains> gains;
  OfStrata<Tiling> tiling;

  void set_tick(int64_t now);
  // Uses the program, with these.
  void give_to(const gl::Program& program) const;
};

// `viewport` is in pixels of the host's framebuffer, and not empty. Model 1 has no `floor`.
SceneValues scene_values(const Look& look, const DrawOptions& options, Size canvas, const Rect& viewport,
                         const Resolution& resolution, const PrizeLayer& prizes, const FloorLayer* floor);

}  // namespace sandsweep::sand
