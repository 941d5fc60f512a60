#version 300 es
// Sand of one colour.
#include "sand/shade.glsl"

layout(location = 0) out vec4 colour;

void main() { colour = shaded(gl_FragCoord.xy - origin, sand_colour, vec2(0.0)); }
