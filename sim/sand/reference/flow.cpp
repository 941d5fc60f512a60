#include "sim/sand/reference/passes.hpp"

namespace sandsweep::sand::reference {
namespace {

// The hops at one level, along one axis.
struct Hop {
  const State& before;
  int level;
  int velocity_bits;
  bool down;
  bool uneven;
  uint32_t salt;

  [[nodiscard]] Point moved(Point at, int strides) const {
    (down ? at.y : at.x) += strides * stride_in(down ? 0 : at.y, level, uneven, salt);
    return at;
  }

  // How much the texel at `from` sends over this signed number of strides.
  [[nodiscard]] int packet(Point from, int strides) const {
    const Point to = moved(from, strides);
    if (!inside(from, before.size()) || !inside(to, before.size())) return 0;
    const Texel& sender = before.at(from.x, from.y);
    if (sender[kMoving] == 0) return 0;

    // This level carries out the speed that the shorter strides cannot, as far as the border allows.
    int most_strides = kMostStrides;
    while (!inside(moved(from, sign(strides) * most_strides), before.size())) --most_strides;
    const int span = stride_of(level) << velocity_bits;
    const int velocity = sender[down ? kVelocityY : kVelocityX];
    const int speed =
        std::clamp(sign(strides) * velocity - hop_threshold(level, velocity_bits), 0, most_strides * span);

    // A speed between two whole numbers of strides splits the sand between them, so the mean is exact.
    const int farthest = (speed + span - 1) / span;
    const int behind = sender[kMoving] * (farthest * span - speed) / span;
    int amount = 0;
    if (std::abs(strides) == farthest) amount = sender[kMoving] - behind;
    if (std::abs(strides) == farthest - 1) amount = behind;
    // Each of a texel's six senders may fill a sixth of its room.
    return std::min(amount, share_of(room(before.at(to.x, to.y)), 65536 / 6));
  }
};

}  // namespace

void flow(State& state, const Rules& rules, int level, bool down, uint32_t salt) {
  constexpr std::array kStrides{1, 2, 3, -1, -2, -3};
  const State before = state;
  const Hop hop{before, level, rules.velocity_bits, down, rules.excavates, salt};
  for_each_texel(Rect::of(state.size()), [&](Point at) {
    Texel& next = state.at(at.x, at.y);
    for (const int strides : kStrides)
      next[kMoving] += hop.packet(hop.moved(at, -strides), strides) - hop.packet(at, strides);
    if (next[kMoving] == 0) return;

    // The texel takes one packet's velocity, or keeps its own, by a lot weighted by mass.
    int lot = share_of(next[kMoving], noise16(at, salt));
    for (const int strides : kStrides) {
      const Point from = hop.moved(at, -strides);
      lot -= hop.packet(from, strides);
      if (lot >= 0) continue;
      for (const Plane plane : {kVelocityX, kVelocityY}) next[plane] = before.at(from.x, from.y)[plane];
      break;
    }
  });
}

}  // namespace sandsweep::sand::reference
