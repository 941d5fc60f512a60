#pragma once

#include "sim/sand/cpu/lanes.hpp"

namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// The brush's geometry needs 32 bits.
inline constexpr hn::CappedTag<int32_t, kTileWidth> kWide;
inline constexpr hn::RebindToUnsigned<decltype(kWide)> kWideBits;
inline constexpr hn::RebindToFloat<decltype(kWide)> kWideFloat;
using Ints = hn::Vec<decltype(kWide)>;

HWY_INLINE Ints ints(int value) { return hn::Set(kWide, value); }
HWY_INLINE Ints clamped(Ints values, int low, int high) {
  return hn::Min(hn::Max(values, ints(low)), ints(high));
}

template <typename Narrow>
HWY_INLINE Ints load_wide(const Narrow* from) {
  return hn::PromoteTo(kWide, hn::LoadU(hn::Rebind<Narrow, decltype(kWide)>(), from));
}

template <typename Narrow>
HWY_INLINE void store_wide(Narrow* to, Ints values) {
  const hn::Rebind<Narrow, decltype(kWide)> narrow;
  hn::StoreU(hn::DemoteTo(narrow, values), narrow, to);
}

HWY_INLINE int total_of(Ints values) { return hn::GetLane(hn::SumOfLanes(kWide, values)); }

// 31 bits of mix32(key + places).
HWY_INLINE Ints noise31(Ints places, uint32_t key) {
  auto value = hn::BitCast(kWideBits, places) + hn::Set(kWideBits, key);
  value = (value ^ hn::ShiftRight<16>(value)) * hn::Set(kWideBits, 0x9E3779B1U);
  value = (value ^ hn::ShiftRight<15>(value)) * hn::Set(kWideBits, 0x85EBCA77U);
  return hn::BitCast(kWide, hn::ShiftRight<1>(value ^ hn::ShiftRight<16>(value)));
}

// integer_math.hpp's sine, for angles from 0 to a quarter turn.
HWY_INLINE Ints quarter_sine(Ints angle) {
  const Ints square = hn::ShiftRight<12>(angle * angle);
  const Ints series =
      ints(6433) - hn::ShiftRight<12>(square * (ints(2635) - hn::ShiftRight<12>(square * ints(298))));
  return hn::ShiftRight<12>(angle * series);
}

// Smooth noise from 0 to 255 along `place`, with knots 256 apart.
HWY_INLINE Ints ripple(Ints place, uint32_t key) {
  const Ints left = hn::ShiftRight<23>(noise31(hn::ShiftRight<8>(place), key));
  const Ints right = hn::ShiftRight<23>(noise31(hn::ShiftRight<8>(place), key + 1));
  const Ints between = place & ints(255);
  const Ints eased = hn::ShiftRight<16>(between * between * (ints(768) - between - between));
  return left + hn::ShiftRight<8>((right - left) * eased);
}

// For how many ticks sand this far from the sweep is left loose.
HWY_INLINE Ints loosened(Ints along, Ints across, const Contact& brush) {
  const Ints past_end = clamped(hn::ShiftRight<4>(along - clamped(along, 0, brush.length)), -4096, 4096);
  const Ints aside = clamped(hn::ShiftRight<4>(across), -4096, 4096);
  const Ints closeness =
      hn::Max(ints(brush.halo * brush.halo) - past_end * past_end - aside * aside, ints(0));
  return hn::Min(hn::ShiftRight<16>(hn::ShiftRight<8>(closeness) * ints(brush.halo_gain)),
                 ints(kBrushedTicks));
}

// Lifting by the chord that passed over the texel makes a pass lift the same at any speed.
HWY_INLINE Ints swept_chord(Ints along, Ints side, const Contact& brush) {
  // A float root of an integer up to 2^22 always has the right whole part.
  const auto root = hn::Sqrt(hn::ConvertTo(kWideFloat, ints(2048 * 2048) - side * side));
  const Ints half_chord = hn::ShiftLeft<3>(hn::ConvertTo(kWide, root));
  return hn::Min(along + half_chord, ints(brush.length)) - hn::Max(along - half_chord, ints(0));
}

// The most that the sweep lifts from a texel. Its bristles comb that unevenly.
HWY_INLINE Ints bitten(Ints swept, Ints side, Ints noise, const Contact& brush, const Rules& rules) {
  const Ints bristle = ripple(side + ints(2048), brush.bristle_key) +
                       ripple(side * ints(3) + ints(16384), brush.bristle_key) - ints(255);
  const Ints combed =
      hn::ShiftRight<8>(swept * (ints(256) + hn::ShiftRight<9>(bristle * ints(rules.bristles))));
  return hn::ShiftRight<15>(combed * ints(brush.bite) + hn::ShiftRight<16>(noise));
}

