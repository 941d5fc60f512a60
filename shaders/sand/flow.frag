#version 300 es
// One hop of the flow along one axis. `job` is 1 + the axis + twice the log of the stride.
// This pass runs most often, so it works on the packed words and leaves early where it can.
#include "sand/tick.glsl"

int room_in(uvec4 texel) { return kMaxThickness - int(texel.x + texel.y); }

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  uvec4 here = texelFetch(state, at, 0);
  result = here;
  if (job == 0) return;

  int level = (job - 1) >> 1;
  bool across = (job & 1) == 1;
  ivec2 stride = across ? ivec2(1 << level, 0) : ivec2(0, 1 << level);
  ivec2 at_before = max(at - stride, 0);
  ivec2 at_after = min(at + stride, canvas - 1);
  uvec4 before = texelFetch(state, at_before, 0);
  uvec4 after = texelFetch(state, at_after, 0);

  // For each of the three packets: what comes from before, what leaves, and what comes from after.
  ivec3 velocity = (ivec3(across ? uvec3(before.z, here.z, after.z) : uvec3(before.w, here.w, after.w)) << 16) >> 19;
  int span_bits = level + velocity_bits;
  int span = 1 << span_bits;
  ivec3 shortfall = 2 * span - (1 << velocity_bits) - ivec3(velocity.x, abs(velocity.y), -velocity.z);
  if (min(min(shortfall.x, shortfall.y), shortfall.z) >= span) return;

  bool has_before = at_before == at - stride;
  bool has_after = at_after == at + stride;
  int room_ahead = velocity.y < 0 ? (has_before ? room_in(before) : 0) : (has_after ? room_in(after) : 0);
  ivec3 moving = ivec3(has_before ? before.y : 0u, here.y, has_after ? after.y : 0u);
  ivec3 hopping = min(moving - ((moving * clamp(shortfall, 0, span)) >> span_bits),
                      ivec3(room_in(here), room_ahead, room_in(here)) >> 1);

  int arrived = hopping.x + hopping.z;
  int total = moving.y - hopping.y + arrived;
  int lot = share_of(total, noise16(at, salt + uint(job + 1) * kSaltStep));
  uvec2 winner = lot < hopping.x ? before.zw : lot < arrived ? after.zw : total > 0 ? here.zw : uvec2(0u);
  result.yzw = uvec3(total, (winner & 0xFFF8u) | (here.zw & 7u));
}
