#version 300 es
// Smooths the spheres' depths along one axis. Taps count in opposite pairs, by how far their mean lies from
// the centre: a sloping plane stays as it is, and a stream does not bleed into the pool behind it.
#include "water/scene.glsl"
#include "water/depths.glsl"

flat in int job;  // Twice the distance between taps, plus the axis.
layout(location = 0) out uint smoothed;

const int kPairs = 5;

void main() {
  vec2 stride = vec2(1 - (job & 1), job & 1) * float(job >> 1) * small_texel;
  float centre = depth_at(place);
  float shift = 0.0;
  float total = 0.5;
  float trust = 1.0;
  for (int i = 1; i <= kPairs; ++i) {
    vec2 pair = vec2(depth_at(place - float(i) * stride), depth_at(place + float(i) * stride));
    float bend = 0.5 * (pair.x + pair.y) - centre;
    // Nothing counts beyond an edge. The gap behind one pulls a little, which keeps a stream round.
    trust = min(trust, saturate(2.0 + bend * (per_spacing / 0.9)));
    float weight = trust * exp(-square(float(i)) / 16.0);
    trust = min(trust, saturate(2.0 - bend * (per_spacing / 0.9)));
    shift += weight * min(bend, 0.45 * spacing);
    total += weight;
  }
  smoothed = floatBitsToUint(centre < kFar ? centre + shift / total : kFar);
}
