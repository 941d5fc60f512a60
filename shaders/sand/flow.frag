#version 300 es
// One hop of the flow, across and then down, as a 3×3 gather. `job` is 1 more than the log of the stride.
#include "sand/tick.glsl"

int hopping(int moving, int speed, int room_there, int level) {
  int beyond = excess(speed, ((1 << level) - 1) << velocity_bits);
  int span_bits = level + velocity_bits;
  return min(moving - ((moving * excess(1 << span_bits, beyond)) >> span_bits), room_there >> 1);
}

// `speeds` are the three cells' velocities on the hop's axis.
Cell gather(Cell before, Cell here, Cell after, ivec3 speeds, int level, int chance) {
  int from_before = hopping(before.moving, speeds.x, room(here), level);
  int arrived = from_before + hopping(after.moving, -speeds.z, room(here), level);
  here.moving += arrived - hopping(here.moving, abs(speeds.y), speeds.y < 0 ? room(before) : room(after), level);
  int lot = share_of(here.moving, chance);
  if (lot < arrived) here.velocity = lot < from_before ? before.velocity : after.velocity;
  return here;
}

int chance_at(ivec2 at, int level, int axis) {
  return noise16(at.x, row_key(at.y, salt + uint(2 + 2 * level + axis) * kRowsPerSalt));
}

Cell hopped_across(ivec2 at, int level) {
  Cell before = cell_at(at - ivec2(1 << level, 0));
  Cell here = cell_at(at);
  Cell after = cell_at(at + ivec2(1 << level, 0));
  ivec3 speeds = ivec3(before.velocity.x, here.velocity.x, after.velocity.x);
  return gather(before, here, after, speeds, level, chance_at(at, level, 0));
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  if (job == 0) {
    result = texelFetch(state, at, 0);
    return;
  }
  int level = job - 1;
  Cell before = hopped_across(at - ivec2(0, 1 << level), level);
  Cell here = hopped_across(at, level);
  Cell after = hopped_across(at + ivec2(0, 1 << level), level);
  ivec3 speeds = ivec3(before.velocity.y, here.velocity.y, after.velocity.y);
  result = pack(gather(before, here, after, speeds, level, chance_at(at, level, 1)));
}
