#version 300 es
// Unpacks the cells that changed, once, into forms that are cheap to read many times.
#include "sand/scene.glsl"

#ifdef DIG
#include "sand/floor.glsl"
#endif

uniform usampler2D state;
flat in int job;  // The texel of the canvas at which `state` starts, plus 512 each way: 4096 a row, and 1 a column.
layout(location = 0) out vec4 height;     // In two bytes, then how far the flying grains have slid.
layout(location = 1) out vec4 thickness;  // The roots of the resting and the moving sand.

// Rounding the velocity gives whole patches one sheet that slides with them, so grains travel without
// any state beyond the simulation's.
vec2 rounded_velocity(vec2 velocity) {
  float most = max(max(abs(velocity.x), abs(velocity.y)), 0.125);
  float power_of_two = uintBitsToFloat(floatBitsToUint(most) & 0x7F800000u);
  return round(velocity / power_of_two) * power_of_two;
}

void main() {
  ivec2 start = ivec2(job & 4095, job >> 12) - 512;
  ivec2 at = ivec2(gl_FragCoord.xy);
  ivec2 reach = ivec2(neighbour.x / texel_size.x + 0.5);
  ivec2 before = max(at - reach, 0) - start;
  ivec2 after = min(at + reach, canvas - 1) - start;
  at -= start;

  uvec4 texel = texelFetch(state, at, 0);
  Cell own = unpack(texel);
  int moving = own.moving;
#ifdef DIG
  // Each is an amount over the words that describe it. The most wins, so that a bare texel's stray grains match the
  // sand beside it.
  int resting = max(own.resting + lift - floor_at(at + start).x, 0);
  uint lying = (resting > 0 ? 65535u : texel.x) << 16 | texel.w & 7u;
  uvec2 flying = texel.y << 16 | texel.zw;
#else
  ivec2 momentum = moving * own.velocity;
#endif
  ivec2 around[4] = ivec2[4](ivec2(before.x, at.y), ivec2(after.x, at.y), ivec2(at.x, before.y), ivec2(at.x, after.y));
  for (int i = 0; i < 4; ++i) {
    texel = texelFetch(state, around[i], 0);
    Cell cell = unpack(texel);
    moving += cell.moving;
#ifdef DIG
    lying = max(lying, texel.x << 16 | texel.w & 7u);
    flying = max(flying, texel.y << 16 | texel.zw);
#else
    momentum += cell.moving * cell.velocity;
#endif
  }
#ifdef DIG
  // The GPU solver notes spills where a velocity would be.
  ivec2 heaviest = moving == 0 ? ivec2(0) : ivec2(flying << 16) >> 19;
  vec2 velocity = rounded_velocity(vec2(heaviest) * speed_unit);
  vec2 sand = vec2(float(resting), float(moving) / 5.0) / float(kUnitThickness);
  int tall = own.resting + lift + own.moving / 4 >> 1;
  // A cloud hides more of what it passes over as it thickens.
  float lot = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)) + 0.382 * tick);
  stratum = (sand.y > lot * min(sand.x, 0.12) ? heaviest.x & 1 | heaviest.y << 1 : int(lying) >> 1) & 3;
  ivec2 slid = ivec2(round(velocity * (64.0 * tick / (tile_texel * tile_side)))) & 63;
  // The spare bits hold the stratum, and how lately the sand was churned.
  slid |= ivec2(stratum, clamp((own.marks & 15) - kCalmed, 0, 3)) << 6;
#else
  vec2 velocity = rounded_velocity(vec2(momentum) * (speed_unit / max(float(moving), 1.0)));
  vec2 sand = vec2(float(own.resting), float(moving) / 5.0) / float(kUnitThickness);
  // Sand in flight is a loose cloud: a thin layer of it adds height, but a clump stands hardly taller.
  int tall = int((sand.x + 0.07 * sand.y / (0.25 + sand.y)) * (kUnitHeight / kTallest * 65535.0));
  ivec2 slid = ivec2(round(velocity * (tick / tile_texel)));
#endif
  height = vec4(ivec4(tall >> 8, tall, slid) & 255) * (1.0 / 255.0);
  thickness = vec4(sqrt(sand / 2.0), 0.0, 0.0);
}
