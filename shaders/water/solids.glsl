// What the tank, the obstacles and the nozzles look like. The dry picture and the rays that the water bends
// both use this, so they always agree. Each defines FILTERED(map, at, texels), which picks a mipmap.
#include "water/room.glsl"

uniform sampler2D lining;
uniform sampler2D prizes;
uniform sampler2D openness;

// See openness.frag.
vec3 openness_at(vec3 point, vec3 normal) {
  vec3 share = point * per_tank;
  return textureLod(openness, 0.25 + 0.5 * (share.xz - 0.5 * share.y * normal.xz), 0.0).xyz;
}

// With premultiplied alpha. `sunshine` scales the sun, and some of that reaches the walls too, from the floor.
// `backdrop` is the lining's alpha.
vec4 shade_solid(vec3 point, vec3 sight, Hit hit, float sunshine, float backdrop) {
  bool is_lining = hit.what == kLining;
  vec3 normal = hit.normal;
  if (kAnyFixtures) normal *= inversesqrt(dot(normal, normal));
  bool faces_up = normal.y > 0.5;
  bool is_side = abs(normal.x) > 0.5;

  // The floor's tiles are centred, and the walls' continue their rows.
  vec2 centred = point.xz - half_tank.xz;
  vec2 on_lining = vec2(is_side ? centred.y : centred.x, faces_up ? centred.y : point.y) * per_lining;
  on_lining.y += 0.375 * normal.x + 0.625 * normal.z;
  vec4 tile = FILTERED(lining, on_lining, detail.x);
  float bevel = dot(tile.zw - 0.5, vec2(is_side ? light.z : light.x, faces_up ? light.z : light.y));
  vec3 paint = (faces_up ? floor_colour : wall_colour) * (2.0 * tile.x + 1.4 * bevel) * vec3(0.5 + tile.y, 1.0, 1.5 - tile.y);
  if (hit.what == kObstacle) paint = obstacle_colour;
  if (hit.what == kNozzle) paint = vec3(0.62, 0.4, 0.13) * (1.0 - 0.94 * hit.marking);
  if (hit.what == kFrame) paint = wall_colour * 0.55 + 0.25;

  vec2 on_prizes = mapped(point.xz, to_prizes);
  vec4 prize = FILTERED(prizes, on_prizes, detail.y);
  // The smallest mipmaps have no clear margin.
  bool among_prizes = max(abs(on_prizes.x - 0.5), abs(on_prizes.y - 0.5)) < 0.501;
  float shows = is_lining && faces_up && among_prizes ? 1.0 : 0.0;
  float rest = (is_lining ? backdrop : 1.0) * (1.0 - prize.a * shows);
  vec3 surface = prize.rgb * prize.rgb * (shows / max(prize.a, 1e-3)) + paint * rest;

  vec2 open = openness_at(point, hit.normal).xy;
  if (!is_lining) open = vec2(1.0, 0.8 + 0.2 * normal.y);
  vec3 shown = surface * lit(exposure(normal) * open * vec2(sunshine, faces_up ? 1.0 : 0.72 + 0.28 * sunshine));
  if (kAnyFixtures) {
#ifdef FINE_FIXTURES
    vec3 mirrored = surroundings(reflect(sight, normal));
#else
    vec3 mirrored = vec3(0.6 + 3.1 * lamplight(reflect(sight, normal)));
#endif
    if (hit.what == kObstacle) shown += 0.04 * mirrored;
    if (hit.what == kNozzle) shown = 0.45 * shown + paint * (0.7 * mirrored);
  }
  return vec4(shown, prize.a * shows + rest);
}
