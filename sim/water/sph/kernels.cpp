// Built once for each instruction set. A pair's terms must stay exactly symmetric in its two particles,
// because which of them owns it depends on when they were last sorted.
#include "sim/water/sph/kernels.hpp"

#include "sim/water/sph/lanes.hpp"
#include "sim/water/sph/smoothing.hpp"
#include "sim/water/sph/solids.hpp"

namespace sandsweep::water {
namespace {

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
    int32_t* const found = pairs.others + blocks * kBlock;
    int count = 0;
    for (int n = 0; n < strip_count; ++n) {
      const CandidateLanes strip = strips[n];
      const Floats dx = x - load<Floats>(anchors.x + strip.first);
      const Floats dy = y - load<Floats>(anchors.y + strip.first);
      const Floats dz = z - load<Floats>(anchors.z + strip.first);
      const unsigned near = bits_of(dx * dx + dy * dy + dz * dz < reach2) & strip.lanes;
      store(load<Ints>(kSetLanes.lanes[near]) + strip.first, found + count);
      count += kSetLanes.counts[near];
    }
    // The last block is filled up with different particles, so that adding nothing to them forms no queue.
    for (int lane = 0; lane < kBlock; lane += kLanes)
      store(lane_numbers() + (owner + lane), found + count + lane);
    // Writing the usual number of blocks outright saves a branch that is hard to predict.
    const int full = owner * kBlock + kBlock - 1;
    const int needed = (count + kBlock - 1) / kBlock;
    for (int block = 0; block < kUsualBlocks; ++block)
      pairs.owners[blocks + static_cast<size_t>(block)] = static_cast<uint32_t>(full);
    for (int block = kUsualBlocks; block < needed; ++block)
      pairs.owners[blocks + static_cast<size_t>(block)] = static_cast<uint32_t>(full);
    blocks += static_cast<size_t>(needed);
    if (needed > 0) pairs.owners[blocks - 1] = static_cast<uint32_t>(full - (needed * kBlock - count));
  }
  pairs.blocks = blocks;
}

// Calls visit(owner, others, real) for each vector of pairs. `real` is 1 in the lanes that hold one, else 0.
template <typename Visit>
SANDSWEEP_INLINE void for_each_vector(const Pairs pairs, const Visit& visit) {
  static constexpr float kReal[2 * kBlock] = {1, 1, 1, 1, 1, 1, 1, 1};
  for (size_t block = 0; block < pairs.blocks; ++block) {
    const int owner = static_cast<int>(pairs.owners[block] / kBlock);
    const int last = static_cast<int>(pairs.owners[block] % kBlock);
    for (int lane = 0; lane < (kLanes == 1 ? last + 1 : kBlock); lane += kLanes)
      visit(owner, pairs.others + block * kBlock + lane, load<Floats>(kReal + (kBlock - 1 - last + lane)));
  }
}

void sum_weights(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules) {
  const Float4* const positions = slice.positions;
  uint32_t* const weights = slice.weights;
  const float per_h2 = rules.per_h2;
  for_each_vector(pairs, [=](int owner, const int32_t* others, Floats real) {
    const Quads at = gather(positions, others);
    const Floats dx = positions[owner].x - at.x;
    const Floats dy = positions[owner].y - at.y;
    const Floats dz = positions[owner].z - at.z;
    const Floats inside = most(real - (dx * dx + dy * dy + dz * dz) * per_h2, Floats{});
    share_weights(truncated(poly6(inside) * kDensityUnit), weights, owner, others);
  });
}

void find_pressures(const ParticleSlice& slice, const Rules& rules) {
  for (int i = 0; i < slice.count; i += kLanes) {
    Quads at = load_quads(slice.positions + i);
    Quads velocity = load_quads(slice.velocities + i);
    const BoundaryTerms around = boundary_terms_of(at, rules);
    const Floats weight = magnitude(to_floats(load<Ints>(slice.weights + i))) + kDensityUnit;
    const Floats density = weight * rules.density_per_unit + (1.0F - around.open);
    const Floats squeezed = most(density, all(1));
    at.w = squeezed - 1.0F;
    velocity.w = 1.0F / squeezed;
    store_quads(at, slice.positions + i);
    store_quads(velocity, slice.velocities + i);
    store_quads(around.effect, slice.walls + i);
    store(density * float{kRestDensity}, slice.densities + i);
    store(Ints{}, slice.weights + i);
  }
}

