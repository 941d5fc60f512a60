#pragma once

#include <array>

#include "render/draw_options.hpp"
#include "sim/sand/look.hpp"

namespace sandsweep::sand {

// How far surface.frag looks toward the light and all around, in reference texels.
inline constexpr float kShadowReach = 30;
inline constexpr float kOcclusionReach = 9;

// The uniform block of shaders/sand/scene.glsl, which explains each member.
struct alignas(16) SceneBlock {
  using Vec2 = std::array<float, 2>;
  using Vec3 = std::array<float, 3>;
  struct Tap {
    Vec2 offset;
    float nearness;
    float padding;
  };

  std::array<float, 4> window;
  Vec2 origin;
  Vec2 extent;
  Vec3 light;
  float grain_size;
  Vec3 light_colour;
  float glitter;
  Vec3 sand_colour;
  float impurities;
  Vec3 impurity_colour;
  float grain_contrast;
  Vec3 shadow_colour;
  float clumps;
  Vec3 backdrop_colour;
  float backdrop_roughness;
  float backdrop_streaks;
  float sheen;
  float prize_relief;
  float texel;
  Vec2 colour_tile;
  Vec2 normal_tile;
  float colour_strength;
  float normal_strength;
  float pixel;
  float speed_unit;
  float tick;
  float show_backdrop;
  float show_prizes;
  float sand_opacity;
  int view;
  float sun_slope;
  Vec2 texel_size;
  alignas(16) Tap neighbour;
  std::array<Tap, 7> sun_taps;
  std::array<Tap, 4> sky_taps;
};

// `viewport` is in pixels of the host's framebuffer, and not empty.
SceneBlock scene_block(const Look& look, const DrawOptions& options, Size canvas, const Rect& viewport,
                       int velocity_bits, int64_t tick);

}  // namespace sandsweep::sand
