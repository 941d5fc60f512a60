#version 300 es
// Smooths the spheres' depths along one axis. Taps count in opposite pairs, by how far their mean lies from
// the centre: a sloping plane stays as it is, and a stream does not bleed into the pool behind it.
#include "water/scene.glsl"

uniform usampler2D depths;
flat in int job;  // Twice the distance between taps, plus the axis.
layout(location = 0) out uint smoothed;

const int kPairs = 5;

float depth_at(ivec2 at) {
  return uintBitsToFloat(texelFetch(depths, clamp(at, ivec2(0), textureSize(depths, 0) - 1), 0).x);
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
    // Nothing counts beyond an edge.
    trust = min(trust, pair.x * pair.y > 0.0 ? saturate(2.0 - abs(bend) / (0.9 * spacing)) : 0.0);
    float weight = trust * exp(-square(float(i)) / 16.0);
    shift += weight * bend;
    total += weight;
  }
  smoothed = floatBitsToUint(centre > 0.0 ? centre + shift / total : 0.0);
}
