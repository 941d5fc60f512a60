#version 300 es
// The second half of a level of the flow, back into the state. The last level also settles.
#include "sand/tick.glsl"
const int kAxis = 1;
#include "sand/hop.glsl"
#include "sand/flight.glsl"
#include "sand/settle.glsl"
#include "sand/down.glsl"
