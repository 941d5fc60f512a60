#version 300 es
#include "water/scene.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec4 surface;  // The normal, then the depth.

void main() {
  surface = vec4(normal, dot(position - to_origin[2], forward));
  gl_Position = to_clip * vec4(position, 1.0);
}
