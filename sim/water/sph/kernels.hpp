#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/simd_dispatch.hpp"
#include "sim/water/float4.hpp"
#include "sim/water/sph/rules.hpp"

// The passes of a substep, on vectors.
namespace sandsweep::water {

// The most pairs or particles that are handled at once. Every array of particles has this many to spare.
inline constexpr int kBlock = 8;

// The search writes blocks for this many pairs of a particle, whether or not it needs them.
inline constexpr int kUsualPairs = 32;

// Unsigned, so that a sum wraps rather than overflows.
struct alignas(16) Impulse {
  uint32_t x, y, z, w;  // w is unused.
};

// Particles [begin, end).
struct IndexRange {
  int begin = 0;
  int end = 0;
};

// What lies ahead of a cell: five rows that hold it and 13 of its 26 neighbours. The other 13 have it ahead
// of them. The first row starts with the cell itself.
struct HalfShell {
  IndexRange rows[5];
};

// Neighbouring particles that one vector can test: the first of them, and a bit for each that counts.
struct CandidateLanes {
  int32_t first;
  uint32_t lanes;
};

// Pairs in blocks that share their first particle.
struct Pairs {
  uint32_t* owners;  // For each block, that particle times kBlock, plus the number of pairs less one.
  int32_t* others;   // Kernels::block for each block.
  float* gaps;       // For each block, every pair's 1/r and then its 1 - r/h, which sum_weights leaves for
                     // sum_impulses.
  size_t blocks;
};

// Where the particles were at the last search.
struct Anchors {
  const float* x;
  const float* y;
  const float* z;
};

// A slice of the sorted particles. Indices count from its start, and its pairs reach beyond its end.
struct ParticleSlice {
  int count;
  Float4* positions;   // w is the pressure, over k·ρ₀.
  Float4* velocities;  // w is ρ₀/ρ.
  float* densities;
  Float4* walls;  // Their push for each unit of pressure, and in w their grip.
  Anchors anchors;
  uint32_t* weights;
  Impulse* impulses;
};

struct Stirrer {
  float x, z;
  float vx, vz;
  float per_radius2;
  float drag;  // The share of the difference in velocity that it takes up in a substep.
  float push;  // Outward, for each metre from its axis.
};

// The mouth of a running nozzle.
struct Jet {
  float at[3];
  float forward[3];
  float speed;
  float radius2;
};

// What acts on the water from outside in one substep.
struct ExternalForces {
  float fall[3];  // The velocity that gravity adds.
  float drag;
  int stirrer_count;
  Stirrer stirrers[kMaxSweeps];
  int jet_count;
  Jet jets[kMaxFixtures + 1];  // The player may hold one.
};

// Squares of the greatest speed, and of the greatest distance from home.
struct MotionBounds {
  float speed2 = 0;
  float strayed2 = 0;
};

struct Kernels {
  SimdTarget target;
  int block;  // The pairs in a block, which is one vector.
  // Appends the pairs within `reach` that `owners`, all of one cell, have with later particles. `strips` is
  // room to work in, for as many as there are particles ahead.
  void (*search)(Anchors anchors, IndexRange owners, const HalfShell& shell, float reach,
                 CandidateLanes* strips, Pairs& pairs);
  void (*sum_weights)(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules);
  void (*find_pressures)(const ParticleSlice& slice, const Rules& rules);  // And clears the weights.
  void (*sum_impulses)(const ParticleSlice& slice, const Pairs& pairs, const Rules& rules);
  MotionBounds (*move)(const ParticleSlice& slice, const Rules& rules,
                       const ExternalForces& forces);  // And clears those.
};

// Every build of the kernels that this processor can run: fastest last. Where the tests are
// built, the first is scalar.
std::vector<const Kernels*> available_kernels();

}  // namespace sandsweep::water
