#version 300 es
// The finished picture, with premultiplied alpha: lit sand over the prizes and the ground. FINE works out each
// grain instead of looking it up, ROUGH saves what a small picture cannot show, and TEXTURED adds the artist's textures.
#include "sand/scene.glsl"

#if defined(DIG) && !defined(ROUGH)
#define MIXED 1
#endif

uniform sampler2D shapes;
uniform highp sampler2D heights;
uniform sampler2D thicknesses;
uniform sampler2D patches;
uniform sampler2D ground;
uniform sampler2D prizes;
uniform sampler2D outlines;
layout(location = 0) out mediump vec4 colour;

// What lies at a pixel. Thin sand is scattered grains, and only a deeper bed closes the gaps between them.
struct Sand {
  mediump float density;
  mediump float flying;
  mediump float bed;
  mediump float depth;
  mediump float gathering;  // Of impurities.
  highp vec2 slid;          // How far flying grains have, in 255ths of a texel of the grain tile, or of a 64th of DIG's.
};

// What the pixel sees of it.
struct Grains {
  mediump vec3 tint;
  mediump float impure;
  mediump float glint;
  mediump vec2 tilt;
  mediump float cover;
  mediump float shadow;  // Cast on the ground.
};

mediump float saturate(mediump float value) { return clamp(value, 0.0, 1.0); }

highp vec2 in_column(highp vec2 place) { return vec2(place.x, (fract(place.y) + float(stratum)) * tile_share); }

#ifdef FINE
#include "sand/fine_grains.glsl"
#else
#include "sand/tiled_grains.glsl"
#endif
#include "sand/lighting.glsl"

#ifdef TEXTURED
uniform sampler2D colours;  // Premultiplied.
uniform sampler2D normals;  // Green points up the canvas.
#endif

// A pixel holds several grains, and some may be of an `other` stratum. The texture is the lowest one's.
mediump vec3 base_colour(vec2 uv, int other) {
#ifdef MIXED
  const mediump float kOthers = 0.45;
  mediump vec3 base = colour_of(stratum) + (colour_of(other) - colour_of(stratum)) * kOthers;
#else
  const mediump float kOthers = 0.0;
  mediump vec3 base = colour_of(stratum);
#endif
#ifdef TEXTURED
  mediump vec4 paint = textureLod(colours, uv * colour_repeats, texture_detail.x);
  mediump float lowest = (stratum == 0 ? 1.0 - kOthers : 0.0) + (other == 0 ? kOthers : 0.0);
  base += (paint.rgb - colour_of(0) * paint.a) * (lowest * colour_strength);
  base *= base;
#endif
  return base;
}

mediump vec2 bump(vec2 uv) {
#if defined(TEXTURED) && !defined(ROUGH)
  mediump vec4 stored = textureLod(normals, uv * normal_repeats, texture_detail.y);
  mediump vec3 normal = stored.xyz * (255.0 / 127.0) - stored.a * (128.0 / 127.0);
  return normal.xy * vec2(-1.0, 1.0) * ((stratum == 0 ? normal_strength : 0.0) / max(normal.z, 0.25));
#else
  return vec2(0.0);
#endif
}

// `grit` sharpens a ground that was baked with few pixels.
mediump vec4 under_the_sand(mediump float grit) {
  mediump vec4 baked = textureLod(ground, place_by(to_viewport), 0.0);
  mediump vec4 prize = textureLod(prizes, place_by(to_prize_layer), prize_detail) * show_prizes;
#ifdef DIG
  return prize + vec4(baked.rgb * (1.0 - grit), baked.a) * (1.0 - prize.a);
#else
  return prize + vec4(baked.x * (ground_tone + baked.x * ground_tint), max(baked.x, show_backdrop)) * (1.0 - prize.a);
#endif
}

// Roberts's R2 sequence, which is spread evenly.
float lot_of_pixel() {
#ifdef DIG
  return fract(dot(gl_FragCoord.xy - origin, to_lot.xy) + to_lot.z);
#else
  return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
#endif
}

// Rounds to the steps of a picture of 16 bits, since GPUs differ in how they would.
mediump vec3 dithered(mediump vec3 exact) {
#ifdef ROUGH
  return exact;
#else
  mediump float chance = lot_of_pixel();
  return exact + dither.xyx * (chance - fract(exact * vec3(31.0, 63.0, 31.0) + chance));
#endif
}

