#version 300 es
// One square for each particle, facing the camera: core ES 3.0 promises only points of one pixel.
#include "water/scene.glsl"

layout(location = 1) in vec4 sphere;  // Its centre and radius.
layout(location = 2) in vec4 sphere_colour;
layout(location = 0) in vec2 corner;
out vec2 within;
flat out vec2 depth_and_radius;
flat out vec3 paint;

void main() {
  within = corner;
  depth_and_radius = vec2(dot(sphere.xyz - to_origin[2], forward), sphere.w);
  paint = sphere_colour.rgb;
  gl_Position = to_clip * vec4(sphere.xyz + (right * corner.x + up * corner.y) * sphere.w, 1.0);
}
