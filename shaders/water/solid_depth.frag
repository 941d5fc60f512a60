#version 300 es
// The solids' buffer: how far the dry scene is, what is there, and the glass before it.
#include "water/scene.glsl"
#include "water/tank.glsl"

in vec2 place;
layout(location = 0) out uint texel;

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
  Ray ray = unit_ray(place);
  Hit hit = trace(ray);
  texel = pack_solid(hit.reach * dot(ray.along, forward), hit.what, glass(ray));
}
