#version 300 es
// Lays the finished picture on the game's backdrop, and fades and converts it for the game's target.
#include "common/precision.glsl"
#include "common/host_texture.glsl"

uniform vec4 values[8];
#define per_edge values[6].xy  // One over the soft edge's width, or 0 without one.
#define opacity values[6].z
#define underlaid values[6].w
#define form values[7].x  // As render/presenter.cpp lists them.
uniform sampler2D picture;
uniform sampler2D backdrop;
in vec2 place;
layout(location = 0) out mediump vec4 colour;

// Blended in linear light, this gives over black and over white what the editor shows. Each channel then lets a share
// of its own through, for which one alpha can only give the mean.
vec4 for_linear_target(vec4 shown) {
  vec3 over_black = from_srgb(shown.rgb);
  vec3 over_white = from_srgb(min(shown.rgb + 1.0 - shown.a, 1.0));
  vec3 through = over_white - over_black;
  float mean = dot(through, vec3(1.0 / 3.0));
  return form > 1.5 ? vec4(through, mean) : vec4(over_black, 1.0 - mean);
}

void main() {
  vec4 shown = textureLod(picture, vec2(place.x, 1.0 - place.y), 0.0);
  if (underlaid > 0.0) shown += host_texel(backdrop, place, values[4], values[5]) * (1.0 - shown.a);
  vec2 inset = 0.5 - abs(place - 0.5);
  // A slanted side is smoothed. One that lies along the pixels keeps all of its own.
  vec2 cover = min(2.0 * inset / fwidth(place) + 0.01, 1.0);
  if (per_edge.x > 0.0) cover *= smoothstep(0.0, 1.0, inset * per_edge);
  shown *= opacity * max(cover.x, 0.0) * max(cover.y, 0.0);
  colour = form > 0.0 ? for_linear_target(shown) : shown;
}
