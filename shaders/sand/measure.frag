#version 300 es
// Tallies each block of 8×8 texels: uncovered mask, mass, and spilled sand. `job` is 2 where sand settled.
#include "sand/tick.glsl"

uniform usampler2D unsettled;
uniform usampler2D mask;

int spilled_from(ivec2 corner, ivec2 size) {
  int spilled = 0;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      Cell cell = unpack(texelFetch(unsettled, corner + ivec2(x, y), 0));
      if (spills(cell, corner + ivec2(x, y))) spilled += cell.moving;
    }
  }
  return spilled;
}

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * 8;
  ivec2 size = min(canvas - corner, 8);
  int uncovered = 0;
  int mass = 0;
  for (int y = 0; y < size.y; ++y) {
    // A fixed count lets the GPU fetch a whole row at once.
    int thickness[8];
    int thinnest = kMaxThickness;
    for (int x = 0; x < 8; ++x) {
      uvec4 texel = texelFetch(state, corner + ivec2(min(x, size.x - 1), y), 0);
      thickness[x] = int(texel.x + texel.y);
      thinnest = min(thinnest, thickness[x]);
      if (x < size.x) mass += thickness[x];
    }
    if (thinnest >= clear_below) continue;
    for (int x = 0; x < 8; ++x) {
      bool masked = texelFetch(mask, corner + ivec2(min(x, size.x - 1), y), 0).x != 0u;
      if (masked && x < size.x && thickness[x] < clear_below) ++uncovered;
    }
  }
  bool on_border = any(equal(corner, ivec2(0))) || any(equal(corner + size, canvas));
  result = uvec4(uncovered, mass, job == 2 && on_border ? spilled_from(corner, size) : 0, 0);
}
