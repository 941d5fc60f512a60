#version 300 es
// A tile of how the sand varies across the canvas: the slope and height of clumps, and where impurities gather.
#include "sand/scene.glsl"
#include "common/noise.glsl"
#include "common/tiling.glsl"

layout(location = 0) out vec4 patches;

vec3 octave(vec2 at, float spacing, float angle, uint salt) { return tiling_noise(at, kPatchTileSide, spacing, angle, salt); }

void main() {
  vec2 at = gl_FragCoord.xy;
  vec3 large = octave(at, 9.5, 0.4, 1u);
  vec3 small = octave(at + large.xy * 14.0, 4.3, 1.1, 2u);
  vec3 crumbs = octave(at, 2.4, 2.0, 3u);
  vec3 lumps = large * 0.8 + small * 0.75 + crumbs * 0.35;
  float broad = octave(at, 41.0, 0.64, 4u).z + 0.5;
  patches = vec4(lumps.xy * 1.4 + 0.5, lumps.z * 0.6 + 0.5, 0.65 * broad * broad + 0.35 * (0.5 - small.z));
}
