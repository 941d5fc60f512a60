#version 300 es
// The water, with premultiplied alpha.
#include "water/scene.glsl"
#include "water/fixtures.glsl"
#include "water/solids.glsl"

uniform usampler2D solids;
uniform usampler2D surfaces;
uniform sampler2D thickness;  // Of water along each ray.
uniform sampler2D columns;    // From above: the water's depth, its unrest from 0 to 1, and its flow.
uniform sampler2D waves;      // Repeating: two slopes, and the net of light that they cast.
in vec2 place;
layout(location = 0) out vec4 colour;

vec4 column_at(vec3 point) { return textureLod(columns, point.xz / tank.xz, 0.0); }
float pattern_scale() { return inversesqrt(tank.x * tank.z); }

// Waves finer than the particles can carry. Two sets cross, so that neither seems to slide.
vec3 rippled(vec3 point, vec3 normal) {
  vec2 at = (point.xz + vec2(0.7, 1.3) * point.y) * (0.9 * pattern_scale());
  vec2 slope = textureLod(waves, at + drift, 0.0).xy + textureLod(waves, at.yx * 1.37 - drift, 0.0).yx - 1.0;
  bool against_wall = max(abs(normal.x), abs(normal.z)) > 0.9999;
  return normal + vec3(slope.x, 0.0, slope.y) * (against_wall ? 0.0 : (1.0 - 0.45 * normal.y) * ripples * column_at(point).y);
}

// How the water above a point changes the sun there. The net moves only as the water does, and stops with it.
float sunshine_at(vec3 point, vec4 column, float above) {
  vec2 at = (point.xz + light.xz * above * 0.7) * (1.25 * pattern_scale());
  vec2 sway = column.zw * (0.06 * pattern_scale());
  float net = textureLod(waves, at + sway, 0.0).z + textureLod(waves, at.yx * 0.77 + 0.4 - sway.yx, 0.0).z * 0.6;
  float strength = caustics * (0.6 + 1.1 * column.y) * saturate(above * 0.6 / spacing - 0.2);
  return max(1.0 + strength * (net * 4.0 - 1.3), 0.0);
}

// The standing walls hide the low part of the room.
vec3 reflection(vec3 point, vec3 direction) {
  bvec2 onward = greaterThan(direction.xz, vec2(0.0));
  vec2 runs = mix(point.xz, tank.xz - point.xz, onward) / max(abs(direction.xz), 1e-4);
  vec2 stands = mix(standing.xy, standing.zw, onward);
  float height = (point.y + direction.y * min(runs.x, runs.y)) / tank.y;
  float wall = (runs.x < runs.y ? stands.x : stands.y) * saturate(5.0 - 5.0 * height) * show_backdrop;
  return mix(surroundings(direction), wall_colour * 0.75, wall);
}