void sum_impulses(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules) {
  const Float4* const positions = slice.positions;
  const Float4* const velocities = slice.velocities;
  Impulse* const impulses = slice.impulses;
  const float per_h = rules.per_h;
  const float pressure = rules.pressure;
  const float viscosity = rules.viscosity;
  const float damping = rules.damping;
  const float tension = rules.tension;
  for_each_vector(pairs, [=](int owner, const int32_t* others, Floats real) {
    const Quads at = gather(positions, others);
    const Floats dx = positions[owner].x - at.x;
    const Floats dy = positions[owner].y - at.y;
    const Floats dz = positions[owner].z - at.z;
    // Coincident particles get no direction rather than an infinite one.
    const Floats r = root(dx * dx + dy * dy + dz * dz + 1e-18F);
    const Floats per_r = 1.0F / r;
    const Floats inside = most(real - r * per_h, Floats{});

    const Quads velocity = gather(velocities, others);
    const Floats dvx = velocities[owner].x - velocity.x;
    const Floats dvy = velocities[owner].y - velocity.y;
    const Floats dvz = velocities[owner].z - velocity.z;
    const Floats volumes = velocities[owner].w * velocity.w;
    const Floats shear = viscosity_laplacian(inside) * volumes;
    const Floats parting = (dvx * dx + dvy * dy + dvz * dz) * damping * per_r;

    const Floats repulsion =
        (positions[owner].w + at.w) * volumes * pressure + tension_bias(inside) * tension;
    const Floats along = (spiky_slope(inside) * repulsion - shear * parting) * per_r;
    const Floats against = shear * viscosity;
    trade_impulses(truncated(dx * along - dvx * against), truncated(dy * along - dvy * against),
                   truncated(dz * along - dvz * against), impulses, owner, others);
  });
}

SANDSWEEP_INLINE void stir(const Stirrer& stirrer, const Quads& at, Quads& velocity) {
  const Floats dx = at.x - stirrer.x;
  const Floats dz = at.z - stirrer.z;
  const Floats inside = most(1.0F - (dx * dx + dz * dz) * stirrer.per_radius2, Floats{});
  velocity.x += inside * ((stirrer.vx - velocity.x) * stirrer.drag + dx * stirrer.push);
  velocity.z += inside * ((stirrer.vz - velocity.z) * stirrer.drag + dz * stirrer.push);
}

// Water within a spacing of a nozzle's mouth is carried away from it, forward or back. That keeps room for
// the next disc even under water.
SANDSWEEP_INLINE void drive(const Jet& jet, const Rules& rules, const Quads& at, Quads& velocity) {
  const Floats dx = at.x - jet.at[0];
  const Floats dy = at.y - jet.at[1];
  const Floats dz = at.z - jet.at[2];
  const Floats ahead = dx * jet.forward[0] + dy * jet.forward[1] + dz * jet.forward[2];
  const Floats spacings = ahead * (2 * rules.per_h);
  const auto held =
      (dx * dx + dy * dy + dz * dz - ahead * ahead < jet.radius2) & (magnitude(spacings) < 1.0F);
  const Floats speed = (spacings > -0.15F ? all(1) : -1.0F - spacings) * jet.speed;
  velocity = {held ? speed * jet.forward[0] : velocity.x, held ? speed * jet.forward[1] : velocity.y,
              held ? speed * jet.forward[2] : velocity.z, velocity.w};
}

MotionBounds move(const ParticleSlice& slice, const Rules& rules, const ExternalForces& forces) {
  Floats fastest{};
  Floats farthest{};
  for (int i = 0; i < slice.count; i += kLanes) {
    Quads at = load_quads(slice.positions + i);
    Quads velocity = load_quads(slice.velocities + i);
    const Quads wall = load_quads(slice.walls + i);
    const Quads impulse = load_quads(slice.impulses + i);
    std::memset(slice.impulses + i, 0, kLanes * sizeof(Impulse));

    const Floats pressed = at.w * velocity.w * velocity.w * rules.wall_pressure;
    const auto gain = [&](const Floats& summed, Floats push, int axis) {
      return to_floats(load<Ints>(&summed)) * rules.speed_per_unit + push * pressed + forces.fall[axis];
    };
    velocity.x += gain(impulse.x, wall.x, 0);
    velocity.y += gain(impulse.y, wall.y, 1);
    velocity.z += gain(impulse.z, wall.z, 2);
    for (int n = 0; n < forces.stirrer_count; ++n) stir(forces.stirrers[n], at, velocity);

    const Floats speed2 = velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z;
    const Floats kept =
        1.0F / most(1.0F + forces.drag + wall.w * rules.wall_grip, root(speed2) * (1 / rules.speed_limit));
    velocity = {velocity.x * kept, velocity.y * kept, velocity.z * kept, velocity.w};
    for (int n = 0; n < forces.jet_count; ++n) drive(forces.jets[n], rules, at, velocity);
    at = {at.x + velocity.x * rules.dt, at.y + velocity.y * rules.dt, at.z + velocity.z * rules.dt, at.w};
    keep_clear(rules, at, velocity);
    store_quads(at, slice.positions + i);
    store_quads(velocity, slice.velocities + i);

    const Floats dx = at.x - load<Floats>(slice.anchors.x + i);
    const Floats dy = at.y - load<Floats>(slice.anchors.y + i);
    const Floats dz = at.z - load<Floats>(slice.anchors.z + i);
    const auto real = lane_numbers() < slice.count - i;
    fastest = real ? most(fastest, speed2) : fastest;
    farthest = real ? most(farthest, dx * dx + dy * dy + dz * dz) : farthest;
  }
  return {greatest_lane(fastest), greatest_lane(farthest)};
}

}  // namespace

extern const Kernels SANDSWEEP_KERNELS;
const Kernels SANDSWEEP_KERNELS{SANDSWEEP_KERNELS_NAME, search,       sum_weights,
                                find_pressures,         sum_impulses, move};

}  // namespace sandsweep::water
