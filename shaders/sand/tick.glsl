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
  int velocity_bits;
  int open_edges;
  int stop_speed;
  int drag_keep;
  int landing_rate;
  int landing_reach;
  int skip_speed;
  int landing_bias;
  int surviving_share;
  int loss_threshold;
  int clear_share;
  int clear_below;
  Contact contacts[16];
};

uniform usampler2D state;
flat in int job;  // 0 only brings the target up to date.
layout(location = 0) out uvec4 result;

const uint kSaltStep = 0x6A5Du;

bool on_canvas(ivec2 at) { return all(lessThan(uvec2(at), uvec2(canvas))); }

// Beyond the canvas every texel is full and still, so sand can neither enter nor leave it.
Cell cell_at(ivec2 at) {
  uvec4 texel = texelFetch(state, clamp(at, ivec2(0), canvas - 1), 0);
  return unpack(on_canvas(at) ? texel : uvec4(kMaxThickness, 0, 0, 0));
}

// Hops run from long to short and stop at the border, so sand on its way out ends on the last texel.
bool spills(Cell cell, ivec2 at) {
  return open_edges != 0 && ((at.x == 0 && cell.velocity.x < 0) || (at.x == canvas.x - 1 && cell.velocity.x > 0) ||
                             (at.y == 0 && cell.velocity.y < 0) || (at.y == canvas.y - 1 && cell.velocity.y > 0));
}
