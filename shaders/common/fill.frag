#version 300 es
// Fills an integer target with a float's bits, for engines that can only clear to a colour.
#include "common/precision.glsl"

uniform vec4 values[1];
layout(location = 0) out uint texel;

void main() { texel = floatBitsToUint(values[0].x); }
