#version 300 es
// The backdrop's brightness across the viewport, in the prizes' shadows. Without a backdrop, it is the shadows alone.
// DIG's is the lit floor and its stones, with premultiplied alpha.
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

#ifdef DIG
#include "sand/display.glsl"
#include "sand/smooth_floor.glsl"
uniform sampler2D picture;

// Shadows are added later, and would blacken a side that had no sun here.
vec3 light_on(vec2 slope) {
  vec3 normal = normalize(vec3(-slope, 1.0));
  float facing = (dot(normal, light) + 0.08) / (light.z + 0.08);
  return light_colour * (0.76 * max(facing, 0.36 + 0.2 * facing)) + sky_colour;
}

vec3 stone_at(vec2 at, vec2 slope, float kind) {
  const vec3 kKinds[6] = vec3[6](vec3(1.0), vec3(0.5, 0.53, 0.58), vec3(1.2, 0.98, 0.74), vec3(1.5, 1.5, 1.46),
                                 vec3(0.82, 0.6, 0.48), vec3(0.72, 0.75, 0.72));
  // The pattern wraps round the stone.
  at += 61.0 * kind - 2.0 * slope;
  vec3 broad = sloped_noise(at * vec2(1.0, 0.45), lattice_of(7.0, kind), 11u);
  vec3 fine = sloped_noise(at, lattice_of(2.8, 1.3), 12u);
  vec3 specks = sloped_noise(at, lattice_of(0.9, 2.2), 13u) * min(0.8 / ground_pixel, 1.0);
  float vein = max(1.0 - abs(broad.z + 0.12 * fine.z) * 22.0, 0.0) * step(0.6, fract(kind * 0.37));
  vec3 albedo = stone_colour * kKinds[int(max(kind - 2.0, 0.0))] * (1.0 + 0.4 * broad.z + 0.25 * fine.z + 0.5 * specks.z + 0.35 * vein);
  slope += 0.5 * broad.xy + 0.22 * fine.xy + 0.07 * specks.xy;
  float gloss = clamp(dot(normalize(vec3(-slope, 1.0)), halfway) * 6.0 - 5.0, 0.0, 1.0);
  return to_display(albedo * light_on(slope) + light_colour * (0.05 * gloss * gloss));
}

void main() {
  vec2 uv = place / to_viewport.xy * to_canvas.xy + to_canvas.zw;
  Floor solid = floor_around(uv);
  vec2 slope = solid.slope * (kUnitHeight / texel_width);
  vec4 paint = textureLod(picture, uv, log2(ground_pixel * float(textureSize(picture, 0).x) / extent.x) - 0.5) * has_picture;
  float own = sqrt(max(backdrop_at(uv), 0.0)) / kBrightestGround;
  vec3 level = paint.rgb * show_backdrop + own * (ground_tone + own * ground_tint) * (1.0 - paint.a);
  brightness = vec4(level * sqrt(light_on(slope) / max(light_on(vec2(0.0)), 0.001)), show_backdrop);
  float stone = clamp((solid.stone - 0.5) * min(1.2 * texel_width / ground_pixel, 4.0) + 0.5, 0.0, 1.0) * min(8.0 * solid.stone, 1.0);
  if (stone > 0.0) brightness = mix(brightness, vec4(stone_at(uv * extent, slope, solid.kind), 1.0), max(stone, step(0.99, solid.stone)));
}
#else
void main() {
  vec2 uv = place / to_viewport.xy * to_canvas.xy + to_canvas.zw;
  float fineness = float(textureSize(prizes, 0).x) * canvas_to_prize_layer.x / extent.x;
  vec2 caster = (uv + light.xy * 4.5 / extent) * canvas_to_prize_layer.xy + canvas_to_prize_layer.zw;
  float shadow = 0.7 * textureLod(prizes, caster, round(log2(4.0 * fineness))).a * show_prizes;
  float lit = sqrt(max(backdrop_at(uv), 0.0)) / kBrightestGround;
  brightness = vec4(show_backdrop > 0.0 ? lit * (1.0 - shadow) : shadow);
}
#endif
