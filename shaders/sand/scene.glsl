// What every drawing pass shares. Lengths are in texels of a 512-texel canvas, so the look is the same
// at any resolution. x runs right, y down and z toward the viewer.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "sand/cell.glsl"

// The layout is that of SceneBlock in render/sand/sand_renderer.cpp.
layout(std140) uniform Block {
  vec4 window;  // The part of the canvas in the viewport: its bottom left corner and its extent.
  vec2 extent;  // The canvas's size.
  float texel;  // The width of one texel of the simulation.
  float pixel;  // And of one pixel of the viewport.
  vec3 light;   // Toward it.
  float grain_size;
  vec3 light_colour;  // Colours are linear.
  float glitter;
  vec3 sand_colour;
  float impurities;
  vec3 impurity_colour;
  float speed_unit;  // Turns a cell's velocity into lengths a tick.
  vec3 backdrop_colour;
  float tick;
  float show_backdrop;
  float show_prizes;
  float sand_opacity;
  int view;
};

const float kUnitHeight = 20.0;
const float kPi = 3.14159265;

// Slopes up to 4, and speeds up to 64, are stored in 8 bits with most of their precision near 0.
vec2 squeeze(vec2 value, float most) {
  return (sign(value) * sqrt(min(abs(value) / most, 1.0)) * 127.0 + 128.0) / 255.0;
}

vec2 unsqueeze(vec2 stored, float most) {
  vec2 root = (stored * 255.0 - 128.0) / 127.0;
  return root * abs(root) * most;
}
