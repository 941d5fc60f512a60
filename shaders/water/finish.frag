#version 300 es
// Lays the layer on the dry picture.
#include "water/scene.glsl"
#include "water/edges.glsl"

uniform mediump sampler2D dry;
uniform usampler2D solids;
in vec2 place;
layout(location = 0) out mediump vec4 colour;

void main() {
  mediump vec4 water = smoothed(layer, along_edge(vec4(0.5, 1.0, 0.0, 0.5)));
  mediump vec4 behind = texture(dry, place);
#ifdef NO_BACKDROP
  // The water lets the host's picture through, but must hide the prizes that it shows bent.
  bool bare = solid_is(textureLod(solids, on_layer, 0.0).x, kLining);
  colour = water + behind * (1.0 - (bare ? min(water.a * 12.0, 1.0) : water.a));
#else
  const mediump vec3 kPane = kGlass;
  colour = vec4(mix(water.rgb, kPane * water.a, behind.a) + behind.rgb * (1.0 - water.a), 1.0);
#endif
}
