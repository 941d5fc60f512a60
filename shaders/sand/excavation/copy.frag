#version 300 es
// One cell and its packed height in a texel, since ES 3.0 only promises to read integers back as 32 bits. `job` is the
// first row.
#include "common/precision.glsl"

uniform usampler2D state;
uniform usampler2D packed_heights;
flat in int job;
layout(location = 0) out uvec4 result;

void main() {
  ivec2 at = min(ivec2(gl_FragCoord.xy) + ivec2(0, job), textureSize(state, 0) - 1);
  uvec4 texel = texelFetch(state, at, 0);
  result = uvec4(texel.xz | (texel.yw << 16), texelFetch(packed_heights, at, 0).x & 0xFFFFu, 0u);
}
