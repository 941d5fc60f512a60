// Works out each grain for each pixel, so that it is sharp at any size.
#include "common/noise.glsl"
#include "sand/grain.glsl"

// Premultiplied by `cover`.
struct Sheets {
  vec4 kind;
  vec2 tilt;
  float cover;
  float shadow;
};

// Lays one sheet over `below`. `at` is in grains, and `density` is the share of the sheet's cells that hold one.
Sheets add_sheet(Sheets below, vec2 at, vec2 heading, uint salt, float density, float depth, float impure,
                 float sharpness) {
  vec2 lattice = turning(heading) * at;
  Grain grain = grain_in(hash_of(ivec2(floor(lattice)), salt), fract(lattice), heading, depth, impure, sharpness);
  float present = clamp((density - grain.rarity) * 30.0, 0.0, 1.0);
  float cover = present * grain.cover;
  return Sheets(mix(below.kind, grain.kind, cover), mix(below.tilt, grain.tilt, cover), mix(below.cover, 1.0, cover),
                max(below.shadow, present * grain.shadow));
}

Grains grains_of(Sand sand) {
  if (sand.density + sand.flying == 0.0) return Grains(vec3(1.0), 0.0, 0.0, vec2(0.0), 0.0, 0.0);
  float sharpness = sharpness_at(pixel);
  float impure = impurities * (0.03 + 0.33 * sand.gathering);
  vec2 jitter = jitter_at(ivec2(gl_FragCoord.xy - origin), pixel);
  vec2 still = (place_by(to_canvas) * extent + jitter * pixel) / grain_size;
#ifdef DIG
  vec2 carried = still - sand.slid * (255.0 / 64.0 * tile_side * tile_texel / grain_size);
#else
  vec2 carried = still - sand.slid * (255.0 * tile_texel / grain_size);
#endif

  Sheets grains = Sheets(vec4(kGapTone * sand.bed, 0.0, 0.0, 0.0), vec2(0.0), sand.bed, 0.0);
  for (int i = 0; i < 2; ++i) {
    grains = add_sheet(grains, still * kSheetFineness[i], kSheetHeadings[i], uint(i + 1), sand.density, sand.depth, impure,
                       sharpness / kSheetFineness[i]);
  }
  // The coarsest grains join a cloud that passes over them, which saves a sheet.
  bool joins = sand.flying > 0.17;
  grains = add_sheet(grains, (joins ? carried : still) * kSheetFineness[2], kSheetHeadings[2], 3u,
                     0.6 * (joins ? sand.flying : min(sand.density, 1.0)), joins ? 0.0 : sand.depth, impure,
                     sharpness / kSheetFineness[2]);
  if (sand.flying > 0.0)
    grains = add_sheet(grains, carried * 1.05, vec2(0.857, 0.515), 4u, sand.flying * 0.8, 0.0, impure, sharpness);
  float share = 1.0 / max(grains.cover, 1e-4);
  vec4 kind = grains.kind * share;
  return Grains(tint_of(kind), single * kind.z, single * kind.w, shown_tilt(grains.tilt * share), grains.cover,
                single * grains.shadow);
}
