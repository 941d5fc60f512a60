#version 300 es
// Turns thickness into what lighting needs, at the simulation's resolution and only where sand changed.
#include "sand/scene.glsl"

uniform usampler2D state;
uniform sampler2D prizes;
layout(location = 0) out vec4 shape;    // Slope, sunlight, skylight.
layout(location = 1) out vec4 content;  // Resting and moving thickness, velocity.

// These and kSurfaceReach in sand_renderer.cpp change together.
const float kShadowReach = 30.0;
const float kOcclusionReach = 9.0;

Cell cell_at(ivec2 at) { return unpack(texelFetch(state, clamp(at, ivec2(0), textureSize(state, 0) - 1), 0)); }

// Sand in flight is a loose cloud: a thin layer of it adds height, but a clump stands hardly taller.
float height_of(Cell cell) {
  float flying = float(cell.moving) / float(kUnitThickness);
  return (float(cell.resting) / float(kUnitThickness) + 0.07 * flying / (0.25 + flying)) * kUnitHeight;
}

float height_near(ivec2 at, vec2 offset) { return height_of(cell_at(at + ivec2(round(offset / texel)))); }

// Marches toward the light. The penumbra widens with distance from what casts it.
float sunlight(ivec2 at, float height) {
  float level = max(length(light.xy), 0.001);
  vec2 toward = light.xy / level;
  float rise = light.z / level;
  float blocked = -1.0;
  for (int i = 1; i <= 8; ++i) {
    float away = 1.0 + (kShadowReach - 1.0) * float(i * i) / 64.0;
    blocked = max(blocked, (height_near(at, toward * away) - height - 0.15) / away - rise);
  }
  return 1.0 - smoothstep(-0.22, 0.2, blocked);
}

// Hollows see less sky. Opposite samples are paired, so that an even slope is not darkened.
float skylight(ivec2 at, float height) {
  float hollow = 0.0;
  for (int i = 0; i < 4; ++i) {
    float away = kOcclusionReach * ((i & 1) == 0 ? 1.0 : 0.45);
    float angle = (float(i) + 0.5) * kPi / 4.0;
    vec2 offset = vec2(cos(angle), sin(angle)) * away;
    hollow += (height_near(at, offset) + height_near(at, -offset) - 2.0 * height) / away;
  }
  return clamp(0.85 - 0.2 * hollow, 0.25, 1.0);
}

// The prize's outline and highlights stand in for its relief.
float relief(vec2 uv, float blur) {
  vec4 prize = textureLod(prizes, uv, blur);
  return prize.a + dot(prize.rgb, vec3(0.5));
}

vec2 buried_slope(vec2 uv, float height) {
  float spread = 1.5 + 0.2 * min(height, kUnitHeight);
  float blur = log2(spread * 1.5 * float(textureSize(prizes, 0).x) / extent.x);
  vec2 across = vec2(spread / extent.x, 0.0);
  vec2 down = vec2(0.0, spread / extent.y);
  vec2 rise = vec2(relief(uv + across, blur) - relief(uv - across, blur),
                   relief(uv + down, blur) - relief(uv - down, blur));
  return rise / spread * 0.7 * exp(-height * 0.16);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  int apart = max(int(1.0 / texel + 0.25), 1);
  vec2 slope = vec2(0.0);
  vec2 momentum = vec2(0.0);
  float moving = 0.0;
  for (int y = -1; y <= 1; ++y) {
    for (int x = -1; x <= 1; ++x) {
      Cell cell = cell_at(at + ivec2(x, y) * apart);
      float weight = float((2 - abs(x)) * (2 - abs(y)));
      slope += vec2(x, y) * weight * height_of(cell);
      moving += weight * float(cell.moving);
      momentum += weight * float(cell.moving) * vec2(cell.velocity);
    }
  }
  Cell own = cell_at(at);
  float height = height_of(own);
  slope = slope / (8.0 * float(apart) * texel) + buried_slope(gl_FragCoord.xy * texel / extent, height);
  vec2 thickness = vec2(float(own.resting), moving / 16.0) / float(kUnitThickness);
  // A thick cloud hides the ground's relief and rides above its shadows.
  float cloud = min(thickness.y * 1.2, 0.7);
  shape = vec4(squeeze(slope, 4.0), mix(vec2(sunlight(at, height), skylight(at, height)), vec2(1.0, 0.85), cloud));
  content = vec4(sqrt(thickness / 2.0), squeeze(momentum / max(moving, 1.0) * speed_unit, 64.0));
}
