#version 300 es
// What shows of a prize that still lies in the sand: flecks, light from below, and the glint.
#include "common/precision.glsl"
#include "sand/payoff/gleam.glsl"

uniform highp sampler2D heights;
uniform sampler2D thicknesses;
uniform sampler2D shapes;
uniform sampler2D prizes;
in vec4 places;
in vec2 grid;
in mediump vec3 spot;
flat in mediump vec4 paint;
flat in mediump vec4 gains;
flat in mediump vec2 form;
layout(location = 0) out mediump vec4 colour;

mediump float saturate(mediump float value) { return clamp(value, 0.0, 1.0); }

void main() {
  mediump vec2 roots = textureLod(thicknesses, places.xy, 0.0).xy;
  mediump vec4 shape = textureLod(shapes, places.xy, 0.0);
  mediump float dug = saturate((form.y - textureLod(heights, places.xy, 0.0).x) * 60.0 + 2.0 * roots.y);
  mediump vec4 prize = textureLod(prizes, places.zw, form.x);
  mediump float sand = dot(roots, roots);
  mediump float cover = saturate(16.0 * sand);
  mediump float inside = saturate(1.5 - 1.5 * dot(spot.xy, spot.xy));
  mediump float near = inside * cover;

  // Rounded so that every GPU finds the same bits.
  float lot = fract(dot(floor(grid), vec2(1547.0, 1167.0) / 2048.0));
  mediump vec2 dice = fract(lot * lot * vec2(937.0, 571.0));
  mediump vec2 within = fract(grid);
  within += 0.3 * dice.y - 0.65;
  mediump float fleck = saturate(2.3 + 1.7 * dice.y - 11.0 * (abs(within.x) + abs(within.y)));
  fleck = dice.x < gains.x * dug * near ? fleck : 0.0;
  // A fleck catches the light as the sand under it turns.
  mediump float flash = fract(7.0 * dice.y + 2.0 * shape.x);

  mediump float hollow = saturate(2.3 - 2.8 * shape.w);
  mediump float light = (gains.y * hollow + gains.z * (0.25 + prize.a) / (0.9 + 9.0 * sand)) * near;
  light = saturate(light + fleck + gains.w * gleam_on(prize, spot.z) * saturate(4.0 * inside) * (1.0 - cover));
  // The brightest is white, and the colour shows round it.
  mediump float core = light * 0.5 + fleck * (1.2 * flash - 0.7);
  colour = vec4(mix(paint.rgb, vec3(1.0), core) * light, max(light * paint.w, fleck));
}
