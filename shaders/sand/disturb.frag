#version 300 es
// The first pass of a tick: slump, then the brush, then the gust.
#include "sand/tick.glsl"
#include "sand/slump.glsl"
#include "sand/sweep.glsl"
#include "sand/touch.glsl"
#include "sand/gust.glsl"

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Cell cell = unpack(texelFetch(state, at, 0));
  if (cell.marks != 0) cell = slump(cell, at);
  for (int i = 0; i < contact_count; ++i) {
    if (holds(contacts[i].box, at)) cell = touch(cell, at, contacts[i]);
  }
  if (at.x < gust.reach && blow(cell, at, 0)) cell.marks = cell.moving > 0 ? kHeld : 0;
  result = pack(cell);
}
