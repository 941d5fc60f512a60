#version 300 es
#include "water/scene.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec4 point_and_depth;
out vec3 facing;
out vec3 from_eye;

void main() {
  vec3 offset = position - to_origin[2];
  point_and_depth = vec4(position, dot(offset, forward));
  facing = normal;
  bool perspective = to_origin[0] == vec3(0.0);
  from_eye = perspective ? offset : forward;
  gl_Position = to_clip * vec4(position, 1.0);
}
