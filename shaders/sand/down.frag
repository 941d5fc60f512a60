#version 300 es
// The second half of a level of the flow, back into the state. The last level also settles.
#include "sand/tick.glsl"
const int kAxis = 1;
#include "sand/hop.glsl"
#include "sand/settle.glsl"

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  uvec4 texel = hop(at);
  // No sand came or went in either half, so the state holds this already. Writing costs more than the rest.
  if ((texel.y | ((texel.z | texel.w) >> 3) | uint(clear_share)) == 0u) discard;

  Cell cell = unpack(texel);
  int spilled = 0;
  if (job == 0) {
    if (spills(cell, at)) spilled = cell.moving;
    cell.moving -= spilled;
    cell = settle(cell, at);
    if (clear_share != 0) {
      cell.resting = share_of(cell.resting, 65536 - clear_share);
      cell.moving = share_of(cell.moving, 65536 - clear_share);
    }
  }
  result = with_spill(pack(cell), spilled);
}
