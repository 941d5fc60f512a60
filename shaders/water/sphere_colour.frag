#version 300 es
// A particle in a debug view. Its lit side shows the ramp's own colour.
#include "water/scene.glsl"
#include "water/sphere.glsl"

uniform usampler2D solids;
flat in vec3 paint;
layout(location = 0) out vec4 colour;

void main() {
  vec2 front = round_off();
  if (front.x > solid_depth(texelFetch(solids, ivec2(gl_FragCoord.xy), 0).x)) discard;
  float facing = saturate(dot(vec3(within, front.y), vec3(-0.3, 0.4, 0.866)));
  colour = vec4(paint * (0.55 + 0.45 * facing) + 0.16 * pow(facing, 48.0), 1.0);
}
