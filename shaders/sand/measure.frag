#version 300 es
// Tallies each block of 8×8 texels: uncovered mask, lost sand, spilled sand. `job` is 2 where sand settled.
#include "sand/tick.glsl"

uniform usampler2D unsettled;
uniform usampler2D mask;

void main() {
  ivec2 corner = ivec2(gl_FragCoord.xy) * 8;
  ivec3 sum = ivec3(0);
  for (int i = 0; i < 64; ++i) {
    ivec2 wanted = corner + ivec2(i & 7, i >> 3);
    ivec2 at = min(wanted, canvas - 1);
    uvec4 now = texelFetch(state, at, 0);
    Cell earlier = unpack(texelFetch(unsettled, at, 0));
    int thickness = int(now.x + now.y);
    int spilled = spills(earlier, at) ? earlier.moving : 0;
    bool uncovered = texelFetch(mask, at, 0).x != 0u && thickness < clear_below;
    ivec3 here = ivec3(int(uncovered), earlier.resting + earlier.moving - thickness - spilled, spilled);
    sum += wanted == at ? here : ivec3(0);
  }
  result = uvec4(sum.x, job == 2 ? sum.yz : ivec2(0), 0);
}
