#version 300 es
precision highp float;
uniform highp sampler2D picture;
in vec2 uv;
in vec4 tint;
layout(location = 0) out vec4 colour;

void main() { colour = tint * texture(picture, uv); }
