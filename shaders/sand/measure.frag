#version 300 es
// Model 1's tally, over a floor of 0.
#include "sand/tick.glsl"

uvec3 under(vec2 uv) { return uvec3(0); }

#include "sand/measure.glsl"
