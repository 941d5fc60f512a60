#version 300 es
// Fades the finished picture. UNDERLAID lays it on the game's backdrop, and LINEAR converts it for the game's target.
#include "common/precision.glsl"
#include "common/host_texture.glsl"

uniform vec4 values[8];
#define per_edge values[6].xy  // One over the soft edge's width. Without one, that is next to nothing.
#define opacity values[6].z
#define lets_through values[7].x  // 1 to write what shows through the picture, instead of its own light.
uniform sampler2D picture;
uniform sampler2D backdrop;
in vec2 spot;
layout(location = 0) out mediump vec4 colour;

// Blended in linear light, this gives over black and over white what the editor shows. Each channel then lets a share
// of its own through, for which one alpha can only give the mean.
mediump vec4 for_linear_target(mediump vec4 shown) {
  mediump vec3 over_black = from_srgb(shown.rgb);
  mediump vec3 through = from_srgb(min(shown.rgb + 1.0 - shown.a, 1.0)) - over_black;
  mediump float mean = dot(through, vec3(1.0 / 3.0));
  return lets_through > 0.0 ? vec4(through, mean) : vec4(over_black, 1.0 - mean);
}

void main() {
  mediump vec4 shown = texture(picture, vec2(spot.x, 1.0 - spot.y));
#ifdef UNDERLAID
  shown += host_texel(backdrop, spot, values[4], values[5]) * (1.0 - shown.a);
#endif
  vec2 inset = 0.5 - abs(spot - 0.5);
  // A slanted side is smoothed. One that lies along the pixels keeps all of its own.
  mediump vec2 cover = clamp(2.01 * inset / fwidth(spot), 0.0, 1.0);
  mediump vec2 fading = clamp(inset * per_edge, 0.0, 1.0);
  cover *= fading * fading * (3.0 - 2.0 * fading);
  shown *= cover.x * cover.y * opacity;
#ifdef LINEAR
  shown = for_linear_target(shown);
#endif
  colour = shown;
}
