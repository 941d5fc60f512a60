// The finished picture, with premultiplied alpha: lit sand over the ground.
#include "sand/scene.glsl"
#include "common/noise.glsl"
#include "sand/grains.glsl"

uniform sampler2D shape;
uniform sampler2D content;
uniform sampler2D patches;
uniform sampler2D ground;

// Bright values roll off instead of clipping.
vec3 to_display(vec3 linear) { return sqrt(clamp(linear, vec3(0.0), 1.0 - 0.09 / (max(linear, 0.7) - 0.4))); }

vec3 albedo_of(vec4 kind, vec3 base) {
  vec3 varied = base * max(1.0 + grain_contrast * (0.85 * kind.x + kind.y * vec3(0.08, -0.08, -0.45)), 0.0);
  return mix(varied, impurity_colour, kind.z);
}

// Level ground gets the same light at any elevation, so a low light adds relief without darkening.
vec3 light_on(vec3 normal, float sun, float sky, vec3 base) {
  float facing = max(dot(normal, light) + 0.08, 0.0) / (light.z + 0.08);
  // Metal grains mirror the light, and are dark when they face away from it.
  float mirrored = max(dot(normal, normalize(light + vec3(0.0, 0.0, 1.6))), 0.0);
  mirrored *= mirrored;
  mirrored *= mirrored;
  mirrored *= mirrored;
  float direct = mix(0.76 * facing, 0.2 * facing + 2.6 * mirrored * mirrored * mirrored, sheen);
  vec3 bounce = base * 0.13;  // Sand lights its own shadows.
  return light_colour * (direct * sun + bounce * sky) + shadow_colour * (sky * (0.4 + 0.6 * normal.z));
}

// `base` is the sand's colour here, and `bump` a slope to add to its own.
vec4 shaded(vec2 in_viewport, vec3 base, vec2 bump) {
  vec2 uv = canvas_place(in_viewport);
  vec4 form = textureLod(shape, uv, 0.0);
  vec4 sand = textureLod(content, uv, 0.0);
  vec4 local = textureLod(patches, uv, 0.0);
  vec2 thickness = sand.xy * sand.xy * 2.0;
  // Clumps stay put, so a cloud hides them. Thin sand gathers in them.
  float lumpy = clumps * max(1.0 - 5.0 * thickness.y, 0.0);
  float lump = lumpy * (local.z - 0.5);
  thickness.x *= max(1.0 + 3.5 * lump, 0.2);

  // Lattices about as fine as the pixels would weave a moire, unless each pixel samples them off centre.
  vec2 jitter = bytes_of(hash_of(ivec2(in_viewport), 5u)).xy - 0.5;
  vec2 at = uv * extent + jitter * clamp(3.0 * (1.3 * pixel - grain_size), 0.0, pixel);
  Grains grains = grains_at(at, thickness, unsqueeze(sand.zw, 64.0), impurities * (0.03 + 0.33 * local.w));
  // Several grains share a pixel of fine dust, so it shows their mean instead of the one at its centre.
  float single = clamp(grain_size / pixel, 0.3, 1.0);
  float cover = mix(mean_cover(thickness), grains.cover, single);
  float share = single / max(grains.cover, 1e-4);
  vec4 kind = grains.kind * share;
  vec2 slope = unsqueeze(form.xy, 4.0) + (local.xy - 0.5) * (2.2 * lumpy) + bump;
  vec3 normal = normalize(vec3(grains.tilt * (share * (0.3 + 1.4 * grain_contrast)) - slope, 1.0));
  vec3 albedo = albedo_of(kind, base) * (1.03 - 0.25 * impurities * local.w + 1.1 * lump);
  vec3 lit = albedo * light_on(normal, form.z, form.w * (1.0 / 0.85), base) + light_colour * (kind.w * form.z * 3.5);
  vec4 top = vec4(to_display(lit), 1.0) * (cover * sand_opacity);

  float shade = min(0.45 * (1.0 - form.z) + 1.1 * max(0.845 - form.w, 0.0) + 0.4 * single * grains.shadow, 0.8);
  vec4 below = mix(texelFetch(ground, ivec2(in_viewport), 0), vec4(0.0, 0.0, 0.0, 1.0), shade * sand_opacity);
  return top + below * (1.0 - top.a);
}
