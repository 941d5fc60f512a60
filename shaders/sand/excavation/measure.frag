#version 300 es
// Model 2's tally, which leaves out the floor, and counts only sand above the shelter as covering.
#include "sand/tick.glsl"
#include "sand/excavation/ground.glsl"

uvec3 under(vec2 uv) { return uvec3(textureLod(terrain, uv, 0.0).xy, textureLod(packed_heights, uv, 0.0).x >> 16); }

#include "sand/measure.glsl"
