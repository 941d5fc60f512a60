#version 300 es
// The first pass of a tick: slump, then the brush, then the gust.
#include "sand/tick.glsl"
#include "sand/slump.glsl"
#include "sand/touch.glsl"
#include "sand/gust.glsl"

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Cell cell = unpack(texelFetch(state, at, 0));
  if (cell.loose != 0) cell = slump(cell, at);
  for (int i = 0; i < contact_count; ++i) {
    ivec4 box = contacts[i].box;
    if (all(greaterThanEqual(at, box.xy)) && all(lessThan(at, box.zw))) cell = touch(cell, at, contacts[i]);
  }
  if (at.x < gust.reach) cell = blow(cell, at);
  result = pack(cell);
}
