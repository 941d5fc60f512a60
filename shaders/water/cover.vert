#version 300 es
// As common/rects.vert, with what else changes evenly across the target. It lies behind all water.
#include "water/scene.glsl"

layout(location = 0) in vec3 corner;
out vec2 place;
out vec2 on_layer;
out vec3 ray_from;
out vec3 ray_along;

void main() {
  place = corner.xy * 0.5 + 0.5;
  on_layer = mapped(place, to_layer);
  Ray ray = ray_through(place);
  ray_from = ray.from;
  ray_along = ray.along;
  gl_Position = vec4(corner.xy, 0.9999, 1.0);
}
