#version 300 es
// The sheet's marks and sprites. `z` is packed as render/water/sheet/sprites.cpp says.
layout(location = 0) in vec3 corner;
out vec2 spot;       // From -1 to 1 across the sprite, and along it.
flat out vec3 form;  // Its kind, its alpha, and a number of its own.

void main() {
  int job = int(corner.z);
  spot = vec2(job & 1, job >> 1 & 1) * 2.0 - 1.0;
  form = vec3(job >> 2 & 15, vec2(job >> 6 & 255, job >> 14) / 255.0);
  gl_Position = vec4(corner.xy, 0.0, 1.0);
}
