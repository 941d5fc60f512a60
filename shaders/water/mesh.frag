#version 300 es
// The mesh, into the surface buffer.
#include "water/scene.glsl"

in vec4 surface;
layout(location = 0) out uvec4 texel;

void main() { texel = pack_surface(surface.w, surface.xyz); }
