// Highway includes this file once for each of its targets. A pair's terms must stay exactly symmetric in its
// two particles, because which of them owns it depends on when they were last sorted.
#include "sim/water/sph/kernels.hpp"

// A block is too short for AVX-512, and 32-bit NEON only estimates quotients and roots.
#define SANDSWEEP_SKIPPED_TARGETS (HWY_AVX3 | (HWY_ARCH_ARM_V7 ? HWY_NEON | (HWY_NEON << 1) : 0))
#include "sim/core/simd_config.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/water/sph/kernels.cpp"
#include <hwy/foreach_target.h>

#include <algorithm>

#include "sim/core/simd_target-inl.hpp"
#include "sim/water/sph/pairs-inl.hpp"
#include "sim/water/sph/solids-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::water::HWY_NAMESPACE {
namespace {

constexpr int kUsualBlocks = kUsualPairs / kLanes;

// For each mask, the lanes that are set.
struct SetLanes {
  alignas(32) int32_t lanes[1 << kLanes][kLanes]{};
  uint8_t counts[1 << kLanes]{};

  constexpr SetLanes() {
    for (int mask = 0; mask < 1 << kLanes; ++mask) {
      for (int lane = 0; lane < kLanes; ++lane) {
        if ((mask >> lane & 1) != 0) lanes[mask][counts[mask]++] = lane;
      }
    }
  }
};
constexpr SetLanes kSetLanes;

void search(Anchors anchors, IndexRange owners, const HalfShell& shell, float reach, CandidateLanes* strips,
            Pairs& pairs) {
  // Every owner then runs one loop of the same length, which the processor can predict.
  constexpr uint32_t kAll = (1U << kLanes) - 1;
  int strip_count = 0;
  for (const IndexRange& row : shell.rows) {
    for (int first = &row == shell.rows ? owners.begin + 1 : row.begin; first < row.end; first += kLanes)
      strips[strip_count++] = {first, row.end - first < kLanes ? (1U << (row.end - first)) - 1 : kAll};
  }

  const float reach2 = reach * reach;
  size_t blocks = pairs.blocks;
  for (int owner = owners.begin; owner < owners.end; ++owner) {
    // The first strips are the owners themselves, and each pairs only with those after it.
    if (const int passed = owner - owners.begin - 1; passed >= 0)
      strips[passed / kLanes].lanes &= ~(1U << passed % kLanes);
    const Floats x = all(anchors.x[owner]);
    const Floats y = all(anchors.y[owner]);
    const Floats z = all(anchors.z[owner]);
    int32_t* const found = pairs.others + blocks * kLanes;
    int count = 0;
    for (int n = 0; n < strip_count; ++n) {
      const CandidateLanes strip = strips[n];
      const Floats dx = x - load(anchors.x + strip.first);
      const Floats dy = y - load(anchors.y + strip.first);
      const Floats dz = z - load(anchors.z + strip.first);
      const unsigned within = bits_of(dx * dx + dy * dy + dz * dz < reach2) & strip.lanes;
      store(load(kSetLanes.lanes[within]) + hn::Set(kInts, strip.first), found + count);
      count += kSetLanes.counts[within];
    }
    // The last block is filled up with different particles, so that adding nothing to them forms no queue.
    store(lane_numbers() + hn::Set(kInts, owner), found + count);
    // Writing the usual number of blocks outright saves a branch that is hard to predict.
    const int full = owner * kBlock + kLanes - 1;
    const int needed = (count + kLanes - 1) / kLanes;
    HWY_UNROLL(8)
    for (int block = 0; block < kUsualBlocks; ++block)
      pairs.owners[blocks + static_cast<size_t>(block)] = static_cast<uint32_t>(full);
    for (int block = kUsualBlocks; block < needed; ++block)
      pairs.owners[blocks + static_cast<size_t>(block)] = static_cast<uint32_t>(full);
    blocks += static_cast<size_t>(needed);
    if (needed > 0) pairs.owners[blocks - 1] = static_cast<uint32_t>(full - (needed * kLanes - count));
  }
  pairs.blocks = blocks;
}

// Calls visit(owner, others, real, gaps) for each vector of pairs. `real` is 1 in the lanes that hold one,
// else 0.
template <typename Visit>
HWY_INLINE void for_each_vector(const Pairs pairs, const Visit& visit) {
  static constexpr float kReal[2 * kBlock] = {1, 1, 1, 1, 1, 1, 1, 1};
  for (size_t block = 0; block < pairs.blocks; ++block) {
    const size_t entry = pairs.owners[block];
    visit(entry / kBlock, Others(pairs.others + block * kLanes), load(kReal + (kBlock - 1 - entry % kBlock)),
          pairs.gaps + block * 2 * kLanes);
  }
}

template <bool kQuickRoots>
void measure_pairs(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules) {
  const Float4* const positions = slice.positions;
  uint32_t* const weights = slice.weights;
  const float per_h = rules.per_h;
  const float per_h2 = rules.per_h2;
  for_each_vector(pairs, [=](size_t owner, const Others& others, Floats real, float* gaps) HWY_ATTR {
    const Arrows apart = spatial(difference(positions[owner], gather(positions, others)));
    const Floats apart2 = dot(apart, apart);
    // Coincident particles get no direction rather than an infinite one.
    const Floats r2 = apart2 + 1e-18F;
    const Floats root = kQuickRoots ? quick_inverse_root(r2) : hn::Sqrt(r2);
    const Floats r = kQuickRoots ? r2 * root : root;
    share_weights(to_term(poly6(not_negative(real - apart2 * per_h2)) * kDensityUnit), weights, owner,
                  others);
    store(kQuickRoots ? root : 1.0F / root, gaps);
    store(not_negative(real - r * per_h), gaps + kLanes);
  });
}

void sum_weights(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules) {
  (rules.quick_roots ? measure_pairs<true> : measure_pairs<false>)(slice, pairs, rules);
}

void find_pressures(const ParticleSlice& slice, const Rules& rules) {
  for (int i = 0; i < slice.count; i += kLanes) {
    Floats4 at = load(slice.positions + i);
    Floats4 velocity = load(slice.velocities + i);
    const BoundaryTerms around = boundary_terms_of(at, rules);
    const Floats weight = magnitude(from_sum(load(slice.weights + i))) + kDensityUnit;
    const Floats density = weight * rules.density_per_unit + (1.0F - around.open);
    const Floats squeezed = most(density, all(1));
    at.w = squeezed - 1.0F;
    velocity.w = 1.0F / squeezed;
    store(at, slice.positions + i);
    store(velocity, slice.velocities + i);
    store(around.effect, slice.walls + i);
    store(density * float{kRestDensity}, slice.densities + i);
    store(hn::Zero(kWords), slice.weights + i);
  }
}

void sum_impulses(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules) {
  const Float4* const positions = slice.positions;
  const Float4* const velocities = slice.velocities;
  Impulse* const impulses = slice.impulses;
  const float pressure = rules.pressure;
  const float viscosity = rules.viscosity;
  const float damping = rules.damping;
  const float tension = rules.tension;
  for_each_vector(
      pairs, [=](size_t owner, const Others& others, Floats /*real*/, const float* gaps) HWY_ATTR {
        const Arrows at = gather(positions, others);
        const Arrows apart = spatial(difference(positions[owner], at));
        const Floats per_r = load(gaps);
        const Floats inside = load(gaps + kLanes);

        const Arrows velocity = gather(velocities, others);
        const Arrows sliding = difference(velocities[owner], velocity);
        const Floats volumes = velocities[owner].w * fourth(velocity);
        const Floats shear = viscosity_laplacian(inside) * volumes;
        const Floats parting = dot(sliding, apart) * damping * per_r;

        const Floats repulsion =
            (positions[owner].w + fourth(at)) * volumes * pressure + tension_bias(inside) * tension;
        const Floats along = (spiky_slope(inside) * repulsion - shear * parting) * per_r;
        trade_impulses(apart * along - sliding * (shear * viscosity), impulses, owner, others);
      });
}

HWY_INLINE void stir(const Stirrer& stirrer, const Floats4& at, Floats4& velocity) {
  const Floats dx = at.x - stirrer.x;
  const Floats dz = at.z - stirrer.z;
  const Floats inside = not_negative(1.0F - (dx * dx + dz * dz) * stirrer.per_radius2);
  velocity.x += inside * ((stirrer.vx - velocity.x) * stirrer.drag + dx * stirrer.push);
  velocity.z += inside * ((stirrer.vz - velocity.z) * stirrer.drag + dz * stirrer.push);
}

// Water within a spacing of a nozzle's mouth is carried away from it, forward or back. That keeps room for
// the next disc even under water.
HWY_INLINE void drive(const Jet& jet, const Rules& rules, const Floats4& at, Floats4& velocity) {
  const Floats dx = at.x - jet.at[0];
  const Floats dy = at.y - jet.at[1];
  const Floats dz = at.z - jet.at[2];
  const Floats ahead = dx * jet.forward[0] + dy * jet.forward[1] + dz * jet.forward[2];
  const Floats spacings = ahead * (2 * rules.per_h);
  const Choice held =
      hn::And(dx * dx + dy * dy + dz * dz - ahead * ahead < jet.radius2, magnitude(spacings) < 1.0F);
  const Floats speed = pick(spacings > -0.15F, all(1), -1.0F - spacings) * jet.speed;
  velocity = {pick(held, speed * jet.forward[0], velocity.x), pick(held, speed * jet.forward[1], velocity.y),
              pick(held, speed * jet.forward[2], velocity.z), velocity.w};
}

MotionBounds move(const ParticleSlice& slice, const Rules& rules, const ExternalForces& forces) {
  Floats fastest = zero();
  Floats farthest = zero();
  for (int i = 0; i < slice.count; i += kLanes) {
    Floats4 at = load(slice.positions + i);
    Floats4 velocity = load(slice.velocities + i);
    const Floats4 wall = load(slice.walls + i);
    const Components<Words> impulse = load(slice.impulses + i);
    std::fill_n(slice.impulses + i, kLanes, Impulse{});

    const Floats pressed = at.w * velocity.w * velocity.w * rules.wall_pressure;
    const auto gain = [&](Words summed, Floats push, int axis) HWY_ATTR {
      return from_sum(summed) * rules.speed_per_unit + push * pressed + forces.fall[axis];
    };
    velocity.x += gain(impulse.x, wall.x, 0);
    velocity.y += gain(impulse.y, wall.y, 1);
    velocity.z += gain(impulse.z, wall.z, 2);
    if (rules.wall_give > 0) cushion(wall, at.w, rules, velocity);
    for (int n = 0; n < forces.stirrer_count; ++n) stir(forces.stirrers[n], at, velocity);

    const Floats speed2 = velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z;
    Floats slowing = 1.0F + forces.drag + wall.w * rules.wall_grip;
    if (any(speed2 > 0.99F * rules.safe_speed * rules.safe_speed)) {
      slowing = most(slowing, hn::Sqrt(speed2) * (1 / rules.speed_limit));
      if (rules.speed_limit > rules.safe_speed) slowing = most(slowing, overshoot(rules, at, velocity));
    }
    const Floats kept = 1.0F / slowing;
    velocity = {velocity.x * kept, velocity.y * kept, velocity.z * kept, velocity.w};
    for (int n = 0; n < forces.jet_count; ++n) drive(forces.jets[n], rules, at, velocity);
    at = {at.x + velocity.x * rules.dt, at.y + velocity.y * rules.dt, at.z + velocity.z * rules.dt, at.w};
    keep_clear(rules, at, velocity);
    store(at, slice.positions + i);
    store(velocity, slice.velocities + i);

    const Floats dx = at.x - load(slice.anchors.x + i);
    const Floats dy = at.y - load(slice.anchors.y + i);
    const Floats dz = at.z - load(slice.anchors.z + i);
    const Choice real = first_lanes(slice.count - i);
    fastest = pick(real, most(fastest, speed2), fastest);
    farthest = pick(real, most(farthest, dx * dx + dy * dy + dz * dz), farthest);
  }
  return {greatest_lane(fastest), greatest_lane(farthest)};
}

}  // namespace

constexpr Kernels kKernels{
    sandsweep::HWY_NAMESPACE::kSimdTarget, kLanes, search, sum_weights, find_pressures, sum_impulses, move};

}  // namespace sandsweep::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sandsweep::water {

std::vector<const Kernels*> available_kernels() {
  return runnable<Kernels>({SANDSWEEP_EACH_TARGET(kKernels)});
}

}  // namespace sandsweep::water
#endif
