#version 300 es
// Lays one prize on the prize layer.
#include "common/precision.glsl"
#include "common/host_texture.glsl"

// The prize's top left corner and its size, from 0 to 1 across the layer. Then its texture's region and form.
uniform vec4 values[3];
uniform sampler2D picture;
in vec2 place;
layout(location = 0) out vec4 colour;

void main() {
  vec2 uv = (place - values[0].xy) / values[0].zw;
  vec2 inside = clamp((0.5 - abs(uv - 0.5)) / fwidth(uv) + 0.5, 0.0, 1.0);
  colour = host_texel(picture, uv, values[1], values[2]) * inside.x * inside.y;
}
