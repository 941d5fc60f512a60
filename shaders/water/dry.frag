#version 300 es
// The tank without water. With a backdrop, alpha is that of the glass. Without one it is premultiplied.
#define FINE_FIXTURES
#include "water/scene.glsl"
#include "water/backdrop.glsl"
#include "water/tank.glsl"

float footprint;  // A pixel is 2 to this power metres wide.
#define FILTERED(map, at, texels) textureLod(map, at, footprint + texels)
#include "water/solids.glsl"

uniform usampler2D solids;
in vec2 place;
layout(location = 0) out vec4 colour;

uint solid_at(vec2 offset) { return textureLod(solids, mapped(place, to_layer) + offset * layer_texel, 0.0).x; }

bool breaks(uint centre, vec2 axis) {
  uint before = solid_at(-axis);
  uint after = solid_at(axis);
  return ((before ^ centre | after ^ centre) & 31u) != 0u ||
         abs(solid_depth(before) + solid_depth(after) - 2.0 * solid_depth(centre)) > 0.15 * pixel;
}

// The walls that are cut away show as glass, so that something seems to hold the water in.
float glass(Ray ray) {
  Crossing box = cross_box(ray, vec3(0.0), tank);
  vec3 point = point_on(ray, box.enter);
  float slant = max(abs(dot(ray.along, box.enter_normal)), 1e-3);
  // How far the point moves on its face for one pixel.
  vec3 steps = pixel * sqrt(square(slant) + ray.along * ray.along) / slant;
  vec4 to_walls = vec4(point.xz, tank.xz - point.xz) / steps.xzxz;
  bool on_top = box.enter_normal.y > 0.5;
  vec4 to_edges = to_walls + 1e4 * (standing + abs(box.enter_normal.xzxz));
  float edge = saturate(1.2 - min(least(to_edges.xyz), min(to_edges.w, on_top ? 1e4 : (tank.y - point.y) / steps.y)));
  float pane = on_top ? 0.0 : 0.025 + 0.05 * square(square(1.0 - slant));
  return box.enter < box.leave ? (pane + 0.3 * edge) * show_backdrop : 0.0;
}

void main() {
  vec2 one_pixel = vec2(dFdx(place.x), dFdy(place.y));
  uint solid = solid_at(vec2(0.0));
  // Only pixels that hold an edge get more than one sample.
  int samples = breaks(solid, vec2(1.0, 0.0)) || breaks(solid, vec2(0.0, 1.0)) ? kSamples : 1;

  vec4 sum = vec4(0.0);
  for (int i = 0; i < samples; ++i) {
    Ray ray = unit_ray(place + sample_offset(i) * one_pixel);
    Crossing inside = cross_box(ray, vec3(0.0), tank);
    Hit hit = trace_tank(ray, inside);
    meet_fixtures(ray, inside, hit);
    footprint = 0.5 * log2(square(pixel) / max(abs(dot(hit.normal, ray.along)), 0.05));
    vec4 shown = encode(shade_solid(point_on(ray, hit.reach), ray.along, hit, 1.0, show_backdrop));
    if (hit.what != kNothing) sum += shown;
  }
  sum /= float(samples);
  float pane = glass(unit_ray(place));
  colour = vec4(mix(sum.rgb + backdrop_along(ray_through(place)) * (1.0 - sum.a), kGlass, pane), mix(sum.a, pane, show_backdrop));
}
