#version 300 es
// Bends and tints the dry picture as the layer says. See layer.glsl.
#include "water/scene.glsl"
#include "water/edges.glsl"

uniform mediump sampler2D dry;
uniform mediump sampler2D lights;
in vec2 place;
layout(location = 0) out mediump vec4 colour;

void main() {
  vec2 along = along_edge(vec4(1.0, 1.0, 1.0, 0.0));
  mediump vec4 tint = smoothed(layer, along);
  mediump vec4 own = smoothed(lights, along);
  mediump vec2 shift = vec2(tint.a, own.a) * (255.0 / 127.0) - 128.0 / 127.0;
  shift *= abs(shift);
  mediump vec3 seen = texture(dry, place + shift * most_shift).rgb;
  mediump vec3 linear = seen * seen * tint.rgb * (255.0 / 120.0) + (own.rgb + 0.00007);
  colour = vec4(linear * inversesqrt(linear), 1.0);
}
