#version 300 es
// Packs two cells into a texel, since ES 3.0 only promises to read integers back as 32 bits. `job` is the
// first row.
#include "common/precision.glsl"

uniform usampler2D state;
flat in int job;
layout(location = 0) out uvec4 result;

uvec2 cell_at(int x, int y) {
  uvec4 texel = texelFetch(state, min(ivec2(x, y), textureSize(state, 0) - 1), 0);
  return texel.xz | (texel.yw << 16);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy) + ivec2(0, job);
  result = uvec4(cell_at(2 * at.x, at.y), cell_at(2 * at.x + 1, at.y));
}
