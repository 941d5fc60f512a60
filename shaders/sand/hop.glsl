// One hop of the flow along kAxis, which the including shader defines.
// This runs most often, so it works on the packed words.
const int kMostStrides = 3;

int velocity_in(uvec4 texel) { return (int(texel[2 + kAxis]) << 16) >> 19; }

// Each of a texel's six senders may fill a sixth of its room.
int allowance(int thickness) { return share_of(kMaxThickness - thickness, 10922); }

// As in sim/sand/motion.hpp.
int stride_in(int row, uint hop_salt) {
  if (uneven == 0) return even_stride;
  int longer = int(((row_key(row >> 1, hop_salt) >> 16) * 15u) >> 16) - 7;
  return (even_stride >> 4) * (16 + ((row & 1) == 0 ? longer : -longer));
}

uvec4 beside(int texels) { return texel_at(vec2(kAxis == 0 ? ivec2(texels, 0) : ivec2(0, texels)) * texel_size); }

// The texels one, two and three strides to one side. Keeping all that is needed saves fetching them again.
struct Side {
  ivec3 moving;
  ivec3 speed;  // Toward this texel.
  ivec3 thickness;
  uvec3 motion;  // Both words.
};

Side side_at(int sense, int stride) {
  Side side;
  for (int i = 0; i < kMostStrides; ++i) {
    uvec4 texel = beside(sense * (i + 1) * stride);
    side.moving[i] = int(texel.y);
    side.speed[i] = -sense * velocity_in(texel);
    side.thickness[i] = int(texel.x + texel.y);
    side.motion[i] = texel.z | (texel.w << 16);
  }
  return side;
}

// Nothing comes from beyond the border, and sand that can go no farther stops here, however fast it is.
Side bounded(Side side, int strides_there, int strides_onward) {
  side.moving *= ivec3(lessThan(ivec3(0, 1, 2), ivec3(strides_there)));
  if (strides_onward == 0) side.speed = min(side.speed, speed_for.yzw);
  return side;
}

// The running sums of what arrives. Sand whose speed falls between two whole numbers of strides splits
// between them, rounding toward the farther.
ivec3 arriving(Side side, int allowed) {
  int fastest = max(max(side.speed.x, side.speed.y), side.speed.z);
  if (fastest <= speed_for[0]) return ivec3(0);
  ivec3 shortfall = speed_for.yzw - side.speed;
  shortfall.z = max(shortfall.z, 0);
  ivec3 amount = clamp(side.moving - abs((side.moving * shortfall) >> span_bits), 0, allowed);
  return ivec3(amount.x, amount.x + amount.y, amount.x + amount.y + amount.z);
}

// A texel that all of its sand has left keeps that sand's velocity.
uvec4 hop(ivec2 at) {
  uint hop_salt = salt + uint(2 + 2 * level + kAxis) * kSaltStep;
  int stride = stride_in(kAxis == 0 ? at.y : 0, hop_salt);
  uvec4 here = beside(0);
  Side before = side_at(-1, stride);
  Side after = side_at(1, stride);
  ivec3 nearby = before.moving | after.moving;
  if ((int(here.y) | nearby.x | nearby.y | nearby.z) == 0) return here;

  int velocity = velocity_in(here);
  int speed = clamp(abs(velocity), speed_for[0], speed_for[3]) - speed_for[0];

  ivec2 to_border = ivec2(at[kAxis], canvas[kAxis] - 1 - at[kAxis]);
  if (smallest(to_border) < kMostStrides * stride) {
    to_border /= stride;
    before = bounded(before, to_border.x, to_border.y);
    after = bounded(after, to_border.y, to_border.x);
    speed = min(speed, (velocity < 0 ? to_border.x : to_border.y) << span_bits);
  }

  int total = int(here.y);
  if (speed > 0) {
    int nearer = (speed - 1) >> span_bits;
    ivec3 ahead = velocity < 0 ? before.thickness : after.thickness;
    int behind = (total * (-speed & ((1 << span_bits) - 1))) >> span_bits;
    total -= min(total - behind, allowance(nearer == 0 ? ahead.x : nearer == 1 ? ahead.y : ahead.z));
    if (nearer > 0) total -= min(behind, allowance(nearer == 1 ? ahead.x : ahead.y));
  }
  ivec3 from_before = arriving(before, allowance(int(here.x + here.y)));
  ivec3 from_after = arriving(after, allowance(int(here.x + here.y)));
  total += from_before.z + from_after.z;

  // The texel takes one packet's velocity, by a lot weighted by mass.
  int lot = share_of(total, noise16(at, hop_salt));
  uint winner = here.z | (here.w << 16);
  for (int i = kMostStrides - 1; i >= 0; --i) winner = lot - from_before.z < from_after[i] ? after.motion[i] : winner;
  for (int i = kMostStrides - 1; i >= 0; --i) winner = lot < from_before[i] ? before.motion[i] : winner;
  return uvec4(here.x, total, (uvec2(winner, winner >> 16) & 0xFFF8u) | (here.zw & 7u));
}
