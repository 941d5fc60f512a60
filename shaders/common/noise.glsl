uint hash_of(ivec2 cell, uint salt) { return mix32(uint(cell.x) * 0x8DA6B343u + uint(cell.y) * 0xD8163841u + salt); }

// Four numbers from 0 to 1.
vec4 bytes_of(uint hash) {
  return vec4(ivec4(uvec4(hash, hash >> 8, hash >> 16, hash >> 24) & 255u)) * (1.0 / 255.0);
}

float white_noise(ivec2 cell, uint salt) { return float(int(hash_of(cell, salt) >> 16)) * (1.0 / 65535.0); }

// Between the values at a cell's `left` and `right` corners: the slope, then the height from -0.5 to 0.5.
vec3 between_corners(vec2 left, vec2 right, vec2 within, mat2 to_lattice) {
  vec2 blend = within * within * (3.0 - 2.0 * within);
  vec2 across = right - left;
  vec2 rows = left + across * blend.x;
  vec2 slope = vec2(mix(across.x, across.y, blend.y), rows.y - rows.x) * 6.0 * within * (1.0 - within);
  return vec3(slope * to_lattice, mix(rows.x, rows.y, blend.y) - 0.5);
}

// Smooth noise on the lattice that `to_lattice` leads to.
vec3 sloped_noise(vec2 at, mat2 to_lattice, uint salt) {
  at = to_lattice * at;
  ivec2 cell = ivec2(floor(at));
  return between_corners(vec2(white_noise(cell, salt), white_noise(cell + ivec2(0, 1), salt)),
                         vec2(white_noise(cell + ivec2(1, 0), salt), white_noise(cell + 1, salt)), fract(at), to_lattice);
}

// Turns by the angle of `turn`, and scales by its length.
mat2 turning(vec2 turn) { return mat2(turn.x, turn.y, -turn.y, turn.x); }

// A lattice with points `spacing` apart. Giving each octave its own angle hides the rows.
mat2 lattice_of(float spacing, float angle) { return turning(vec2(cos(angle), sin(angle))) / spacing; }
