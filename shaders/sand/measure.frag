#version 300 es
// Tallies uncovered mask, mass and spilled sand, in 4×2 parts for each tile of 32×16 texels. The parts
// interleave, so that neighbouring fragments fetch neighbouring texels. `job` is this tick's first row.
#include "sand/tick.glsl"

uniform usampler2D mask;

void main() {
  const ivec2 kParts = ivec2(4, 2);
  ivec2 part = ivec2(gl_FragCoord.xy) - ivec2(0, job);
  ivec2 corner = (part & -kParts) * 8;
  ivec2 first = corner + (part & (kParts - 1));

  result = uvec4(0);
  for (int y = 0; y < 8; ++y) {
    for (int x = 0; x < 8; ++x) {
      ivec2 wanted = first + ivec2(x, y) * kParts;
      ivec2 at = min(wanted, canvas - 1);
      uvec4 texel = texelFetch(state, at, 0);
      bool masked = texelFetch(mask, at, 0).x != 0u;
      uint thickness = texel.x + texel.y;
      uvec3 tally = uvec3(masked ? thickness < uint(clear_below) : false, thickness, spill_in(texel));
      result.xyz += at == wanted ? tally : uvec3(0);
    }
  }
}
