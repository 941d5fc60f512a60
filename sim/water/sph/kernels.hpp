#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/water/sph/rules.hpp"

// The passes of a substep, on vectors.
namespace sandsweep::water {

// Pairs and particles are both handled in blocks of this many. Every array of particles has a block to spare.
inline constexpr int kBlock = 8;

// The search writes this many blocks for a particle, whether or not it needs them.
inline constexpr int kUsualBlocks = 4;

struct alignas(16) Quad {
  float x, y, z, w;
};

// Unsigned, so that a sum wraps rather than overflows.
struct alignas(16) Impulse {
  uint32_t x, y, z, unused;
};

// Particles [begin, end).
struct Run {
  int begin = 0;
  int end = 0;
};

// What lies ahead of a cell: five rows that hold it and 13 of its 26 neighbours. The other 13 have it ahead
// of them. The first row starts with the cell itself.
struct Ahead {
  Run rows[5];
};

// Neighbouring particles that one vector can test: the first of them, and a bit for each that counts.
struct Strip {
  int32_t first;
  uint32_t lanes;
};

// Pairs in blocks that share their first particle.
struct Pairs {
  uint32_t* owners;  // For each block, that particle times kBlock, plus the number of pairs less one.
  int32_t* others;   // kBlock for each block.
  size_t blocks;
};

// Where the particles were at the last search.
struct Homes {
  const float* x;
  const float* y;
  const float* z;
};

// A stretch of the sorted particles. Indices count from its start, and its pairs reach beyond its end.
struct Stretch {
  int count;
  Quad* positions;   // w is the pressure, over k·ρ₀.
  Quad* velocities;  // w is ρ₀/ρ.
  float* densities;
  Quad* walls;  // Their push for each unit of pressure, and in w their grip.
  Homes homes;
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
struct Outside {
  float fall[3];  // The velocity that gravity adds.
  float drag;
  int stirrer_count;
  Stirrer stirrers[kMaxSweeps];
  int jet_count;
  Jet jets[kMaxFixtures];
};

// Squares of the greatest speed, and of the greatest distance from home.
struct Motion {
  float speed2 = 0;
  float strayed2 = 0;
};

struct Kernels {
  const char* name;
  // Appends the pairs within `reach` that `owners`, all of one cell, have with later particles. `strips` is
  // room to work in, for as many as there are particles ahead.
  void (*search)(Homes homes, Run owners, const Ahead& ahead, float reach, Strip* strips, Pairs& pairs);
  void (*sum_weights)(const Stretch& stretch, const Pairs& pairs, const Rules& rules);
  void (*find_pressures)(const Stretch& stretch, const Rules& rules);  // And clears the weights.
  void (*sum_impulses)(const Stretch& stretch, const Pairs& pairs, const Rules& rules);
  Motion (*move)(const Stretch& stretch, const Rules& rules, const Outside& outside);  // And clears those.
};

// Every build of the kernels that this processor can run: scalar first, fastest last.
std::vector<const Kernels*> available_kernels();

}  // namespace sandsweep::water
