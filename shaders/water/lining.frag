#version 300 es
// Eight by eight tiles or stones, which repeat. Each channel is signed: lightness, warmth and two slopes.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "common/noise.glsl"

flat in int job;  // 0 for tiles and 1 for stone.
in vec2 place;
layout(location = 0) out vec4 colour;

const int kAcross = 8;

// From -0.5 to 0.5. `cells` is a power of 2.
float mottle(int cells) {
  vec2 at = place * float(cells);
  ivec2 low = ivec2(at) & (cells - 1);
  ivec2 high = (low + 1) & (cells - 1);
  vec2 blend = smoothstep(0.0, 1.0, fract(at));
  uint salt = uint(cells);
  return mix(mix(white_noise(low, salt), white_noise(ivec2(high.x, low.y), salt), blend.x),
             mix(white_noise(ivec2(low.x, high.y), salt), white_noise(high, salt), blend.x), blend.y) - 0.5;
}

vec4 traits_of(ivec2 cell) { return bytes_of(hash_of((cell + kAcross) & (kAcross - 1), 7u)) - 0.5; }

// Its centre, from `at`.
vec2 stone_from(vec2 at, ivec2 cell) { return vec2(cell) + 0.5 + 0.75 * traits_of(cell).zw - at; }

void main() {
  vec2 at = place * float(kAcross);
  ivec2 cell = ivec2(at);
  vec2 within = fract(at) - 0.5;
  vec2 corner = max(abs(within) - 0.42, 0.0);
  float to_joint = 0.08 - length(corner);
  vec2 outward = sign(within) * corner / max(length(corner), 1e-5);

  bool stone = job == 1;
  if (stone) {
    ivec2 home = cell;
    at += 0.07 * vec2(mottle(32), mottle(16)) + 0.02 * mottle(128);
    for (int i = 0; i < 9; ++i) {
      ivec2 other = home + ivec2(i % 3, i / 3) - 1;
      if (length(stone_from(at, other)) < length(stone_from(at, cell))) cell = other;
    }
    // A soft minimum over the neighbours rounds the corners.
    float nearness = 0.0;
    outward = vec2(0.0);
    for (int i = 0; i < 9; ++i) {
      if (i == 4) continue;
      vec2 own = stone_from(at, cell);
      vec2 other = stone_from(at, cell + ivec2(i % 3, i / 3) - 1);
      float weight = exp(-30.0 * dot(0.5 * (own + other), normalize(other - own)));
      nearness += weight;
      outward += weight * normalize(other - own);
    }
    to_joint = -log(nearness) / 30.0 - 0.004;
    outward /= nearness;
  }

  vec4 traits = traits_of(cell);
  float grain = 0.8 * mottle(16) + 0.6 * mottle(64) + 0.5 * mottle(128) + 0.6 * mottle(512);
  vec2 face = stone ? vec2(0.36, 0.3) * traits.xy + vec2(0.2, 0.05) * grain - vec2(0.05, 0.0)
                    : vec2(0.15, 0.1) * traits.xy + vec2(0.035, 0.01) * grain;
  float on_face = smoothstep(0.01, 0.024, to_joint);
  float bevel = on_face * (1.0 - smoothstep(0.02, stone ? 0.13 : 0.07, to_joint));
  vec2 joint = vec2(stone ? -0.62 : -0.46, 0.0) + vec2(0.1 * mottle(512), 0.0);
  colour = 0.5 + 0.5 * vec4(mix(joint, face, on_face), outward * bevel * 0.55);
}
