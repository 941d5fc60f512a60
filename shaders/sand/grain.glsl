// Sand is drawn as a few sheets of single grains, each a jittered lattice at its own angle.

// The sheets, from the finest: their grains in one `grain_size`, and their headings.
const float kSheetFineness[3] = float[3](1.25, 1.0, 0.77);
const vec2 kSheetHeadings[3] = vec2[3](vec2(0.934, 0.357), vec2(0.602, 0.799), vec2(0.191, 0.982));
const float kGapTone = -0.45;

// What one pixel sees of the grain in its cell of a sheet.
struct Grain {
  vec4 kind;  // Lighter or darker, warmer or cooler, impure, glinting.
  vec2 tilt;
  float cover;
  float shadow;  // Cast on the ground.
  float rarity;  // It is there once this share of the sheet's cells hold a grain.
};

// How many of an edge's widths fit in a grain, when pixels are `width` wide.
float sharpness_at(float width) { return clamp(grain_size / width, 1.7, 12.0); }

// Lattices about as fine as the pixels would weave a moire, unless each pixel samples them off centre. In pixels.
vec2 jitter_at(ivec2 at, float width) {
  return (bytes_of(hash_of(at, 5u)).xy - 0.5) * clamp(3.0 * (1.3 - grain_size / width), 0.0, 1.0);
}

// `place` is the cell's hash, and `within` runs from 0 to 1 across it. The cell swaps its grain for another as
// `depth` changes, so digging turns up new sand. `impure` is the share of grains that are.
Grain grain_in(uint place, vec2 within, vec2 heading, float depth, float impure, float sharpness) {
  vec4 form = bytes_of(place);
  uint grain = (place + uint(int(depth + form.x)) * 0x632BE5ABu) * 0x2C1B3C6Du;
  vec4 dice = bytes_of(grain ^ (grain >> 15));

  float radius = 0.3 + 0.17 * form.z;
  vec2 axis = form.xy - 0.5;
  vec2 offset = (within - 0.5 - axis * (1.0 - 2.0 * radius)) * turning(heading);
  // Stretching along a random axis makes the grain a chip rather than a bead.
  offset += axis.yx * (dot(offset, axis.yx) * 1.6);
  // Near the outline this is the distance from it, without a square root.
  float inside = (radius * radius - dot(offset, offset)) * 1.3;

  bool quartz = dice.z > 0.955;
  vec4 kind = vec4(quartz ? 1.3 : dice.x - 0.5, quartz ? -1.6 : dice.y - 0.5,
                   dice.z < impure ? 0.45 + 0.55 * dice.y : 0.0,
                   dice.w > 1.0 - 0.022 * glitter ? dice.x * dice.x * dice.x : 0.0);
  return Grain(kind, (dice.wy - 0.5) * 0.45 + offset * min(0.2 + 0.12 * sharpness, 0.9),
               clamp(inside * sharpness + 0.5, 0.0, 1.0), clamp(inside - 0.8 * dot(offset, light.xy) + 0.3, 0.0, 1.0), form.w);
}

// These two give what a pixel shows of them.
vec3 tint_of(vec4 kind) { return max(1.0 + single * grain_contrast * (0.85 * kind.x + kind.y * vec3(0.08, -0.08, -0.45)), 0.0); }
vec2 shown_tilt(vec2 tilt) { return tilt * (single * (0.3 + 1.4 * grain_contrast)); }
