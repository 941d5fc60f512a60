#version 300 es
// The depth of the nearest sphere, as a float's bits.
#include "water/scene.glsl"

// Declared after gl_FragDepth is used, Firefox would take that for this output, and refuse the target.
layout(location = 0) out uint bits;

#include "water/sphere.glsl"

void main() { bits = floatBitsToUint(round_off().x); }
