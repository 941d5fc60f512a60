#version 300 es
// What leaves the sand as a prize comes out: dust, light, and the prize itself.
#include "common/precision.glsl"
#include "sand/payoff/gleam.glsl"

uniform sampler2D picture;
uniform sampler2D thicknesses;
uniform sampler2D patches;
in vec4 places;
in mediump vec4 spot;
flat in mediump vec4 paint;
flat in mediump vec4 blob;
flat in mediump vec4 face;
layout(location = 0) out mediump vec4 colour;

mediump float saturate(mediump float value) { return clamp(value, 0.0, 1.0); }

void main() {
  mediump vec2 within = vec2(spot.x / max(spot.z, 0.001), spot.y);
  mediump float wisps = 1.0 + max(blob.z, 0.0) * (1.5 * textureLod(patches, places.zw, 0.0).w - 0.8) - min(blob.z, 0.0);
  mediump float soft = saturate((1.0 - abs(dot(within, within) - blob.x) * blob.y) * wisps);

  mediump vec4 prize = textureLod(picture, places.zw, face.x);
  mediump float bare = saturate((face.w - textureLod(thicknesses, places.xy, 0.0).x) * 12.0);
  mediump float tinted = face.z > 0.0 ? min(gleam_on(prize, spot.w), 1.0) : prize.a;
  mediump vec4 shown = (paint * tinted + prize * (face.y * saturate(-5.0 * spot.w))) * bare;

  // Nothing would wipe it from beyond the canvas.
  mediump vec2 inside = 0.5 - abs(places.xy - 0.5);
  colour = (blob.y < 0.0 ? shown : paint * (soft * soft)) * saturate(min(inside.x, inside.y) * blob.w);
}
