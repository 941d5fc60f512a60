// What every pass of the solver shares. The passes' twins are in sim/sand/cpu/.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "sand/cell.glsl"

struct Contact {
  ivec4 box;
  ivec2 origin;
  ivec2 axis;
  int shift;
  int len;
  int bite;
  uint bristle_key;
  ivec2 velocity;
  int halo;
  int grip;
  ivec4 thrown;
  ivec2 flick;
  int halo_gain;
  int throw_spread;
  ivec4 furrows[4];
  int loose_grip;
};

struct Tap {
  ivec4 box;
  ivec2 centre;
  int radius;
  int depth;
  int piece_width;
  uint key;
  int speed;
  int reach;
};

struct Digging {
  ivec4 cut;
  ivec4 drag_keep;
  ivec4 edge_step;
  int loose_gain;
  int loose_share;
  int bridging;
  int blade;
  int wall_reach;
  int wall_rise;
  int wall_gain;
  int edge_reach;
};

struct Gust {
  ivec2 scale;
  int front;
  int reach;
  int speed;
  uint key;
};

// The layout is that of TickBlock in render/sand/gpu_solver.cpp.
layout(std140) uniform Block {
  ivec2 canvas;
  ivec2 slump_offset;
  int slump_limit;
  int fresh_slump_limit;
  int contact_count;
  uint salt;
  int theta;
  int bristles;
  int clear_below;
  int open_edges;
  int stop_speed;
  int drag_keep;
  int landing_rate;
  int landing_reach;
  int skip_speed;
  int landing_bias;
  int surviving_share;
  int loss_threshold;
  int wipe;
  vec2 texel_size;

  // One level of the flow.
  ivec4 speed_for;  // The speeds that go exactly 0, 1, 2 and 3 strides.
  int even_stride;
  int uneven;
  int level;
  int span_bits;  // The log of the speed that one stride is worth.

  Gust gust;
  Contact contacts[16];

  // Model 2's.
  Digging digging;
  ivec4 slide_limits;
  ivec4 fresh_slide_limits;
  int timers_run;
  int landed_timer;
  int blows;
  int strata;
  int datum;
  int bottom_step;
  int tap_count;
  Tap taps[16];
};

uniform usampler2D state;
layout(location = 0) out uvec4 result;

const uint kSaltStep = 0x6A5Du;

// The texel `offset` from this fragment's, in canvases. The sampler clamps to the canvas, which is
// cheaper than doing so in integers.
uvec4 texel_at(vec2 offset) { return textureLod(state, gl_FragCoord.xy * texel_size + offset, 0.0); }

bool holds(ivec4 box, ivec2 at) { return all(greaterThanEqual(at, box.xy)) && all(lessThan(at, box.zw)); }
bool on_canvas(ivec2 at) { return all(lessThan(uvec2(at), uvec2(canvas))); }
int dithered_share(int value, int share, int chance) { return int((uint(value) * uint(share) + uint(chance)) >> 16); }
int smallest(ivec2 values) { return min(values.x, values.y); }

// A texel that has spilled has no moving sand, and so no use for its velocity. Until the next tick begins,
// those bits tell measure.frag how much went.
uvec4 with_spill(uvec4 texel, int spilled) { return texel | uvec4(0, 0, (spilled & 8191) << 3, (spilled >> 13) << 3); }
uint spill_in(uvec4 texel) { return texel.y == 0u ? (texel.z >> 3) | ((texel.w >> 3) << 13) : 0u; }
