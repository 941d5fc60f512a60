#version 300 es
// The dry picture, where there is no water.
#include "common/precision.glsl"

uniform highp sampler2D dry;
in vec2 place;
layout(location = 0) out vec4 colour;

void main() { colour = texelFetch(dry, ivec2(place * vec2(textureSize(dry, 0))), 0); }
