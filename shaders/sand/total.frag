#version 300 es
// Adds up the parts that measure.frag made of each tile, so that little has to be read back.
#include "common/precision.glsl"

uniform usampler2D parts;
flat in int job;  // How many tiles are skipped: 64 for each row, and 1 for each column.
layout(location = 0) out uvec4 result;

// Each tile has two texels, laid out as Totals in render/sand/tally_queue.hpp.
void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  ivec2 corner = ivec2((at.x >> 1) + (job & 63), at.y + (job >> 6)) * ivec2(8, 2);
  uvec4 sums = uvec4(0);
  uvec4 by_prize = uvec4(0);
  for (int i = 0; i < 16; ++i) {
    uvec4 part = texelFetch(parts, corner + ivec2(i & 7, i >> 3), 0);
    sums += uvec4(part.xyz & 0x1FFFFFu, (part.x >> 27) | ((part.w >> 30) << 5));
    by_prize += (uvec4(part.xyz >> 21, part.w >> 24) & 63u) | (((uvec4(part.w) >> uvec4(0, 6, 12, 18)) & 63u) << 16);
  }
  result = (at.x & 1) == 0 ? sums : by_prize;
}
