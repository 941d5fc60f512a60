// Included once for each of Highway's targets.
#include "sim/water/sph/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
// How a vector of pairs reads its particles and adds to their sums.
namespace sandsweep::water::HWY_NAMESPACE {

// The second particle of each pair. With few lanes they are read once, since any sum might alias the list.
class Others {
 public:
  HWY_INLINE explicit Others(const int32_t* listed) : listed_(listed) {
    HWY_UNROLL(4)
    for (int lane = 0; lane < kHeld; ++lane) held_[lane] = listed[lane];
  }
  HWY_INLINE ptrdiff_t operator[](int lane) const { return kHeld == kLanes ? held_[lane] : listed_[lane]; }

 private:
  static constexpr int kHeld = kLanes == 4 ? 4 : 1;
  const int32_t* listed_;
  ptrdiff_t held_[kHeld];
};

#if HWY_TARGET != HWY_SCALAR
// Gives each row's impulses to the owner, and takes them from the others.
HWY_INLINE void trade_rows(const Components<Words>& rows, Impulse* sums, size_t owner, const Others& others) {
  const hn::Full128<uint32_t> one;
  visit_rows(rows, [&](hn::Vec128<uint32_t> impulse, int lane) HWY_ATTR {
    uint32_t* const sum = &sums[others[lane]].x;
    hn::Store(hn::Load(one, sum) - impulse, one, sum);
  });
  auto given = hn::Load(one, &sums[owner].x);
  visit_row(rows.x + rows.y + rows.z + rows.w, 0,
            [&](hn::Vec128<uint32_t> impulse, int /*lane*/) HWY_ATTR { given += impulse; });
  hn::Store(given, one, &sums[owner].x);
}
#endif

// Arrows are a Float4 for each pair. The two layouts below round alike.
#if SANDSWEEP_WATER_NEON

// NEON adds neighbouring lanes and multiplies by one lane, so each pair's can stay whole in a register.
struct Arrows {
  Floats a, b, c, d;
};

HWY_INLINE Arrows gather(const Float4* from, const Others& others) {
  return {load(&from[others[0]].x), load(&from[others[1]].x), load(&from[others[2]].x),
          load(&from[others[3]].x)};
}

HWY_INLINE Arrows operator-(const Arrows& p, const Arrows& q) {
  return {p.a - q.a, p.b - q.b, p.c - q.c, p.d - q.d};
}

HWY_INLINE Arrows difference(const Float4& own, const Arrows& others) {
  const Floats each = load(&own.x);
  return Arrows{each, each, each, each} - others;
}

// Without the fourth component.
HWY_INLINE Arrows spatial(const Arrows& p) {
  const Floats kept = hn::VecFromMask(kFloats, first_lanes(3));
  return {hn::And(p.a, kept), hn::And(p.b, kept), hn::And(p.c, kept), hn::And(p.d, kept)};
}

HWY_INLINE Floats fourth(const Arrows& p) { return transposed<Floats>({p.a, p.b, p.c, p.d}).w; }

// One of the two must be spatial().
HWY_INLINE Floats dot(const Arrows& p, const Arrows& q) {
  return Floats(
      vpaddq_f32(vpaddq_f32((p.a * q.a).raw, (p.b * q.b).raw), vpaddq_f32((p.c * q.c).raw, (p.d * q.d).raw)));
}

HWY_INLINE Arrows operator*(const Arrows& p, Floats by) {
  return {p.a * hn::Broadcast<0>(by), p.b * hn::Broadcast<1>(by), p.c * hn::Broadcast<2>(by),
          p.d * hn::Broadcast<3>(by)};
}

HWY_INLINE void trade_impulses(const Arrows& p, Impulse* sums, size_t owner, const Others& others) {
  trade_rows({to_term(p.a), to_term(p.b), to_term(p.c), to_term(p.d)}, sums, owner, others);
}

#else

using Arrows = Floats4;

HWY_INLINE Arrows gather(const Float4* from, const Others& others) {
  return load_records(kFloats, [&](int lane) HWY_ATTR { return from + others[lane]; });
}

HWY_INLINE Arrows operator-(const Arrows& p, const Arrows& q) {
  return {p.x - q.x, p.y - q.y, p.z - q.z, zero()};
}

HWY_INLINE Arrows difference(const Float4& own, const Arrows& others) {
  return Arrows{all(own.x), all(own.y), all(own.z), zero()} - others;
}

HWY_INLINE Arrows spatial(const Arrows& p) { return {p.x, p.y, p.z, zero()}; }
HWY_INLINE Floats fourth(const Arrows& p) { return p.w; }
HWY_INLINE Floats dot(const Arrows& p, const Arrows& q) { return p.x * q.x + p.y * q.y + p.z * q.z; }
HWY_INLINE Arrows operator*(const Arrows& p, Floats by) { return {p.x * by, p.y * by, p.z * by, zero()}; }

HWY_INLINE void trade_impulses(const Arrows& p, Impulse* sums, size_t owner, const Others& others) {
  const Components<Words> terms{to_term(p.x), to_term(p.y), to_term(p.z), hn::Zero(kWords)};
#if HWY_TARGET == HWY_SCALAR
  Impulse& other = sums[others[0]];
  other.x -= hn::GetLane(terms.x);
  other.y -= hn::GetLane(terms.y);
  other.z -= hn::GetLane(terms.z);
  sums[owner].x += hn::GetLane(terms.x);
  sums[owner].y += hn::GetLane(terms.y);
  sums[owner].z += hn::GetLane(terms.z);
#else
  trade_rows(transposed(terms), sums, owner, others);
#endif
}

#endif

// Adds each lane to both particles of its pair.
HWY_INLINE void share_weights(Words weights, uint32_t* sums, size_t owner, const Others& others) {
  uint32_t each[kLanes];
  store(weights, each);
  uint32_t total = 0;
  HWY_UNROLL(8)
  for (int lane = 0; lane < kLanes; ++lane) {
    sums[others[lane]] += each[lane];
    total += each[lane];
  }
  sums[owner] += total;
}

}  // namespace sandsweep::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
