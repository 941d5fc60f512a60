// Looks the grains up in the tile that grain_tile.frag bakes: once where they lie, and once where they fly.
uniform sampler2D faces;

Grains grains_of(Sand sand) {
  // Each depth and patch takes its own part of the tile, so digging turns up new sand and no repeat shows.
#ifdef DIG
  highp vec2 place = place_by(to_grain_tile) * tile_scale;
  highp float part = floor((sand.depth + 2.5 * sand.gathering) * shuffle);
  highp vec2 still = in_column(place + part * vec2(49.0, 29.0) / 64.0);
  highp vec2 carried = in_column(place - sand.slid * (255.0 / 64.0));
#else
  highp vec2 place = place_by(to_grain_tile);
  highp float part = floor((sand.depth + 2.5 * sand.gathering) * shuffle);
  highp vec2 still = place + part * (vec2(97.0, 59.0) / tile_side);
  highp vec2 carried = place - sand.slid * (255.0 / tile_side);
#endif
  // The tile's grains hide each other, so it takes more of them to cover as much.
  mediump vec2 density = vec2(sand.density, sand.flying) * vec2(1.2, 0.65);
#ifdef ROUGH
  // A thick cloud takes the place of what lies under it.
  highp vec2 seen = sand.flying > 0.4 ? carried : still;
  mediump vec4 outline = textureLod(outlines, seen, 0.0);
  mediump float cover = max(density.x + density.y > outline.x ? outline.y : 0.0, sand.bed);
  mediump float glint = outline.w;
  mediump float shadow = 0.0;
#elif defined(DIG)
  // Its flying grains are drawn apart, so one sheet is enough.
  highp vec2 seen = sand.flying > 0.3 ? carried : still;
  mediump vec4 outline = textureLod(outlines, seen, 0.0);
  mediump vec2 there = clamp((density.x + density.y - outline.xz) * vec2(30.0, 8.0), 0.0, 1.0);
  mediump float cover = mix(there.x * saturate((outline.y - 0.5) * edge_gain + 0.5), 1.0, sand.bed);
  mediump float glint = outline.w;
  mediump float shadow = there.y * single;
#else
  mediump vec4 lying = textureLod(outlines, still, 0.0);
  mediump vec4 flying = textureLod(outlines, carried, 0.0);
  mediump vec2 covers = clamp((density - vec2(lying.x, flying.x)) * 30.0, 0.0, 1.0) *
                        clamp((vec2(lying.y, flying.y) - 0.5) * edge_gain + 0.5, 0.0, 1.0);
  mediump float cover = mix(max(covers.x, covers.y), 1.0, sand.bed);
  bool flies = covers.y > 0.25;
  highp vec2 seen = flies ? carried : still;
  mediump float glint = flies ? flying.w : lying.w;
  mediump vec2 shadows = density - vec2(lying.z, flying.z);
  mediump float shadow = saturate(8.0 * max(shadows.x, shadows.y)) * single;
#endif
  mediump vec4 face = textureLod(faces, seen, 0.0);
  mediump vec2 tilt = 4.0 * face.zw - 2.0;
  mediump vec3 tint = vec3(2.0 * face.x);
#ifndef DIG
  tint.b += blue_tilt * tilt.y;
#endif
  return Grains(tint, face.y * (0.65 + sand.gathering), glint, tilt, cover, shadow);
}
