#version 300 es
// Adds up 8×8 of measure.frag's blocks, so that very little has to be read back.
#include "common/precision.glsl"

uniform usampler2D blocks;
layout(location = 0) out uvec4 result;

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * 8;
  ivec2 last = textureSize(blocks, 0) - 1;
  result = uvec4(0);
  for (int i = 0; i < 64; ++i) {
    ivec2 wanted = corner + ivec2(i & 7, i >> 3);
    uvec4 block = texelFetch(blocks, min(wanted, last), 0);
    result += all(lessThanEqual(wanted, last)) ? block : uvec4(0);
  }
}
