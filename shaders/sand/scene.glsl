// What every drawing pass shares. Lengths are in texels of a 512-texel canvas, so the look is the same
// at any resolution. x runs right, y down and z toward the viewer.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "sand/cell.glsl"
precision highp sampler2D;

// The layout is that of render/sand/scene_block.hpp.
layout(std140) uniform Block {
  vec4 window;  // On the canvas, from 0 to 1: the viewport's bottom left corner, and one pixel's step.
  vec2 origin;  // That corner in the host's framebuffer.
  vec2 extent;  // The canvas's size.
  vec3 light;   // Toward it.
  float grain_size;
  vec3 light_colour;  // Colours are linear, with a gamma of 2.
  float glitter;
  vec3 sand_colour;
  float impurities;
  vec3 impurity_colour;
  float grain_contrast;
  vec3 shadow_colour;
  float clumps;
  vec3 backdrop_colour;
  float backdrop_roughness;
  float backdrop_streaks;
  float sheen;
  float prize_relief;
  float texel;  // The width of one texel of the simulation.
  vec2 colour_tile;  // The size of one repeat of each texture.
  vec2 normal_tile;
  float colour_strength;  // 0 without the texture.
  float normal_strength;
  float pixel;       // The width of one pixel of the viewport.
  float speed_unit;  // Turns a cell's velocity into lengths a tick.
  float tick;
  float show_backdrop;
  float show_prizes;
  float sand_opacity;
  int view;
  float sun_slope;  // The light's rise over its run.
  vec2 texel_size;  // In canvases, as are the next three's offsets.
  vec4 neighbour;   // The offset at which slopes are measured, then the slope of a unit of rise over it.
  vec4 sun_taps[7];  // An offset toward the light, then 1 over its length.
  vec4 sky_taps[4];  // Likewise, in a half circle.
};

const float kUnitHeight = 20.0;

// Slopes up to 4, and speeds up to 64, are stored in 8 bits with most of their precision near 0.
vec2 squeeze(vec2 value, float most) {
  return (sign(value) * sqrt(min(abs(value) / most, 1.0)) * 127.0 + 128.0) / 255.0;
}

vec2 unsqueeze(vec2 stored, float most) {
  vec2 root = stored * (255.0 / 127.0) - 128.0 / 127.0;
  return root * abs(root) * most;
}

// From the pixel's position and not an interpolated one, so that it is the same in a partial redraw.
vec2 canvas_place(vec2 in_viewport) { return window.xy + in_viewport * window.zw; }
