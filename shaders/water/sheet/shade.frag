#version 300 es
// Shades shallow water from the top, into a layer that says where to look on the floor, what to multiply that by,
// and what to add. All three are stored as their roots, which keeps small ones fine.
#include "water/sheet/values.glsl"

uniform highp sampler2D maps;  // See render/water/sheet/maps.hpp.
uniform sampler2D marks;
uniform sampler2D waves;
uniform sampler2D cover;  // See render/water/silt/bed_cover.hpp.
in vec2 place;
layout(location = 0) out mediump vec4 tint_and_shift;
layout(location = 1) out mediump vec4 glow_and_shift;

const mediump vec3 kSky = vec3(0.8, 0.92, 1.05);

mediump float squared(mediump float value) { return value * value; }

void main() {
  vec2 uv = place * to_canvas.xy + to_canvas.zw;
  vec2 at = uv * extent;
  vec2 on_map = vec2(uv.x, clamp(uv.y, map_rows.x, map_rows.y) / 3.0);
  vec4 body = textureLod(maps, on_map, 0.0);
  mediump vec3 carried = textureLod(maps, on_map + vec2(0.0, 1.0 / 3.0), 0.0).xyz;
  // Carried all the way, noise would be drawn out into hairs.
  vec4 origins = at.xyxy - 0.5 * textureLod(maps, on_map + vec2(0.0, 2.0 / 3.0), 0.0);
  mediump vec4 bed = textureLod(cover, uv, 0.0);
  mediump float unrest = body.w;

  // The water carries this noise, and so draws it out into curls that are far finer than a particle.
  mediump vec4 borne = (textureLod(waves, origins.xy * 1.15, 0.0) - 0.5) * phases.x +
                       (textureLod(waves, origins.zw * 1.15 + 0.43, 0.0) - 0.5) * phases.y;
  // Two sets of ripples cross, so that neither seems to slide.
  mediump vec2 fine = textureLod(waves, at * 3.9 + drift, 0.0).xy + textureLod(waves, at.yx * 2.3 - drift, 0.0).yx - 1.0;
  mediump vec3 parts = textureLod(marks, place, 0.0).xyz;
  mediump vec2 slope = body.yz * 0.35 + (fine * (0.62 * unrest) + borne.xy * (0.1 + 0.06 * unrest)) * ripples +
                       vec2(dot(parts, kPartsX), dot(parts, kPartsY)) * (1.1 + 1.2 * ripples);

  // Shallow water parts round whatever stands in it. Its edge is measured in spacings.
  float depth = body.x - max(bed.y - 0.2, 0.0) * min(tallest, 3.5 * body.x);
  float shore = depth * per_spacing - 0.1;
  vec2 to_walls = min(at, extent - at);
  vec2 per_texel = 1.0 / vec2(dFdx(at.x), dFdy(at.y));
  vec2 rise = vec2(dFdx(shore), dFdy(shore)) * per_texel;
  float per_rise = inversesqrt(dot(rise, rise) + 4.0);
  float to_edge = min(shore * per_rise, min(to_walls.x, to_walls.y) + 0.001);
  mediump float wet = saturate(shore * per_rise / texel + 0.5);
  mediump float meniscus = saturate(1.0 - to_edge * 110.0) * wet;
  mediump vec2 inward = to_edge < shore * per_rise ? sign(0.5 - uv) * step(to_walls, to_walls.yx) : rise * per_rise;
  slope = (slope + inward * (0.7 * meniscus * meniscus)) * wet;
  depth = max(depth, 0.0) * wet;

  mediump vec2 shift = clamp(slope * (bend * (0.55 * depth + 0.04 * side)), -1.0, 1.0);
  vec2 under = (at + shift * 0.05 + light.xy * (depth / side * 0.5)) * 1.7 + fine * (0.02 * unrest);
  vec2 sway = (origins.xy * phases.x + origins.zw * phases.y) / (phases.x + phases.y) - at;
  mediump float net = textureLod(waves, under + 0.24 * unrest * sway, 0.0).z +
                      textureLod(waves, under.yx * 0.77 + 0.4 - 0.2 * unrest * sway, 0.0).z * 0.6;
  mediump float sunshine = 1.0 + caustics * (0.85 + 0.5 * unrest) * saturate(depth * per_spacing * 0.6) * (net * 3.6 - 1.15) -
                           (0.3 + 1.2 * caustics) * dot(slope, light.xy);

  // The light goes down and comes back.
  mediump vec3 faded = exp2(-absorption * (depth + 0.25 / per_spacing * wet));
  mediump vec3 passed = faded * faded;
  passed *= passed;
  float murk = carried.x * exp2(6.0 * borne.w) * wet;
  mediump float past_silt = exp2(-1.3 * murk);
  mediump float clear = past_silt * exp2(-scattering * depth);
  // A cloud is lit as if it stood as high as it is thick.
  float heap = murk / (murk + 1.5);
  mediump float shaded = clamp(dot(vec2(dFdx(heap), dFdy(heap)) * per_texel, light.xy) * 0.03, -0.45, 0.45);
  mediump vec3 cloud = silt_colour * (1.1 + 0.6 * heap - 1.3 * shaded) * mix(passed, vec3(1.0), 0.3);
  mediump vec3 glow = (cloud * (1.0 - past_silt) + liquid_colour * (past_silt - clear)) * (0.85 + 0.15 * sunshine - 0.5 * dot(slope, light.xy));

  // What has been wet is darker, and shines where the water has left it.
  mediump float damp = max(wet, saturate((carried.z + 0.5 * textureLod(waves, at * 1.5, 0.0).w - 0.5) * 9.0));
  mediump vec3 tint = passed * (clear * max(sunshine, 0.25) * (1.0 + 0.7 * dries * (1.0 - damp)));
  glow += kSky * (gloss * bed.w * damp * (1.1 - wet) * clear);

  // The sky shows on slopes that face the light, and the sun itself on the steepest. The eye is not far off.
  mediump vec2 facing = (0.5 * extent - at) * 0.07 - slope;
  mediump vec2 to_sun = facing - light.xy / (1.0 + light.z);
  mediump float miss = dot(to_sun, to_sun);
  mediump float glint = squared(saturate(1.3 - miss * 70.0));
  mediump float overcast = textureLod(waves, at * 0.06 + slope * 0.22 + 0.3, 0.0).w;
  // In full, it would turn muddy water grey.
  mediump float mirrored = gloss * wet * (0.3 + 0.7 * clear) *
                           (0.02 + 0.09 * saturate(overcast * 7.0 - 3.6) + 0.4 * squared(saturate(1.0 - miss * 5.0)) +
                            0.2 * dot(slope, slope));

  // Foam thins to a lace between its largest bubbles.
  mediump vec2 lace = textureLod(waves, (at + 0.6 * sway) * 5.5, 0.0).zw;
  mediump float airy = min(carried.y, 0.8) * foam * (1.0 + 1.5 * borne.w);
  mediump float froth = saturate((airy + 0.9 * lace.x + 0.6 * lace.y - 0.98) * 2.6) * saturate(airy * 5.0) * wet * 0.8;
  mediump float white = saturate(gloss * 1.5 * glint * wet + froth);
  mediump float kept = (1.0 - white) * (1.0 - mirrored) * (1.0 - 0.3 * meniscus);
  glow = glow * kept + kSky * mirrored + white * (0.82 + 0.3 * lace.x);

  mediump vec2 stored = shift * inversesqrt(abs(shift) + 1e-4) * (127.0 / 255.0) + 128.0 / 255.0;
  tint_and_shift = vec4(sqrt(tint * kept) * (160.0 / 255.0), stored.x);
  glow_and_shift = vec4(sqrt(max(glow, 0.0)), stored.y);
}
