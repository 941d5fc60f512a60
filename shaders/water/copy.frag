#version 300 es
// The dry picture, where there is no water.
#include "water/scene.glsl"

uniform mediump sampler2D dry;
in vec2 place;
layout(location = 0) out mediump vec4 colour;

void main() {
  mediump vec4 texel = texture(dry, place);
  colour = vec4(texel.rgb, max(texel.a, show_backdrop));
}
