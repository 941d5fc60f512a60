#version 300 es
// How the sand varies across the canvas: the slope and height of clumps, and where impurities gather.
#include "sand/scene.glsl"
#include "common/noise.glsl"

in vec2 place;
layout(location = 0) out vec4 patches;

void main() {
  vec2 at = place * extent;
  vec3 large = sloped_noise(at, lattice_of(9.5, 0.4), 1u);
  vec3 small = sloped_noise(at + large.xy * 14.0, lattice_of(4.3, 1.1), 2u);
  vec3 crumbs = sloped_noise(at, lattice_of(2.4, 2.0), 3u);
  vec3 lumps = large * 0.8 + small * 0.75 + crumbs * 0.35;
  float broad = sloped_noise(at, lattice_of(41.0, 0.64), 4u).z + 0.5;
  patches = vec4(lumps.xy * 1.4 + 0.5, lumps.z * 0.6 + 0.5, 0.65 * broad * broad + 0.35 * (0.5 - small.z));
}
