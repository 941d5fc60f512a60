#version 300 es
// The finished picture, with premultiplied alpha: backdrop, prizes, then lit sand.
#include "sand/scene.glsl"
#include "common/noise.glsl"
#include "sand/grains.glsl"

uniform sampler2D shape;
uniform sampler2D content;
uniform sampler2D prizes;
in vec2 place;
layout(location = 0) out vec4 colour;

// Bright values roll off instead of clipping.
vec3 to_display(vec3 linear) {
  vec3 rolled = mix(linear, 1.0 - 0.09 / (max(linear, 0.7) - 0.4), step(0.7, linear));
  return pow(rolled, vec3(1.0 / 2.2));
}

// Level ground gets the same light at any elevation, so a low light adds relief without darkening.
vec3 light_on(vec3 normal, float sun, float sky) {
  float facing = max(dot(normal, light) + 0.08, 0.0) / (light.z + 0.08);
  vec3 bounce = sand_colour * 0.13;  // Sand lights its own shadows.
  return light_colour * (0.76 * facing * sun + bounce * sky) + vec3(0.125, 0.135, 0.165) * sky * (0.4 + 0.6 * normal.z);
}

vec3 stone(vec2 uv, vec2 at, vec4 broad, vec4 fine) {
  float fleck = bytes_of(hash_of(ivec2(at / max(pixel, 0.7)), 9u)).x;
  float vignette = 1.15 - 1.1 * dot(uv - 0.5, uv - 0.5);
  return backdrop_colour * vignette * (0.68 + 0.3 * broad.z + 0.2 * fine.z + 0.16 * fleck);
}

vec4 ground(vec2 uv, vec2 at, vec4 broad, vec4 fine) {
  vec4 prize = texture(prizes, uv, -0.6) * show_prizes;
  float blur = log2(5.0 * float(textureSize(prizes, 0).x) / extent.x);
  float shadow = 0.7 * textureLod(prizes, uv + light.xy * 4.5 / extent, blur).a * show_prizes;
  vec4 under = vec4(to_display(stone(uv, at, broad, fine)), 1.0) * show_backdrop;
  under = under * (1.0 - shadow) + vec4(0.0, 0.0, 0.0, shadow);
  return prize + under * (1.0 - prize.a);
}

void main() {
  vec2 uv = window.xy + place * window.zw;
  vec2 at = uv * extent;
  vec4 form = textureLod(shape, uv, 0.0);
  vec4 sand = textureLod(content, uv, 0.0);
  vec2 thickness = sand.xy * sand.xy * 2.0;
  vec4 broad = value_noise(mat2(0.8, 0.6, -0.6, 0.8) * at / 41.0, 6u);
  vec4 fine = value_noise(mat2(0.5, 0.866, -0.866, 0.5) * at / 4.3, 7u);

  vec4 below = ground(uv, at, broad, fine);
  float shade = 0.45 * (1.0 - form.z) + 1.1 * max(0.845 - form.w, 0.0);
  vec4 top = vec4(0.0);
  if (thickness.x + thickness.y > 0.0) {
    float impure = impurities * (0.03 + 0.22 * broad.x * broad.x + 0.1 * fine.x);
    Grains grains = grains_at(at, thickness, unsqueeze(sand.zw, 64.0), impure);
    float cover = max(grains.cover, 1e-4);
    vec2 slope = unsqueeze(form.xy, 4.0) + (fine.yw - 0.5) * 0.07;
    vec3 normal = normalize(vec3(grains.tilt / cover - slope, 1.0));
    vec3 albedo = grains.colour / cover * (0.96 + 0.08 * broad.y);
    vec3 lit = albedo * light_on(normal, form.z, form.w / 0.85);
    lit += light_colour * (grains.glint / cover * form.z * 3.5);
    top = vec4(to_display(lit), 1.0) * grains.cover;
    shade += 0.4 * grains.shadow;
  }

  shade = min(shade, 0.8) * sand_opacity;
  top *= sand_opacity;
  colour = top + (below * (1.0 - shade) + vec4(0.0, 0.0, 0.0, shade)) * (1.0 - top.a);
  if (any(greaterThan(abs(uv - 0.5), vec2(0.5)))) colour = vec4(0.0);
}
