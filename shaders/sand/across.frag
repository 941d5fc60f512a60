#version 300 es
// The first half of a level of the flow, from the state into the spare texture.
#include "sand/tick.glsl"
const int kAxis = 0;
#include "sand/hop.glsl"

void main() { result = hop(ivec2(gl_FragCoord.xy)); }
