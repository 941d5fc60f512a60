#version 300 es
// The scene without water, and its depth. It is drawn again only when the scene or the camera changes.
#include "water/scene.glsl"
#include "water/solids.glsl"
#include "water/glass.glsl"

in vec2 place;
layout(location = 0) out vec4 colour;
layout(location = 1) out uint solid_depth;

Ray unit_ray(vec2 at) {
  Ray ray = ray_through(at);
  return Ray(ray.from, normalize(ray.along));
}

Hit trace(Ray ray) {
  Hit hit = kMiss;
  Crossing base = cross_box(ray, vec3(-rim, -2.0 * rim, -rim), vec3(tank.x + rim, 0.0, tank.z + rim));
  vec2 on_base = point_on(ray, base.enter).xz;
  bool on_floor = base.enter_normal.y > 0.5 && on_base == clamp(on_base, vec2(0.0), tank.xz);
  keep_nearer(hit, base.enter < base.leave && (on_floor || show_backdrop > 0.0),
              Hit(base.enter, base.enter_normal, on_floor ? kLining : kFrame, 0.0));

  // The walls are a block with the tank taken out of it.
  Crossing inside = cross_box(ray, vec3(0.0), tank);
  vec4 thick = rim * standing - 1e-3 * rim * (1.0 - standing);
  Crossing block = cross_box(ray, vec3(-thick.x, -rim, -thick.y), tank + vec3(thick.z, -1e-3 * rim, thick.w));
  bool hollow = inside.enter <= block.enter && block.enter < inside.leave;
  keep_nearer(hit, (hollow ? inside.leave : block.enter) < block.leave && show_backdrop > 0.0,
              Hit(hollow ? inside.leave : block.enter, hollow ? inside.leave_normal : block.enter_normal,
                  hollow ? kLining : kFrame, 0.0));
  meet_fixtures(ray, inside, hit);
  return hit;
}

// A table that fades into the room, with a pool of light round the tank and the tank's shadow in it.
vec4 backdrop(Ray ray) {
  vec3 centre = 0.5 * tank;
  vec3 passing = cross(centre - ray.from, ray.along) / length(tank);
  float glow = 0.5 + 1.0 / (1.0 + 2.5 * dot(passing, passing));
  vec2 on_table = point_on(ray, (ray.from.y + 2.0 * rim) / max(-ray.along.y, 1e-4)).xz - centre.xz;
  float away = length(max(abs(on_table) - centre.xz - rim, 0.0));
  float shadow = 0.35 / square(1.0 + away / rim) + 0.45 / square(1.0 + square(away / (5.0 * rim)));
  return vec4(backdrop_colour * glow * (1.0 - shadow), 1.0) * show_backdrop;
}

float signature(Hit hit) { return float(hit.what) * 4.0 + dot(hit.normal, vec3(0.6, 0.9, 1.5)) + hit.reach * 0.02 / pixel; }

void main() {
  vec2 one_pixel = vec2(dFdx(place.x), dFdy(place.y));
  // Only pixels that hold an edge get more than one sample.
  vec2 range = vec2(1e20, -1e20);
  for (int i = 0; i < 4; ++i) {
    vec2 corner = vec2(i & 1, i >> 1) - 0.5;
    float seen = signature(trace(unit_ray(place + corner * one_pixel)));
    range = vec2(min(range.x, seen), max(range.y, seen));
  }
  int samples = range.y - range.x > 0.25 ? 8 : 1;

  vec4 sum = vec4(0.0);
  float depth = 0.0;
  for (int i = 0; i < samples; ++i) {
    vec2 offset = (vec2(i, (3 * i + 1) & 7) + 0.5) / 8.0 - 0.5;
    Ray ray = unit_ray(samples == 1 ? place : place + offset * one_pixel);
    Hit hit = trace(ray);
    float footprint = pixel * inversesqrt(max(abs(dot(hit.normal, ray.along)), 0.05));
    sum += encode(hit.what == kNothing ? backdrop(ray) : shade_solid(ray, hit, footprint, vec3(1.0)));
    depth = max(depth, hit.reach * dot(ray.along, forward));
  }
  colour = sum / float(samples);
  // Half a level of noise keeps the backdrop's gradient from banding.
  colour.rgb += (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) * colour.a / 255.0;
  colour = over(glass(unit_ray(place)), colour);
  solid_depth = floatBitsToUint(depth);
}