void main() {
  vec4 surface = unpack_surface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0));
  uint solid = texelFetch(solids, ivec2(gl_FragCoord.xy), 0).x;
  float room = solid_depth(solid) - surface.w;
  Ray sight = ray_through(place);
  vec3 point = clamp(point_on(sight, surface.w), vec3(0.0), tank);
  sight.along = normalize(sight.along);

  vec3 normal = rippled(point, surface.xyz);
  // Near a silhouette, a smoothed normal may face away.
  normal = normalize(normal - sight.along * max(dot(normal, sight.along) + 0.05, 0.0));
  Ray bent = Ray(point, refract(sight.along, normal, 1.0 / refraction));
  Crossing inside = cross_box(bent, vec3(0.0), tank);
  Hit hit = Hit(max(inside.leave, 0.0), inside.leave_normal, inside.leave_normal.y < -0.5 ? kFrame : kLining, 0.0);
  meet_fixtures(bent, inside, hit);
  vec3 seen = point_on(bent, hit.reach);
  float spread = dot(dFdx(seen), dFdx(seen)) + dot(dFdy(seen), dFdy(seen));
  float footprint = 0.5 * log2(clamp(0.3 * spread, 0.25 * square(pixel), 64.0 * square(pixel)));
  vec4 column = column_at(seen);
  float above = max(column.x - seen.y, 0.0);
  vec4 behind = shade_solid(seen, bent.along, hit, footprint, sunshine_at(seen, column, above));

  // In a pool the bent ray stays in water to its end. In a stream or a drop, only the thickness counts.
  float thick = textureLod(thickness, place * to_thickness.xy + to_thickness.zw, 0.0).x;
  float pooled = smoothstep(0.45, 0.8, (thick + 0.3 * spacing) / max(room, 1e-6));
  // The light's own way down counts too, so the water darkens with depth from the side as well.
  float pool_path = 0.65 * min(hit.reach, 2.0 * thick + 0.5 * tank.y) + 0.35 * above;
  float path = mix(1.2 * thick + 0.6 * spacing, max(pool_path, min(3.0 * pool_path, 1.5 * spacing)), pooled);
  // A thin body mirrors much of its light inward near its outline, which darkens it there.
  float grazing = 1.0 + dot(normal, sight.along);
  float trapped =  (1.0 - pooled * saturate(0.5 * hit.reach / spacing)) * square(grazing) * saturate(3.0 * refraction - 3.0);
  behind.rgb *= mix(vec3(1.0), 0.3 * liquid_colour, saturate(1.3 * trapped));
  // Slopes that face the light let more of it in, and a nozzle lets in little.
  behind.rgb *= (1.0 + caustics * 1.6 * normal.y * dot(normal.xz, light.xz)) * (solid_kind(solid) == kNozzle ? 0.45 : 1.0);
  vec4 passed = exp2(-vec4(absorption, scattering) * path);
  vec3 glow = liquid_colour * sqrt(sqrt(passed.rgb)) * lit(normal, vec2(1.0));
  // With no backdrop to tint, a veil of the water's colour stands in.
  float veil = (1.0 - behind.a) * (1.0 - dot(passed.rgb, vec3(0.3)));
  vec4 water = mix(vec4(glow, 1.0), vec4(behind.rgb * passed.rgb + 0.7 * liquid_colour * veil, behind.a + veil), passed.a);

  vec3 mirrored = reflect(normalize(point - onlooker), normal);
  float head_on = square((refraction - 1.0) / (refraction + 1.0));
  float fresnel = saturate(gloss * 1.7 * mix(1.5 * head_on, 0.75, square(square(grazing))));
  water = mix(water, vec4(reflection(point, mirrored), 1.0), fresnel);

  // The highlight widens where the normal turns fast, so that it does not flicker from pixel to pixel.
  float blur = 0.0007 + 0.25 * min(dot(fwidth(mirrored), fwidth(mirrored)), 0.03);
  float glint = gloss * min(0.008 / blur, 1.8) / square(1.0 + (1.0 - dot(mirrored, light)) / blur);
  // A stream or a drop catches a strip of light along its upper side, whichever way it runs.
  float strip = square(saturate(1.0 - abs(grazing - 0.24) * 11.0)) * saturate(0.5 + 1.3 * dot(normal, up));
  glint += gloss * strip * square(1.0 - pooled);
  // The meniscus draws a bright line along the walls.
  vec2 gaps = min(point.xz, tank.xz - point.xz);
  float meniscus = gloss * 0.55 * saturate(normal.y * 3.0 - 1.0) * saturate(1.0 - min(gaps.x, gaps.y) * clamp(-0.55 * sight.along.y, 0.03, 0.29) / pixel);
  water = mix(water, vec4(1.4, 1.4, 1.4, 1.0), saturate(glint + meniscus));

  // Water thins to nothing where it meets a solid, which smooths that edge.
  colour = under_glass(encode(water), solid) * saturate(room / (1.5 * pixel));
}
