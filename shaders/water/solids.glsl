// What the tank, the obstacles and the nozzles look like. The dry picture and the rays that the water bends
// both use this, so they always agree.
#include "water/room.glsl"

uniform sampler2D lining;
uniform sampler2D prizes;
uniform sampler2D openness;

const float kTilesAcross = 8.0;

// With premultiplied alpha. A pixel there is 2 ^ `footprint` metres wide, and `sunshine` scales the sun.
// Some of that reaches the walls too, from the floor.
vec4 shade_solid(vec3 point, vec3 sight, Hit hit, float footprint, float sunshine) {
  vec3 normal = hit.normal * inversesqrt(dot(hit.normal, hit.normal));
  bool is_lining = hit.what == kLining;
  bool is_floor = is_lining && normal.y > 0.5;
  bool is_side = abs(normal.x) > 0.5;
  vec3 share = point / tank;

  // The floor's tiles are centred, and the walls' continue their rows.
  vec2 centred = point.xz - 0.5 * tank.xz;
  vec2 on_lining = vec2(is_side ? centred.y : centred.x, is_floor ? centred.y : point.y) / (tile_size * kTilesAcross);
  on_lining.y += 0.375 * normal.x + 0.625 * normal.z;
  vec4 tile = textureLod(lining, on_lining, footprint + detail.x) * 2.0 - 1.0;
  float bevel = dot(tile.zw, vec2(is_side ? light.z : light.x, is_floor ? light.z : light.y));
  vec3 paint = (is_floor ? floor_colour : wall_colour) * (1.0 + tile.x + 0.7 * bevel) * (1.0 + tile.y * vec3(0.5, 0.0, -0.5));
  // Obstacles stand out from the walls: ivory before dark ones, and terracotta before light ones.
  if (hit.what == kObstacle) paint = mix(vec3(0.82, 0.79, 0.72), vec3(0.78, 0.24, 0.11), saturate(wall_colour.g * 5.0 - 1.5));
  if (hit.what == kNozzle) paint = vec3(0.62, 0.4, 0.13) * (1.0 - 0.94 * hit.marking);
  if (hit.what == kFrame) paint = wall_colour * 0.55 + 0.25;

  vec4 prize = textureLod(prizes, share.xz, footprint + detail.y) * (is_floor ? show_prizes : 0.0);
  prize.rgb *= prize.rgb / max(prize.a, 1e-3);
  vec4 surface = prize + vec4(paint, 1.0) * ((is_lining ? show_backdrop : 1.0) * (1.0 - prize.a));

  vec2 open = textureLod(openness, 0.25 + 0.5 * share.xz - 0.25 * normal.xz * share.y, 0.0).xy;
  if (!is_lining) open = vec2(1.0, 0.8 + 0.2 * normal.y);
  vec3 shown = surface.rgb * lit(normal, open * vec2(sunshine, normal.y > 0.5 ? 1.0 : 0.72 + 0.28 * sunshine));
  if (SPHERES + BOXES + NOZZLES > 0) {
    vec3 mirrored = surroundings(reflect(sight, normal));
    if (hit.what == kObstacle) shown += 0.04 * mirrored;
    if (hit.what == kNozzle) shown = 0.45 * shown + 0.7 * paint * mirrored;
  }
  return vec4(shown, surface.a);
}
