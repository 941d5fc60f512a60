// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_SAND_SWEEP) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_SAND_SWEEP
#undef SANDSWEEP_SAND_SWEEP
#else
#define SANDSWEEP_SAND_SWEEP
#endif

#include <cmath>

#include "sim/sand/cpu/wide_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
// What both models make of a sweep. Shifts place each product's wanted bits in its high half, so that all but
// its geometry stays in 16 bits.
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Where the texels from `x` + `lane` on lie along one of the sweep's axes.
HWY_INLINE Ints projected(int x, int lane, int axis_x, int from_y, const Contact& brush) {
  // The product that differs by lane is the same for every vector. Lanes past the box may wrap.
  const uint32_t first = static_cast<uint32_t>(x * 16 + 8 - brush.origin.x) * static_cast<uint32_t>(axis_x) +
                         static_cast<uint32_t>(from_y);
  return hn::ShiftRightSame(
      (lane_numbers(kWide) + ints(lane)) * ints(16 * axis_x) + ints(static_cast<int>(first)), brush.shift);
}

// Two circles, in texels: one that holds all that a sweep loosens, and one that the brush covers. Each errs
// on the safe side, so their rounding cannot reach the state.
class Surroundings {
 public:
  explicit Surroundings(const Contact& brush) : box_(brush.box) {
    const auto axis_x = static_cast<float>(brush.axis.x);
    const auto axis_y = static_cast<float>(brush.axis.y);
    const float axis = std::sqrt(axis_x * axis_x + axis_y * axis_y);
    const float unit = static_cast<float>(1 << brush.shift) / (16 * axis);
    const float half = static_cast<float>(brush.length) / 2 * unit;
    x_ = static_cast<float>(brush.origin.x) / 16 + half * axis_x / axis;
    y_ = static_cast<float>(brush.origin.y) / 16 + half * axis_y / axis;
    outer_ = static_cast<float>(16 * (brush.halo + 4)) * unit + half + 1;
    inner_ = std::max(kBrushRadius * unit - 2, 0.0F);
  }

  // Parts of the sweep's box in this row.
  [[nodiscard]] Rect around(int y) const { return chord(y, outer_); }
  [[nodiscard]] Rect covered(int y) const { return chord(y, inner_); }

 private:
  [[nodiscard]] Rect chord(int y, float radius) const {
    const float rise = static_cast<float>(y) + 0.5F - y_;
    if (std::abs(rise) >= radius) return {};
    const float half = std::sqrt(radius * radius - rise * rise);
    return Rect{static_cast<int>(std::floor(x_ - half)), y, static_cast<int>(std::floor(x_ + half)) + 1,
                y + 1}
        .clipped(box_);
  }

  Rect box_;
  float x_;
  float y_;
  float outer_;
  float inner_;
};

// integer_math.hpp's sine, for angles from 0 to a quarter turn.
HWY_INLINE Amounts quarter_sine(Amounts angle) {
  const Amounts raised = hn::ShiftLeft<2>(angle);
  const Amounts square = product15<1>(angle, raised);
  const Amounts series = all(6433) - product15<3>(all(2635) - product15(square, all(298 << 3)), square);
  return product15<1>(series, raised);
}

// (a × b + c × d) ÷ 65536, to the nearest.
HWY_INLINE Speeds sum_of_products(Speeds a, Speeds b, Speeds c, Speeds d) {
#if SANDSWEEP_NEON
  const int32x4_t low = vmlal_s16(vmull_s16(vget_low_s16(a.raw), vget_low_s16(b.raw)), vget_low_s16(c.raw),
                                  vget_low_s16(d.raw));
  const int32x4_t high = vmlal_high_s16(vmull_high_s16(a.raw, b.raw), c.raw, d.raw);
  return Speeds(vrshrn_high_n_s32(vrshrn_n_s32(low, 16), high, 16));
#else
  const Amounts first = bits_of(a * b);
  const Amounts low = first + bits_of(c * d);
  const Amounts carry = hn::ShiftRight<15>(low) - hn::VecFromMask(kUnsigned, low < first);
  return hn::MulHigh(a, b) + hn::MulHigh(c, d) + signed_of(carry);
#endif
}

// Spread: a plough turns sand away from the centre line, which builds the ridges; chance does the rest.
HWY_INLINE void throw_velocity(Speeds side, Amounts noise, Amounts effort, const Contact& brush, int theta,
                               Speeds& vx, Speeds& vy) {
  const Speeds lean = side + side + signed_of((noise & all(255)) * all(14)) - speeds(1785);
  const Amounts turn = product15<1>(hn::Min(magnitude(lean), all(4096)), all(theta << 2));
  const Amounts jitter = hn::ShiftRight<8>(hn::ShiftRight<8>(noise) * all(brush.throw_spread));
  const Amounts gain = hn::ShiftLeft<6>(product15<3>(all(kLeastThrow) + jitter, hn::ShiftLeft<4>(effort)));
  const auto thrown = [&](Amounts angle)
                          HWY_ATTR { return hn::ShiftLeft<2>(product15<1>(quarter_sine(angle), gain)); };
  const Speeds forward = signed_of(thrown(all(kQuarterTurn) - turn));
  const Speeds sideways = with_sign_of(lean, thrown(turn));

  const Speeds rim = signed_of(hn::ShiftLeft<5>(hn::Min(excess(magnitude(side), all(1280)), all(512))));
  const auto push = [&](int velocity, int flick) HWY_ATTR {
    return hn::ShiftLeft<2>(speeds(velocity) +
                            hn::ShiftRight<1>(small_share_of(speeds(flick * 8), rim) + speeds(1)));
  };
  const Speeds push_x = push(brush.velocity.x, brush.flick.x);
  const Speeds push_y = push(brush.velocity.y, brush.flick.y);
  vx = hn::Clamp(sum_of_products(push_x, forward, hn::Neg(push_y), sideways), speeds(brush.thrown.min_x),
                 speeds(brush.thrown.max_x));
  vy = hn::Clamp(sum_of_products(push_y, forward, push_x, sideways), speeds(brush.thrown.min_y),
                 speeds(brush.thrown.max_y));
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
