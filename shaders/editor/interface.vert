#version 300 es
layout(std140) uniform Block {
  vec4 screen;  // Its width and height.
};
layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 corner_uv;
layout(location = 2) in vec4 corner_tint;
out vec2 uv;
out vec4 tint;

void main() {
  uv = corner_uv;
  tint = corner_tint;
  gl_Position = vec4((corner / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
