#version 300 es
// Copies the kept picture to the host's framebuffer, enlarging it if it is smaller.
#include "common/precision.glsl"

uniform sampler2D picture;
in vec2 place;
layout(location = 0) out mediump vec4 colour;

void main() { colour = texture(picture, place); }
