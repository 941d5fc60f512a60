// The sand alone, at rest and moving.
#ifdef DIG
#include "sand/floor.glsl"
#endif

uniform usampler2D state;

float thickness_at(ivec2 at) {
  at = clamp(at, ivec2(0), canvas - 1);
  ivec4 cell = ivec4(texelFetch(state, at, 0));
#ifdef DIG
  cell.x = max(cell.x + lift - floor_at(at).x, 0);
#endif
  return float(cell.x + cell.y) / float(kUnitThickness);
}
