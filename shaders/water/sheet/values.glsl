// What the sheet's passes share. render/water/sheet/values.hpp holds the same, in the same order. On the floor, x
// runs right, y down and z toward the eye. Depths are in metres, and colours are linear.
#include "common/precision.glsl"

uniform vec4 values[10];

#define to_canvas values[0]  // From a place in the viewport: times xy, plus zw.
#define extent values[1].xy  // The floor's size, in its shorter sides.
#define most_shift values[1].zw  // How far the water can move the floor, as a share of the viewport.
#define light values[2].xyz  // Toward it.
#define gloss values[2].w
#define absorption values[3].xyz  // For each metre, as a power of 1/16.
#define scattering values[3].w
#define liquid_colour values[4].xyz
#define ripples values[4].w
#define silt_colour values[5].xyz
#define caustics values[5].w
#define bend values[6].x  // The share of the most shift that a slope of 1 gives, for each metre.
#define per_spacing values[6].y
#define tallest values[6].z  // What the height in the bed's cover spans.
#define foam values[6].w
#define drift values[7].xy  // How far the ripples have travelled, from 0 to 1.
#define phases values[7].zw  // How much the noise from each of the water's origins counts.
#define map_rows values[8].xy  // The middles of a map's first and last.
#define texel values[8].z  // Of the layer, in shorter sides.
#define grain values[8].w
#define silt_opacity values[9].x
#define dries values[9].y  // From 0 to 1: how much paler the floor is where it has never been wet.
#define side values[9].z  // The shorter one, in metres.

#define saturate(value) clamp(value, 0.0, 1.0)

// Three directions a third of a turn apart. A slope is held as its part along each, plus its size. That is never
// negative, so marks can be added up, and the sizes cancel when it is read.
const vec3 kPartsX = vec3(1.0, -0.5, -0.5);
const vec3 kPartsY = vec3(0.0, 0.866, -0.866);
