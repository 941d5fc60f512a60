#version 300 es
// Corners arrive in clip space. `z` says what the fragment shader should do with this rectangle.
layout(location = 0) in vec3 corner;
flat out int job;
out vec2 place;  // From 0 to 1 across the viewport, from the bottom left.

void main() {
  job = int(corner.z);
  place = corner.xy * 0.5 + 0.5;
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
