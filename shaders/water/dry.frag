#version 300 es
// The tank without water, with premultiplied alpha.
#include "water/scene.glsl"
#include "water/tank.glsl"
#include "water/solids.glsl"

uniform usampler2D solids;
in vec2 place;
layout(location = 0) out vec4 colour;

uint solid_at(ivec2 offset) {
  return texelFetch(solids, clamp(ivec2(gl_FragCoord.xy) + offset, ivec2(0), textureSize(solids, 0) - 1), 0).x;
}

bool breaks(uint centre, ivec2 axis) {
  uint before = solid_at(-axis);
  uint after = solid_at(axis);
  return solid_kind(before) != solid_kind(after) ||
         abs(solid_depth(before) + solid_depth(after) - 2.0 * solid_depth(centre)) > 0.1 * pixel;
}

void main() {
  vec2 one_pixel = 1.0 / vec2(textureSize(solids, 0));
  uint solid = solid_at(ivec2(0));
  // Only pixels that hold an edge get more than one sample.
  int samples = breaks(solid, ivec2(1, 0)) || breaks(solid, ivec2(0, 1)) ? 5 : 1;

  vec4 sum = vec4(0.0);
  for (int i = 0; i < samples; ++i) {
    Ray ray = unit_ray(place + (fract(float(i) * vec2(0.2, 0.4) + 0.5) - 0.5) * one_pixel);
    Hit hit = trace(ray);
    float footprint = 0.5 * log2(square(pixel) / max(abs(dot(hit.normal, ray.along)), 0.05));
    vec4 shown = encode(shade_solid(point_on(ray, hit.reach), ray.along, hit, footprint, 1.0));
    if (hit.what != kNothing) sum += shown;
  }
  colour = under_glass(sum / float(samples), solid);
}
