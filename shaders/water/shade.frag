#version 300 es
// Shades the water into the layer. The renderer may define SCREEN_SPACE, FROM_TOP, TINTING, FLOOR_ONLY and NO_BACKDROP.
// Fixtures seen through the water have their small details only with FINE_FIXTURES.
#include "water/scene.glsl"
#include "water/layer.glsl"

struct Surface {
  vec3 point;
  float depth;
  vec3 normal;  // Of about unit length.
  vec3 sight;
  bool on_wall;
  float cover;  // Its share of the texel.
};

#ifdef SCREEN_SPACE
#include "water/screen_surface.glsl"
#else
#include "water/mesh_surface.glsl"
#endif

#define FILTERED(map, at, texels) texture(map, at, -0.8)
#include "water/fixtures.glsl"
#include "water/solids.glsl"
#include "water/optics.glsl"

#ifdef NO_BACKDROP
const float kBackdrop = 0.0;
#else
const float kBackdrop = 1.0;
#endif

void main() {
  Surface surface = find_surface();
  vec2 here = gl_FragCoord.xy * layer_texel;
  uint solid = textureLod(solids, here, 0.0).x;
  float room = solid_depth(solid) - surface.depth;
  // Water thins to nothing where it meets a solid, which smooths that edge.
  float cover = surface.cover * saturate(max(room * per_pixel * 0.67, 2.5 * solid_gap(solid)));
#ifdef SCREEN_SPACE
  float shadow = shadow_along(Ray(ray_from, ray_along), solid);
#else
  float shadow = 0.0;
#endif
  vec3 normal = rippled_normal(surface);
  Ray bent = Ray(surface.point, refracted(surface.sight, normal));

#ifdef FLOOR_ONLY
  Hit hit = Hit(-bent.from.y / bent.along.y, vec3(0.0, 1.0, 0.0), kLining, 0.0);
  vec3 seen = vec3(clamp(point_on(bent, hit.reach).xz, vec2(0.0), tank.xz), 0.0).xzy;
#else
  Crossing inside = cross_box(bent, vec3(0.0), tank);
  Hit hit = Hit(max(inside.leave, 0.0), inside.leave_normal, inside.leave_normal.y < -0.5 ? kFrame : kLining, 0.0);
  meet_fixtures(bent, Crossing(0.0, inside.leave, -bent.along, hit.normal), hit);
  vec3 seen = point_on(bent, hit.reach);
#endif
  vec4 column = column_at(seen.xz);
  float above = max(column.x - seen.y, 0.0);
  float sunshine = sunshine_at(seen.xz, column, above);
  vec4 behind = shade_solid(seen, bent.along, hit, sunshine, kBackdrop);
  // A nozzle lets in little light.
  if (solid_is(solid, kNozzle)) behind.rgb *= 0.45;
  Optics optics = optics_of(surface, normal, room, hit.reach, above, kBackdrop);

#if defined(TINTING)
  vec2 shift = (seen.xz - bent.from.xz) * per_shift;
  vec3 open = openness_at(seen, hit.normal);
#ifdef FLOOR_ONLY
  float sharp = 1.0;
#else
  // The dry picture serves only for the open floor nearby, and only through a level pool: it has no mipmaps for a
  // stream to squeeze. The rest is shaded here.
  float in_range = saturate(5.0 - 5.0 * max(abs(shift.x), abs(shift.y)));
  float sharp = hit.what == kLining ? open.z * in_range * saturate(2.0 * optics.pooled - 1.0) * saturate(6.0 * surface.normal.y - 4.5) : 0.0;
  shift *= saturate(4.0 * sharp);
  optics.own += behind.rgb * optics.tint * (1.0 - sharp);
#endif
  vec2 shares = floor_exposure * open.xy;
  float brightness = lit(shares).g + 1e-4;
  vec3 tint = optics.tint * (sharp + kSun * (sharp * shares.x * (sunshine - 1.0) / brightness));
  // The shoulder of encode(), as the bare floor would need it.
  vec3 eased = 1.0 / max(0.72 * (floor_colour * brightness * tint + optics.own) + 0.37, 1.0);
  write_layer(tint * eased, optics.own * eased, clamp(shift, -1.0, 1.0), cover, shadow);
#elif defined(NO_BACKDROP)
  // With no backdrop to tint, a veil of the water's colour stands in.
  float open = optics.clear * (1.0 - behind.a);
  float veil = open * optics.absorbed;
  colour = encode(vec4(behind.rgb * optics.tint + optics.own + 0.7 * liquid_colour * veil, 1.0 - open + veil)) * cover;
#else
  colour = vec4(encode(behind.rgb * optics.tint + optics.own) * cover, mix(shadow, 1.0, cover));
#endif
}
