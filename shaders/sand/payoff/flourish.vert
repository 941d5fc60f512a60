#version 300 es
#include "sand/payoff/values.glsl"

// As in render/sand/payoff/choreography.hpp.
const int kDust = 0, kGrain = 1, kSpark = 2, kRay = 3, kRing = 4, kDusk = 5;
const int kBed = 6, kShadow = 7, kHalo = 8, kFlash = 9, kLying = 10, kRisen = 11, kLyingGlint = 12;

out vec4 places;  // On the canvas, and in the picture or the noise.
out vec4 spot;    // Across the sprite, its width there, and how far it is ahead of a glint or a gust.
flat out vec4 paint;
flat out vec4 blob;  // The square of the radius at which it is densest, how fast it thins, its noise, and its edge.
flat out vec4 face;  // The mipmap, how much of the picture's own colour shows, of the glint, and through how much sand.

void main() {
  int job = int(corner.z);
  choose_prize(job);
  int kind = job >> 6 & 15;
  float alpha = float(job >> 10 & 63) / 63.0;
  float extra = float(job >> 16) / 255.0;
  vec2 within = vec2(job & 1, job >> 1 & 1) * 2.0 - 1.0;

  places = vec4(corner.xy * to_canvas.xy + to_canvas.zw, extra * vec2(7.3, 11.9) + within * 0.06);
  spot = vec4(within, 1.0, -9.0);
  paint = light_of(extra);
  blob = vec4(0.0, 1.0, 0.0, edge_gain);
  face = vec4(0.0);
  if (kind == kDust) {
    paint = vec4(mix(dust_colour, vec3(1.0, 0.96, 0.88), 0.2 + 0.3 * extra), 1.0) * sand_opacity;
    blob.z = 0.6;
  } else if (kind == kGrain) {
    paint = vec4(min(dust_colour * (0.45 + 0.75 * extra), 1.0), 1.0) * sand_opacity;
    blob.y = 0.9;
    blob.z = -1.2;
  } else if (kind == kRay) {
    float along = 0.5 + 0.5 * within.y;
    spot.xyz = vec3(within.x * along, along, along);
    // It adds to what is behind it more than it hides it.
    paint.a *= solidity;
  } else if (kind == kRing) {
    paint = light_of(0.4);
    blob.xy = vec2(1.0 - 0.5 * extra, 2.0 / extra);
  } else if (kind == kDusk) {
    spot.xy = 2.0 * places.xy - 1.0;
    paint = vec4(0.05 * glow, 1.0);
    blob.xy = vec2(2.0, 0.13);
  } else if (kind >= kBed) {
    vec2 away = mat2(turn.x, turn.y, -turn.y, turn.x) * (within * box);
    places.zw = source_centre + mix(away, within * box, upright) * source_scale;
    blob.y = -1.0;
    face = vec4(kind == kShadow || kind == kHalo ? blurred : sharp, 0.0, 0.0, 9.0);
    if (kind <= kShadow) paint = vec4(kind == kBed ? bed_colour : vec3(0.0), 1.0);
    if (kind >= kLying) {
      paint = kind < kLyingGlint ? vec4(0.0) : light_of(0.65) * glint;
      face.yz = kind < kLyingGlint ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
      if (kind != kRisen) spot.w = ahead_of(extra, away);
    }
    if (kind == kLying || kind == kLyingGlint) face.w = 0.08 + 0.36 * blow;
  }
  paint *= alpha;
  face.y *= alpha;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
