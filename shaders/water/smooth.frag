#version 300 es
// Smooths the spheres' depths along one axis. Taps count in opposite pairs, by how far their mean lies from
// the centre: a sloping plane stays as it is, and a stream does not bleed into the pool behind it.
#include "water/scene.glsl"

uniform usampler2D depths;
flat in int job;  // Twice the distance between taps, plus the axis.
layout(location = 0) out uint smoothed;

const int kPairs = 5;
const float kAir = 1e3;

float depth_at(ivec2 at) {
  float depth = uintBitsToFloat(texelFetch(depths, clamp(at, ivec2(0), textureSize(depths, 0) - 1), 0).x);
  return depth > 0.0 ? depth : kAir;
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  ivec2 stride = ivec2(1 - (job & 1), job & 1) * (job >> 1);
  float centre = depth_at(at);
  float shift = 0.0;
  float total = 0.5;
  float trust = 1.0;
  for (int i = 1; i <= kPairs; ++i) {
    vec2 pair = vec2(depth_at(at - i * stride), depth_at(at + i * stride));
    float bend = 0.5 * (pair.x + pair.y) - centre;
    // Nothing counts beyond an edge. The gap behind one pulls a little, which keeps a stream round.
    trust = min(trust, saturate(2.0 + bend / (0.9 * spacing)));
    float weight = trust * exp(-square(float(i)) / 16.0);
    trust = min(trust, saturate(2.0 - bend / (0.9 * spacing)));
    shift += weight * min(bend, 0.45 * spacing);
    total += weight;
  }
  smoothed = floatBitsToUint(centre < kAir ? centre + shift / total : 0.0);
}