void main() {
  vec2 uv = place_by(to_canvas);
  mediump vec2 roots = textureLod(thicknesses, uv, 0.0).xy;
  mediump vec4 local = textureLod(patches, place_by(to_patch_tile), 0.0);
  mediump vec2 halves = roots * roots;  // Of the resting and the moving sand's thickness.
  mediump float grit = 0.0;
#ifdef MIXED
  // Each grain takes its stratum from a texel of its own choosing, so that a mixture shows no squares. On a phone a
  // pixel is as good as a grain.
#ifdef FINE
  float lot = 0.3 * textureLod(outlines, in_column(place_by(to_grain_tile) * tile_scale), 0.0).x;
#else
  float lot = lot_of_pixel();
#endif
  mediump vec2 stray = fract(lot * lot * vec2(37.0, 171.0));
  mediump vec2 astray = stray * 3.5 - 1.75;
  vec4 top = textureLod(heights, uv + astray * texel_size, 0.0);
#ifndef FINE
  grit = stray.y * ground_grit;
#endif
#else
  vec4 top = textureLod(heights, uv, 0.0);
#endif
#ifdef DIG
  stratum = int(top.z * 3.99);
  // Not the thickness, which would betray what lies under it.
  mediump float depth = top.x * 112.0;
#endif
  // Clumps stay put, so a cloud hides them. Thin sand gathers in them.
  mediump float lumpy = clumps * saturate(1.0 - 10.0 * halves.y);
  mediump vec3 lumps = local.xyz - 0.5;
#if !defined(DIG) || !defined(ROUGH)
  halves.x *= max(1.0 + 3.5 * lumpy * lumps.z, 0.2);
#endif
#ifndef DIG
  mediump float depth = halves.x * 14.0;
#endif
  Grains grains = grains_of(Sand(halves.x * (8.0 + halves.x * 220.0), roots.y * (1.7 + roots.y * 10.0),
                                 saturate((halves.x + 0.5 * halves.y) * 22.0 - 0.655), depth, local.w, top.zw));

#ifdef MIXED
  // A bank crumbles, and crests and the edges of shadows wander.
  mediump vec4 form = textureLod(shapes, uv + (3.0 * lumps.xy) * neighbour.xy, 0.0);
  mediump vec2 slope = unsqueeze(form.xy);
  lumpy = max(lumpy, min(2.0 * dot(slope, slope), 0.3));
#ifdef FINE
  // Holding the first all this while would spill a Mali-G57's registers.
  astray = clamp(9.0 * grains.tilt, -1.75, 1.75);
#endif
  int other = int(textureLod(heights, uv - astray * texel_size, 0.0).z * 3.99);
#else
  const int other = 0;
  mediump vec4 form = textureLod(shapes, uv, 0.0);
  mediump vec2 slope = unsqueeze(form.xy);
#endif
  lumps *= lumpy;
  mediump vec2 lights = lights_on(slope + 2.2 * lumps.xy + bump(uv) - grains.tilt);
  lights *= form.zw * (1.03 - stain * local.w + 1.1 * lumps.z);
  mediump vec3 albedo = mix(base_colour(uv, other) * grains.tint, impurity_colour, saturate(grains.impure));
  mediump vec3 lit = albedo * (light_colour * lights.x + sky_colour * lights.y) + light_colour * (grains.glint * form.z * 3.5);

  // Several grains share a pixel of fine dust, so it shows their mean instead of the one at its centre.
  mediump float bare = saturate(1.0 - 13.0 * (halves.x + halves.y));
  mediump float cover = mix(1.0 - bare * bare, grains.cover, single) * sand_opacity;
  mediump vec4 below = under_the_sand(grit);
#ifdef DIG
  mediump float shadow = max(1.0 - form.z, 0.8 * grains.shadow);
  mediump float shade = min(saturate(shadow * shadow_depth + 0.34 - 0.4 * form.w), 0.8);
#ifndef ROUGH
  // A shadow puts out the highlights that were baked.
  below.rgb = min(below.rgb, 1.0 - 0.3 * shadow);
#endif
#ifdef FINE
  below.rgb *= 1.0 - shadow_hue * shadow;
#endif
#else
  mediump float shade = min(saturate(1.3795 - 0.45 * form.z - 1.1 * form.w + 0.4 * grains.shadow), 0.8);
#endif
  mediump float through = (1.0 - shade * sand_opacity) * (1.0 - cover);
  // The thousandth keeps rounding from leaving a glint brighter than its alpha.
  colour = vec4(dithered(to_display(lit) * cover + below.rgb * through), 1.001 - (1.0 - below.a) * through);
}
