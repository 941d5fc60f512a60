#version 300 es
// Three sheets of grains, baked into a tile. The grains that come first as sand thickens lie on top, so that thin
// sand can be had by leaving the others out, and shows whole grains.
#include "sand/scene.glsl"
#include "common/noise.glsl"
#include "common/tiling.glsl"
#include "sand/grain.glsl"

layout(location = 0) out vec4 outline;  // The top grain's rarity and cover, the rarity of a shadow, and glint.
layout(location = 1) out vec4 face;     // Half its brightness, its impurity, and its tilt from -2 to 2.

const float kUnseen = 0.01;  // A thinner film than this shows no grain.

Grain on_sheet(int sheet, vec2 place) {
  // Far under a texel, grains are white noise however small they are.
  float cells = tile_side * min(tile_texel / grain_size, 4.0) * kSheetFineness[sheet];
  vec2 turn = tiling_turn(cells, kSheetHeadings[sheet]);
  vec2 lattice = turning(turn) * place;
  uint name = hash_of(tiling_name(ivec2(floor(lattice)), turn), uint(sheet + 1));
  Grain grain = grain_in(name, fract(lattice), kSheetHeadings[sheet], 0.0, 0.15 * impurities,
                         sharpness_at(tile_texel) / kSheetFineness[sheet]);
  // Coarse grains are fewer.
  if (sheet == 2) grain.rarity /= 0.6;
  if (grain.rarity > 1.0) grain.cover = grain.shadow = 0.0;
  return grain;
}

void rarer_first(inout Grain a, inout Grain b) {
  if (a.rarity >= b.rarity) return;
  Grain held = a;
  a = b;
  b = held;
}

void main() {
#ifdef DIG
  stratum = int(gl_FragCoord.y / tile_side);
#endif
  vec2 place = (gl_FragCoord.xy + jitter_at(ivec2(gl_FragCoord.xy), tile_texel)) / tile_side - vec2(0, stratum);
  Grain grains[3] = Grain[3](on_sheet(0, place), on_sheet(1, place), on_sheet(2, place));
  rarer_first(grains[0], grains[1]);
  rarer_first(grains[1], grains[2]);
  rarer_first(grains[0], grains[1]);

  vec4 kind = vec4(kGapTone, 0.0, 0.0, 0.0);
  vec2 tilt = vec2(0.0);
  outline = vec4(1.0, 0.0, 1.0, 0.0);
  for (int i = 0; i < 3; ++i) {
    Grain grain = grains[i];
    kind = mix(kind, grain.kind, grain.cover);
    tilt = mix(tilt, grain.tilt, grain.cover);
    if (grain.cover > 0.2 * outline.y) outline.xy = vec2(grain.rarity + kUnseen, grain.cover);
    if (grain.shadow > 0.1) outline.z = min(outline.z, grain.rarity + kUnseen + 0.25 * (1.0 - grain.shadow));
  }
  // The tile has no room for a grain's hue, so quartz is whitened by a faint glint.
  outline.w = single * (kind.w + 0.03 * grain_contrast * max(-kind.y - 0.4, 0.0));
  face = vec4(0.5 * tint_of(vec4(kind.x, 0.0, 0.0, 0.0)).x, single * kind.z, 0.25 * shown_tilt(tilt) + 0.5);
}
