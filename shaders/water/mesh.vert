#version 300 es
#include "water/scene.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 point;
out vec3 facing;

void main() {
  point = position;
  facing = normal;
  gl_Position = to_clip * vec4(position, 1.0);
}