// Spread: a plough turns sand away from the centre line, which builds the ridges; chance does the rest.
HWY_INLINE void throw_velocity(Ints side, Ints noise, Ints effort, const Contact& brush, int theta, Ints& vx,
                               Ints& vy) {
  const Ints lean = side + side + (noise & ints(255)) * ints(14) - ints(1785);
  const Ints turn = hn::ShiftRight<12>(hn::Min(hn::Abs(lean), ints(4096)) * ints(theta));
  const Ints jitter = hn::ShiftRight<8>((hn::ShiftRight<8>(noise) & ints(255)) * ints(kThrowSpread));
  const Ints gain = hn::ShiftRight<8>((ints(kLeastThrow) + jitter) * effort);
  const Ints forward = hn::ShiftRight<8>(quarter_sine(ints(kQuarterTurn) - turn) * gain);
  const Ints turned = hn::ShiftRight<8>(quarter_sine(turn) * gain);
  const Ints sideways = hn::IfThenElse(lean < ints(0), hn::Neg(turned), turned);
  const Ints rim = clamped(hn::Abs(side) - ints(1280), 0, 512);
  const Ints brush_x = ints(brush.velocity.x) + hn::ShiftRight<9>(ints(brush.flick.x) * rim + ints(256));
  const Ints brush_y = ints(brush.velocity.y) + hn::ShiftRight<9>(ints(brush.flick.y) * rim + ints(256));
  vx = clamped(hn::ShiftRight<12>(brush_x * forward - brush_y * sideways + ints(2048)), brush.thrown.min_x,
               brush.thrown.max_x);
  vy = clamped(hn::ShiftRight<12>(brush_y * forward + brush_x * sideways + ints(2048)), brush.thrown.min_y,
               brush.thrown.max_y);
}

// Lifts sand under one sweep of the brush, and sends it on its way.
inline void touch(Planes planes, const Contact& contact, const Rules& rules, uint32_t salt) {
  const Contact brush = contact;  // A copy that the stores below cannot alias.
  const auto step = static_cast<int>(hn::Lanes(kWide));
  for (int y = brush.box.top; y < brush.box.bottom; ++y) {
    const uint32_t key = row_key(y, salt);
    const int dy = y * 16 + 8 - brush.origin.y;
    for (int x = brush.box.left; x < brush.box.right; x += step) {
      const ptrdiff_t at = planes.row(y) + x;
      const Ints columns = ints(x) + hn::Iota(kWide, 0);
      const auto inside = columns < ints(brush.box.right);
      const Ints dx = hn::ShiftLeft<4>(columns) + ints(8 - brush.origin.x);
      const Ints along = hn::ShiftRightSame(dx * ints(brush.axis.x) + ints(dy * brush.axis.y), brush.shift);
      const Ints across = hn::ShiftRightSame(ints(dy * brush.axis.x) - dx * ints(brush.axis.y), brush.shift);
      const Ints side = clamped(hn::ShiftRight<3>(across), -2048, 2048);
      const Ints swept = hn::IfThenElseZero(inside, hn::Max(swept_chord(along, side, brush), ints(0)));
      const auto under = swept > ints(0);
      Ints loose =
          hn::Max(load_wide(planes.loose + at), hn::IfThenElseZero(inside, loosened(along, across, brush)));

      if (!hn::AllFalse(kWide, under)) {
        const Ints noise = noise31(columns, key);
        const Ints resting = load_wide(planes.resting + at);
        const Ints moving = load_wide(planes.moving + at);
        const Ints lifted = hn::Min(bitten(swept, side, noise, brush, rules), resting);
        const auto gripped = hn::And(under, (hn::ShiftRight<16>(noise) & ints(255)) < ints(brush.grip));
        const auto lifted_wins = hn::ShiftRight<7>(hn::ShiftRight<24>(noise) * (moving + lifted)) < lifted;
        const auto driven = hn::Or(gripped, lifted_wins);
        Ints vx;
        Ints vy;
        throw_velocity(side, noise, hn::IfThenElse(gripped, ints(256), ints(brush.grip)), brush, rules.theta,
                       vx, vy);
        store_wide(planes.resting + at, resting - lifted);
        store_wide(planes.moving + at, moving + lifted);
        store_wide(planes.vx + at, hn::IfThenElse(driven, vx, load_wide(planes.vx + at)));
        store_wide(planes.vy + at, hn::IfThenElse(driven, vy, load_wide(planes.vy + at)));
        loose = hn::IfThenElse(gripped, ints(kHeld), loose);
      }
      store_wide(planes.loose + at, loose);
    }
  }
}

// Erases what touch() would lift.
inline int64_t wipe(Planes planes, const Contact& contact, const Rules& rules, uint32_t salt) {
  const Contact brush = contact;
  const auto step = static_cast<int>(hn::Lanes(kWide));
  int64_t erased = 0;
  for (int y = brush.box.top; y < brush.box.bottom; ++y) {
    const uint32_t key = row_key(y, salt);
    const int dy = y * 16 + 8 - brush.origin.y;
    Ints erased_in_row = ints(0);
    for (int x = brush.box.left; x < brush.box.right; x += step) {
      uint16_t* const at = planes.resting + planes.row(y) + x;
      const Ints resting = load_wide(at);
      const Ints columns = ints(x) + hn::Iota(kWide, 0);
      const Ints dx = hn::ShiftLeft<4>(columns) + ints(8 - brush.origin.x);
      const Ints along = hn::ShiftRightSame(dx * ints(brush.axis.x) + ints(dy * brush.axis.y), brush.shift);
      const Ints across = hn::ShiftRightSame(ints(dy * brush.axis.x) - dx * ints(brush.axis.y), brush.shift);
      const Ints side = clamped(hn::ShiftRight<3>(across), -2048, 2048);
      const Ints swept = hn::IfThenElseZero(columns < ints(brush.box.right),
                                            hn::Max(swept_chord(along, side, brush), ints(0)));
      if (hn::AllTrue(kWide, hn::Min(swept, resting) == ints(0))) continue;
      const Ints lifted = hn::Min(bitten(swept, side, noise31(columns, key), brush, rules), resting);
      erased_in_row += lifted;
      store_wide(at, resting - lifted);
    }
    erased += total_of(erased_in_row);
  }
  return erased;
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
