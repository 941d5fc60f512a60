// Lattices that lie at an angle, and yet repeat with a square tile. The tile's top edge spans a whole number of
// cells each way, its `turn`.

vec2 tiling_turn(float cells, vec2 heading) { return round(cells * heading); }

// The same for a cell and for its copies in the tiles around.
ivec2 tiling_name(ivec2 cell, vec2 turn) {
  ivec2 whole = ivec2(turn);
  int cells = whole.x * whole.x + whole.y * whole.y;
  return (ivec2(whole.x * cell.x + whole.y * cell.y, whole.x * cell.y - whole.y * cell.x) + 4 * cells) % cells;
}

// As sloped_noise(), on a tile whose side is `period`.
vec3 tiling_noise(vec2 at, float period, float spacing, float angle, uint salt) {
  vec2 turn = tiling_turn(period / spacing, vec2(cos(angle), sin(angle)));
  mat2 to_lattice = turning(turn) / period;
  at = to_lattice * at;
  ivec2 cell = ivec2(floor(at));
  vec4 corners;
  for (int i = 0; i < 4; ++i) corners[i] = white_noise(tiling_name(cell + ivec2(i >> 1, i & 1), turn), salt);
  return between_corners(corners.xy, corners.zw, fract(at), to_lattice);
}
