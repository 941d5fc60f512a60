// One hop of the flow along kAxis, which the including shader defines. `job` is the level.
// This runs most often, so it works on the packed words.
const int kMostStrides = 3;

int velocity_in(uvec4 texel) { return (int(texel[2 + kAxis]) << 16) >> 19; }

// Each of a texel's six senders may fill a sixth of its room.
int allowance(uvec4 texel) { return share_of(kMaxThickness - int(texel.x + texel.y), 10922); }

uvec4 beside(ivec2 at, int strides) {
  at[kAxis] += strides << (2 * job);
  return texelFetch(state, at, 0);
}

// A texel that all of its sand has left keeps that sand's velocity.
uvec4 hop(ivec2 at) {
  // Strides that stay on the canvas.
  int back = min(at[kAxis] >> (2 * job), kMostStrides);
  int forward = min((canvas[kAxis] - 1 - at[kAxis]) >> (2 * job), kMostStrides);

  uvec4 here = texelFetch(state, at, 0);
  uvec4 senders[2 * kMostStrides];
  uint nearby = here.y;
  for (int i = 0; i < kMostStrides; ++i) {
    senders[i] = beside(at, -min(i + 1, back));
    senders[i + kMostStrides] = beside(at, min(i + 1, forward));
    nearby |= senders[i].y | senders[i + kMostStrides].y;
  }
  if (nearby == 0u) return here;

  int span_bits = 2 * job + velocity_bits;
  int span = 1 << span_bits;  // The speed that goes one stride.
  int threshold = span - (1 << velocity_bits);

  // Sand whose speed falls between two whole numbers of strides splits between them.
  int velocity = velocity_in(here);
  int heading = velocity < 0 ? -1 : 1;
  int speed = clamp(abs(velocity) - threshold, 0, (velocity < 0 ? back : forward) << span_bits);
  int farther = (speed + span - 1) >> span_bits;
  int allowed_ahead = allowance(beside(at, heading * farther));
  int allowed_behind = allowance(beside(at, heading * excess(farther, 1)));

  int allowed = allowance(here);
  int arrived = 0;
  int sums[2 * kMostStrides];
  for (int i = 0; i < 2 * kMostStrides; ++i) {
    bool from_before = i < kMostStrides;
    int count = i % kMostStrides + 1;
    int shortfall = threshold + count * span - (from_before ? 1 : -1) * velocity_in(senders[i]);
    // Faster sand stops here too if it can go no farther.
    if (count == kMostStrides || (from_before ? forward : back) == 0) shortfall = max(shortfall, 0);
    int moving = int(senders[i].y);
    int amount = clamp(moving - abs((moving * shortfall) >> span_bits), 0, allowed);
    if (count <= (from_before ? back : forward)) arrived += amount;
    sums[i] = arrived;
  }

  int behind = (int(here.y) * (-speed & (span - 1))) >> span_bits;
  int total = int(here.y) + arrived;
  if (farther > 0) total -= min(int(here.y) - behind, allowed_ahead);
  if (farther > 1) total -= min(behind, allowed_behind);

  int lot = share_of(total, noise16(at, salt + uint(2 + 2 * job + kAxis) * kSaltStep));
  uvec2 winner = here.zw;
  for (int i = 2 * kMostStrides - 1; i >= 0; --i) winner = lot < sums[i] ? senders[i].zw : winner;
  return uvec4(here.x, total, (winner & ~7u) | (here.zw & 7u));
}
