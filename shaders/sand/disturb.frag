#version 300 es
// The first pass of a tick: slump, then the brush. `job` is 2 where the brush may be.
#include "sand/tick.glsl"
#include "sand/slump.glsl"
#include "sand/touch.glsl"

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Cell cell = unpack(texelFetch(state, at, 0));
  if (job != 0 && cell.loose != 0) cell = slump(cell, at);
  if (job == 2) {
    for (int i = 0; i < contact_count; ++i) cell = touch(cell, at, contacts[i]);
  }
  result = pack(cell);
}
