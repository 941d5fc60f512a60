#version 300 es
// The depth of the nearest sphere, as a float's bits.
#include "water/scene.glsl"
#include "water/sphere.glsl"

layout(location = 0) out uint depth;

void main() { depth = floatBitsToUint(round_off().x); }
