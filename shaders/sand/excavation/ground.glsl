// Model 2's further planes. The passes' statement is sim/sand/reference/excavation.cpp.
const int kLanded = 15;
const int kWoken = 12;
const int kWakingCost = 2;
const int kFilm = 96;
const int kLeastFlight = 24;

uniform usampler2D packed_heights;  // In the low half. The high half is what slid off the canvas in this tick.
uniform usampler2D terrain;         // The floor, the shelter, and then the upper strata's bottoms, a byte each.

struct Ground {
  int floor_height;
  int shelter;
  ivec3 bottoms;  // Strata that it lacks start above any sand.
};

Ground ground_at(ivec2 at) {
  ivec4 words = ivec4(texelFetch(terrain, at, 0));
  ivec3 bottoms = datum + ivec3(words.z & 255, words.z >> 8, words.w) * bottom_step;
  return Ground(words.x, words.y, max(bottoms, ivec3(lessThan(ivec3(strata), ivec3(2, 3, 4))) * kMaxThickness));
}

int packed_at(ivec2 at) { return int(texelFetch(packed_heights, at, 0).x & 0xFFFFu); }

int stratum_under(int height, Ground ground) {
  ivec3 over = ivec3(greaterThan(ivec3(height), ground.bottoms));
  return over.x + over.y + over.z;
}

int timer_in(int marks) { return marks & kLanded; }
int stratum_in(int marks) { return marks >> 4; }
int marks_of(int stratum, int timer) { return (stratum << 4) | timer; }
int stratum_in(ivec2 velocity) { return (velocity.x & 1) | ((velocity.y & 1) << 1); }
ivec2 carrying(ivec2 velocity, int stratum) { return (velocity & ~1) | (ivec2(stratum, stratum >> 1) & 1); }

// A lot over all the loose sand. The packed ground has a share too, so that a few grains do not recolour it.
int lot_over_loose(int resting, int packed_height, Ground ground, int chance) {
  return share_of(resting - max(ground.floor_height, packed_height - kFilm), chance);
}
