#version 300 es
// The dry picture, away from the tank.
#include "water/scene.glsl"
#include "water/backdrop.glsl"

in vec2 place;
layout(location = 0) out vec4 colour;

void main() { colour = vec4(backdrop_along(ray_through(place)), 0.0); }
