#version 300 es
// The slopes of a ring of ripples, of one side of a wake, or of the dent under a finger.
#include "water/sheet/values.glsl"

in vec2 spot;
flat in vec3 form;  // A ring's own number is its radius, and a wake's is the way that it spreads, in turns.
layout(location = 0) out mediump vec4 parts;

const float kRing = 0.0;
const float kWake = 1.0;

void main() {
  float per_out = inversesqrt(dot(spot, spot) + 1e-6);
  float inside = max(1.0 - 1.0 / per_out, 0.0);
  bool wake = form.x == kWake;
  // In texels of a 512-texel canvas. The shortest waves lead, as surface tension has it.
  float behind = wake ? 14.0 - 14.0 * spot.x : inside * form.z * 200.0;
  mediump float packet = saturate(behind * 0.14) * saturate(1.25 - behind / (wake ? 22.4 : 24.0 + 50.0 * form.z));
  mediump float ripple = sin(behind * 0.8 / (1.0 + behind * 0.009)) * packet * packet;
  mediump float dent = inside * inside * (1.0 - inside);
  mediump float steepness = form.y * (wake ? ripple * 0.25 : form.x == kRing ? ripple * saturate(2.0 - 2.2 * inside) * 0.2 : dent);
  mediump vec2 outward = wake ? vec2(cos(6.2832 * form.z), sin(6.2832 * form.z)) : spot * per_out;
  parts = vec4((outward.x * kPartsX + outward.y * kPartsY) * steepness + abs(steepness), 0.0);
}
