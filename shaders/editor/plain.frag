#version 300 es
precision highp float;
in vec4 tint;
layout(location = 0) out vec4 colour;

void main() { colour = tint; }
