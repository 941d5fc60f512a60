#version 300 es
// Lays one prize, whose alpha is premultiplied, on the canvas.
#include "common/precision.glsl"

layout(std140) uniform Block {
  vec4 frame;  // The prize's top left corner and its size, from 0 to 1 across the canvas.
};
uniform sampler2D picture;
in vec2 place;
layout(location = 0) out vec4 colour;

void main() {
  vec2 uv = (place - frame.xy) / frame.zw;
  vec2 inside = clamp((0.5 - abs(uv - 0.5)) / fwidth(uv) + 0.5, 0.0, 1.0);
  colour = texture(picture, uv, -0.5) * inside.x * inside.y;
}
