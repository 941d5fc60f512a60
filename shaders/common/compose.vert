#version 300 es
// The finished picture's corners, where the game's transform puts them.
uniform vec4 values[8];
layout(location = 0) in vec3 corner;
out vec2 spot;  // From 0 to 1 across the picture, from the top left.

void main() {
  spot = corner.xy * 0.5 + 0.5;
  gl_Position = mat4(values[0], values[1], values[2], values[3]) * vec4(spot, 0.0, 1.0);
}
