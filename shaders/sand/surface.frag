#version 300 es
// Turns height into what lighting needs, at the simulation's resolution and only where sand changed.
#include "sand/scene.glsl"

uniform usampler2D heights;
uniform sampler2D content;
uniform sampler2D relief;
layout(location = 0) out vec4 shape;  // Slope, sunlight, skylight.

// These and their twins in render/sand/surface_layer.cpp change together.
const float kShadowReach = 30.0;
const float kOcclusionReach = 9.0;

float height_at(ivec2 at) {
  return uintBitsToFloat(texelFetch(heights, clamp(at, ivec2(0), textureSize(heights, 0) - 1), 0).x);
}

float height_near(ivec2 at, vec2 offset) { return height_at(at + ivec2(round(offset * (1.0 / texel)))); }

// Marches toward the light. The penumbra widens with distance from what casts it.
float sunlight(ivec2 at, float height) {
  float level = max(length(light.xy), 0.001);
  vec2 toward = light.xy / level;
  float steepest = -8.0;
  for (int i = 1; i <= 7; ++i) {
    float away = 1.0 + (kShadowReach - 1.0) * float(i * i) / 49.0;
    steepest = max(steepest, (height_near(at, toward * away) - height - 0.15) * (1.0 / away));
  }
  return 1.0 - smoothstep(-0.22, 0.2, steepest - light.z / level);
}

// Hollows see less sky. Opposite samples are paired, so that an even slope is not darkened.
float skylight(ivec2 at, float height) {
  float hollow = 0.0;
  for (int i = 0; i < 4; ++i) {
    float away = kOcclusionReach * ((i & 1) == 0 ? 1.0 : 0.45);
    float angle = (float(i) + 0.5) * kPi / 4.0;
    vec2 offset = vec2(cos(angle), sin(angle)) * away;
    hollow += (height_near(at, offset) + height_near(at, -offset) - 2.0 * height) * (1.0 / away);
  }
  return clamp(0.85 - 0.2 * hollow, 0.25, 1.0);
}

vec2 buried_slope(ivec2 at, float height) {
  vec4 slopes = texelFetch(relief, at, 0);
  vec2 slope = mix(unsqueeze(slopes.xy, 4.0), unsqueeze(slopes.zw, 4.0), min(height * 0.08, 1.0));
  return slope * prize_relief * show_prizes * 1.8 / (1.0 + height * (0.1 + 0.025 * height));
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int apart = max(int(1.0 / texel + 0.25), 1);
  float height = height_at(at);
  float falling = height_at(at + apart) - height_at(at - apart);
  float rising = height_at(at + ivec2(apart, -apart)) - height_at(at + ivec2(-apart, apart));
  vec2 slope = vec2(falling + rising, falling - rising) / (4.0 * float(apart) * texel);
  // A thick cloud hides the ground's relief and rides above its shadows.
  float root = texelFetch(content, at, 0).y;
  float cloud = min(root * root * 2.4, 0.7);
  shape = vec4(squeeze((slope + buried_slope(at, height)) * (1.0 - 0.7 * cloud), 4.0),
               mix(vec2(sunlight(at, height), skylight(at, height)), vec2(1.0, 0.85), cloud));
}
