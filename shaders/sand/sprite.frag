#version 300 es
#include "common/precision.glsl"

uniform sampler2D picture;
uniform sampler2D patches;
in vec4 spot;
in vec4 source;
flat in mediump vec4 paint;
flat in mediump vec2 form;
layout(location = 0) out mediump vec4 colour;

void main() {
  mediump vec2 within = spot.xy;
  mediump float wisps = 1.0 + source.w * (1.5 * textureLod(patches, source.xy, 0.0).w - 0.55);
  mediump float blob = clamp((1.0 - dot(within, within)) * form.x * wisps, 0.0, 1.0);
  mediump vec4 shape = texture(picture, source.xy, source.z);
  // Nothing would wipe it from beyond the canvas.
  colour = max(abs(spot.z), abs(spot.w)) < 0.9998 ? paint * (form.y > 0.0 ? shape : vec4(blob * blob)) : vec4(0.0);
}
