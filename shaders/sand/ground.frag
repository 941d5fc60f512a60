#version 300 es
// The backdrop's brightness across the viewport, in the prizes' shadows. Without a backdrop, it is the shadows alone.
#include "sand/scene.glsl"
#include "common/noise.glsl"

uniform sampler2D prizes;
in vec2 place;
layout(location = 0) out vec4 brightness;

// One field of noise, cut into layers. Round, they are the ledges of split stone; drawn out, a plank's rings.
float backdrop_at(vec2 uv) {
  vec2 at = uv * extent;
  vec2 drawn = at * vec2(1.0 / (1.0 + 13.0 * backdrop_streaks), 1.0);
  vec3 broad = sloped_noise(drawn, lattice_of(95.0, 0.64), 6u);
  vec3 middle = sloped_noise(drawn, lattice_of(23.0, 1.05), 7u);
  vec3 fine = sloped_noise(drawn, lattice_of(6.0, 0.3), 8u);
  vec3 pores = sloped_noise(drawn, lattice_of(1.5, 2.0), 9u) * min(1.0 / ground_pixel, 1.0);
  vec3 field = broad + 0.3 * middle + (0.06 * fine + 0.012 * pores) * (1.0 - 0.8 * backdrop_streaks);
  float layer = fract(field.z * mix(4.0, 26.0, backdrop_streaks));
  float ledge = smoothstep(0.82, 0.93, layer) * (1.0 - smoothstep(0.93, 1.0, layer));
  vec2 slope = field.xy * (3.0 + 34.0 * ledge * (1.0 - backdrop_streaks)) + 0.3 * fine.xy + 0.17 * pores.xy;
  float lit = max(1.0 - 1.5 * backdrop_roughness * dot(slope, light.xy), 0.2);
  float ring = layer * layer * (1.0 - smoothstep(0.85, 1.0, layer)) * backdrop_streaks;
  float mottle = 0.3 * broad.z + 0.2 * middle.z + 0.14 * fine.z + (0.12 + 0.35 * backdrop_streaks) * pores.z;
  float vignette = 1.12 - 1.05 * dot(uv - 0.5, uv - 0.5);
  return (1.0 + mottle) * (1.0 - 0.58 * ring) * lit * vignette;
}

void main() {
  vec2 uv = place / to_viewport.xy * to_canvas.xy + to_canvas.zw;
  float fineness = float(textureSize(prizes, 0).x) * canvas_to_prize_layer.x / extent.x;
  vec2 caster = (uv + light.xy * 4.5 / extent) * canvas_to_prize_layer.xy + canvas_to_prize_layer.zw;
  float shadow = 0.7 * textureLod(prizes, caster, round(log2(4.0 * fineness))).a * show_prizes;
  float lit = sqrt(max(backdrop_at(uv), 0.0)) / kBrightestGround;
  brightness = vec4(show_backdrop > 0.0 ? lit * (1.0 - shadow) : shadow);
}
