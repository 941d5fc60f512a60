#version 300 es
// The first pass of model 2's tick: slump, then the tools, then the gust.
#include "sand/tick.glsl"
#include "sand/sweep.glsl"
#include "sand/gust.glsl"
#include "sand/excavation/ground.glsl"
#include "sand/excavation/slide.glsl"
#include "sand/excavation/tap.glsl"
#include "sand/excavation/dig.glsl"

layout(location = 1) out uvec4 packed_result;

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Ground ground = ground_at(at);
  int packed_height = packed_at(at);
  Cell cell = slide(unpack(texelFetch(state, at, 0)), packed_height, ground, at);
  int fallen = slides_off(cell, packed_height, at);
  cell.resting -= fallen;
  for (int i = 0; i < tap_count; ++i) {
    if (holds(taps[i].box, at)) strike(cell, packed_height, ground, at, taps[i]);
  }
  for (int i = 0; i < contact_count; ++i) {
    if (holds(contacts[i].box, at)) dig(cell, packed_height, ground, at, contacts[i]);
  }
  if (at.x < gust.reach && blow(cell, at, ground.floor_height)) {
    cell.velocity = carrying(cell.velocity, stratum_in(cell.marks));
    cell.marks &= ~kLanded;
    packed_height = min(packed_height, cell.resting);
  }
  result = pack(cell);
  packed_result = uvec4(uint(packed_height) | (uint(fallen) << 16));
}
