#version 300 es
// Adds up the parts that measure.frag made of each tile, so that little has to be read back.
#include "common/precision.glsl"

uniform usampler2D parts;
layout(location = 0) out uvec4 result;

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * ivec2(8, 2);
  result = uvec4(0);
  for (int i = 0; i < 16; ++i) result += texelFetch(parts, corner + ivec2(i & 7, i >> 3), 0);
}
