#version 300 es
// The water, and its shadow on the dry floor, with premultiplied alpha.
#include "water/scene.glsl"
#include "water/solids.glsl"
#include "water/glass.glsl"

uniform usampler2D surfaces;
uniform usampler2D solid_depths;
uniform sampler2D thickness;  // Of water along each ray.
uniform sampler2D columns;    // From above: the water's depth, its unrest from 0 to 1, and its flow.
uniform sampler2D waves;      // Repeating: two slopes, and the net of light that they cast.
in vec2 place;
layout(location = 0) out vec4 colour;

vec4 column_at(vec3 point) { return textureLod(columns, point.xz / tank.xz, 0.0); }

// Waves finer than the particles can carry. Two sets cross, so that neither seems to slide.
vec3 rippled(vec3 point, vec3 normal) {
  vec2 at = (point.xz + vec2(0.35, 0.3) * point.y) / (1.1 * sqrt(tank.x * tank.z));
  vec2 slope = textureLod(waves, at + drift, 0.0).xy + textureLod(waves, at.yx * 1.37 - drift, 0.0).yx - 1.0;
  float against_wall = step(0.9999, most(abs(normal * vec3(1.0, 0.0, 1.0))));
  return normalize(normal + vec3(slope.x, 0.0, slope.y) * (0.5 * ripples * column_at(point).y * (1.0 - against_wall)));
}

// How the water above a point changes the sun there. The net moves only as the water does, and stops with it.
vec3 sunshine_at(vec3 point) {
  vec4 column = column_at(point);
  float above = max(column.x - point.y, 0.0);
  float size = 0.9 * sqrt(tank.x * tank.z);
  vec2 at = (point.xz + light.xz * above * 0.7) / size;
  vec2 sway = column.zw * 0.06 / size;
  float net = textureLod(waves, at + sway, 0.0).z + textureLod(waves, at.yx * 0.77 + 0.4 - sway.yx, 0.0).z * 0.6;
  float strength = caustics * (0.45 + 1.1 * column.y) * smoothstep(0.3 * spacing, 2.0 * spacing, above);
  return vec3(max(1.0 + strength * (net * 4.0 - 1.3), 0.0));
}

// What a ray from the water's surface meets.
Hit trace_within(Ray ray) {
  Crossing inside = cross_box(ray, vec3(0.0), tank);
  Hit hit = Hit(max(inside.leave, 0.0), inside.leave_normal, inside.leave_normal.y < -0.5 ? kNothing : kLining, 0.0);
  meet_fixtures(ray, inside, hit);
  return hit;
}

vec3 reflection(Ray ray) {
  Crossing inside = cross_box(ray, vec3(0.0), tank);
  vec3 normal = inside.leave_normal;
  float height = point_on(ray, inside.leave).y / tank.y;
  float wall = dot(standing, max(vec4(normal.xz, -normal.xz), 0.0)) * fade(0.9, 1.0, height);
  vec3 solid = normal.y > 0.5 ? floor_colour : wall_colour;
  return mix(surroundings(ray.along), solid * lit(normal, vec2(0.5, 1.0)), saturate(wall + step(0.5, normal.y)) * show_backdrop);
}

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  uvec4 texel = texelFetch(surfaces, at, 0);
  vec4 surface = unpack_surface(texel);
  float solid_depth = uintBitsToFloat(texelFetch(solid_depths, at, 0).x);
  Ray sight = ray_through(place);
  float stretch = length(sight.along);
  vec3 point = point_on(sight, surface.w);
  vec3 solid = point_on(sight, solid_depth);
  sight.along /= stretch;

  // Water thins to nothing where it meets a solid, which smooths that edge.
  float cover = texel.x == 0u ? 0.0 : saturate((solid_depth - surface.w) / (1.5 * pixel));
  float on_floor = step(abs(solid.y), 4.0 * pixel) * step(0.0, least(vec3(min(solid.xz, tank.xz - solid.xz), 0.0)));
  float overhead = column_at(solid - light * vec3(-1.0, 0.0, -1.0) * spacing).x / spacing;
  vec4 shadow = vec4(0.0, 0.0, 0.0, on_floor * show_backdrop * 0.2 * overhead / (overhead + 0.8));

  vec3 normal = normalize(surface.xyz + vec3(0.0, 1e-6, 0.0));
  normal = rippled(point, normal);
  // Near a silhouette, a smoothed normal may face away.
  normal = normalize(normal - sight.along * max(dot(normal, sight.along) + 0.05, 0.0));
  Ray bent = Ray(clamp(point, vec3(0.0), tank), refract(sight.along, normal, 1.0 / refraction));
  Hit hit = trace_within(bent);
  vec3 seen = point_on(bent, hit.reach);
  float footprint = clamp(sqrt(length(dFdx(seen)) * length(dFdy(seen))), 0.5 * pixel, 12.0 * pixel);
  vec4 behind = shade_solid(bent, hit, footprint, sunshine_at(seen));
  if (hit.what == kNothing) behind = vec4(surroundings(bent.along) * 0.6, 1.0) * show_backdrop;

  // In a pool the bent ray stays in water to its end. In a stream or a drop, only the thickness counts.
  float thick = textureLod(thickness, place * to_thickness.xy + to_thickness.zw, 0.0).x;
  float room = (min(solid_depth * stretch, cross_box(sight, vec3(0.0), tank).leave) - surface.w * stretch);
  float pooled = smoothstep(0.45, 0.8, thick / max(room, 1e-6));
  float path = mix(thick + 0.3 * spacing, min(hit.reach, 2.0 * thick + 0.5 * tank.y), pooled);
  vec3 passed = exp2(-absorption * path);
  float clear = exp2(-scattering * path);
  vec3 glow = liquid_colour * exp2(-0.25 * absorption * path) * lit(normal, vec2(1.0));
  // With no backdrop to tint, a veil of the water's colour stands in.
  float veil = (1.0 - behind.a) * (1.0 - dot(passed, vec3(0.3)));
  vec4 water = mix(vec4(glow, 1.0), vec4(behind.rgb * passed + 0.7 * liquid_colour * veil, behind.a + veil), clear);

  vec3 view = normalize(point - onlooker);
  vec3 mirrored = reflect(view, normal);
  float head_on = square((refraction - 1.0) / (refraction + 1.0));
  float grazing = 1.0 - saturate(-dot(normal, sight.along));
  float fresnel = saturate(gloss * 1.7 * mix(2.0 * head_on, 0.6, square(square(grazing))));
  water = mix(water, vec4(reflection(Ray(bent.from, mirrored)), 1.0), fresnel);

  // The highlight widens where the normal turns fast, so that it does not flicker from pixel to pixel.
  float blur = 0.0012 + 0.5 * min(dot(fwidth(mirrored), fwidth(mirrored)), 0.02);
  float glint = gloss * 0.012 / blur * exp2(-(1.0 - dot(mirrored, light)) / blur);
  // The meniscus draws a bright line along the walls.
  vec2 gaps = min(point.xz, tank.xz - point.xz);
  float meniscus = gloss * 0.45 * smoothstep(0.3, 0.7, normal.y) * exp2(-square(min(gaps.x, gaps.y) / (2.2 * pixel)));
  water = mix(water, vec4(1.3, 1.3, 1.3, 1.0), saturate(glint + meniscus));

  colour = mix(shadow, over(glass(sight), encode(water)), cover);
}
