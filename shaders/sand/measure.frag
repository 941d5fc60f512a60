#version 300 es
// Tallies uncovered mask, mass and spilled sand, in 8×2 parts for each tile of 32×16 texels. The parts
// interleave, so that neighbouring fragments fetch neighbouring texels. `job` is this tick's first row.
#include "sand/tick.glsl"

uniform usampler2D mask;

const ivec2 kParts = ivec2(8, 2);
const ivec2 kTexels = ivec2(4, 8);  // In each part.

ivec2 offset_of(int index) { return ivec2(index % kTexels.x, index / kTexels.x) * kParts; }

void main() {
  ivec2 part = ivec2(gl_FragCoord.xy) - ivec2(0, job);
  ivec2 first = (part & -kParts) * kTexels + (part & (kParts - 1));

  uvec3 tally = uvec3(0);
  uint thin = 0u;  // A bit for each texel.
  for (int i = 0; i < kTexels.x * kTexels.y; ++i) {
    ivec2 at = first + offset_of(i);
    uvec4 texel = texelFetch(state, min(at, canvas - 1), 0);
    bool on_canvas = all(lessThan(at, canvas));
    uint thickness = texel.x + texel.y;
    tally.yz += on_canvas ? uvec2(thickness, spill_in(texel)) : uvec2(0);
    thin |= on_canvas && thickness < uint(clear_below) ? 1u << i : 0u;
  }
  if (thin != 0u) {
    for (int i = 0; i < kTexels.x * kTexels.y; ++i) {
      tally.x += min(texelFetch(mask, min(first + offset_of(i), canvas - 1), 0).x, 1u) & (thin >> i);
    }
  }
  result = uvec4(tally, 0);
}
