#version 300 es
// Lays one prize, whose alpha is premultiplied, on the prize layer.
#include "common/precision.glsl"

uniform vec4 values[1];  // The prize's top left corner and its size, from 0 to 1 across the layer.
uniform sampler2D picture;
in vec2 place;
layout(location = 0) out vec4 colour;

void main() {
  vec2 uv = (place - values[0].xy) / values[0].zw;
  vec2 inside = clamp((0.5 - abs(uv - 0.5)) / fwidth(uv) + 0.5, 0.0, 1.0);
  colour = texture(picture, uv, -0.5) * inside.x * inside.y;
}
