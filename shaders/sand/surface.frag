#version 300 es
// Turns height into what lighting needs, at the simulation's resolution and only where sand changed.
#include "sand/scene.glsl"

uniform usampler2D heights;
uniform sampler2D content;
uniform sampler2D relief;
layout(location = 0) out vec4 shape;  // Slope, sunlight, skylight.

float height_at(vec2 uv) { return uintBitsToFloat(textureLod(heights, uv, 0.0).x); }

// Marches toward the light. The penumbra widens with distance from what casts it.
float sunlight(vec2 uv, float height) {
  float steepest = -8.0;
  for (int i = 0; i < 7; ++i) steepest = max(steepest, (height_at(uv + sun_taps[i].xy) - height - 0.15) * sun_taps[i].z);
  return 1.0 - smoothstep(-0.22, 0.2, steepest - sun_slope);
}

// Hollows see less sky. Opposite samples are paired, so that an even slope is not darkened.
float skylight(vec2 uv, float height) {
  float hollow = 0.0;
  for (int i = 0; i < 4; ++i)
    hollow += (height_at(uv + sky_taps[i].xy) + height_at(uv - sky_taps[i].xy) - 2.0 * height) * sky_taps[i].z;
  return clamp(0.85 - 0.2 * hollow, 0.25, 1.0);
}

vec2 buried_slope(ivec2 at, float height) {
  vec4 slopes = texelFetch(relief, at, 0);
  vec2 slope = mix(unsqueeze(slopes.xy, 4.0), unsqueeze(slopes.zw, 4.0), min(height * 0.08, 1.0));
  return slope * prize_relief * show_prizes * 1.8 / (1.0 + height * (0.1 + 0.025 * height));
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  vec2 uv = gl_FragCoord.xy * texel_size;
  float height = height_at(uv);
  vec2 mirrored = vec2(neighbour.x, -neighbour.y);
  float falling = height_at(uv + neighbour.xy) - height_at(uv - neighbour.xy);
  float rising = height_at(uv + mirrored) - height_at(uv - mirrored);
  vec2 slope = vec2(falling + rising, falling - rising) * (0.25 * neighbour.z);
  // A thick cloud hides the ground's relief and rides above its shadows.
  float root = texelFetch(content, at, 0).y;
  float cloud = min(root * root * 2.4, 0.7);
  shape = vec4(squeeze((slope + buried_slope(at, height)) * (1.0 - 0.7 * cloud), 4.0),
               mix(vec2(sunlight(uv, height), skylight(uv, height)), vec2(1.0, 0.85), cloud));
}
