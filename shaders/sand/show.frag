#version 300 es
// Copies the kept picture, which is as large as the viewport, to the host's framebuffer.
#include "common/precision.glsl"

uniform sampler2D picture;
in vec2 place;
layout(location = 0) out vec4 colour;

void main() { colour = texelFetch(picture, ivec2(place * vec2(textureSize(picture, 0))), 0); }
