#version 300 es
// Lays the silt on the floor's picture, and bends and tints both as the sheet's layer says.
#include "water/sheet/values.glsl"

uniform sampler2D picture;
uniform sampler2D tints;
uniform sampler2D glows;
uniform sampler2D cover;
in vec2 place;
layout(location = 0) out mediump vec4 colour;

void main() {
  mediump vec4 tint = textureLod(tints, place, 0.0);
  mediump vec4 glow = textureLod(glows, place, 0.0);
  mediump vec2 shift = vec2(tint.a, glow.a) * (255.0 / 127.0) - 128.0 / 127.0;
  vec2 seen = place + shift * abs(shift) * most_shift;
  vec2 uv = seen * to_canvas.xy + to_canvas.zw;
  mediump vec4 ground = textureLod(picture, seen, 0.0);
  mediump vec3 bed = textureLod(cover, uv, 0.0).xyz;

  // Rounded so that every GPU finds the same bits.
  float lot = fract(dot(floor(uv * extent * 800.0), vec2(1547.0, 1167.0) / 2048.0));
  mediump float speck = (fract(lot * lot * 937.0) - 0.5) * grain;
  // A film only stains what it lies on.
  mediump float bare = saturate(1.0 - bed.x * bed.x * (17.0 + 22.0 * speck));
  mediump float hidden = (1.0 - bare * bare) * silt_opacity;
  mediump vec3 lit = mix(ground.rgb * ground.rgb, silt_colour * (bed.z * (2.0 + 1.3 * speck)), hidden);
  mediump vec3 passed = tint.rgb * tint.rgb * (65025.0 / 25600.0);
  mediump vec3 linear = lit * passed + glow.rgb * glow.rgb + 0.00007;
  mediump vec3 shown = linear * inversesqrt(linear);
  // With no backdrop to tint, the water darkens the game's own picture.
  mediump float open = (1.0 - ground.a) * (1.0 - hidden);
  colour = vec4(shown, max(1.0 - open * min(tint.g * (255.0 / 160.0), 1.0), min(max(shown.r, max(shown.g, shown.b)), 1.0)));
}
