// The pick's tap. Its twin is sim/sand/tap.cpp.
struct InPiece {
  ivec2 middle;
  ivec2 offset;
  int inset;
  uint dice;
};

InPiece piece_at(ivec2 exact, int width, uint key) {
  ivec2 along = (exact.yx + (exact >> 2)) * 900 / width;
  ivec2 place = exact + (((ivec2(ripple(along.x, key), ripple(along.y, ~key)) - 128) * width) >> 10);
  ivec2 square = (place + width) / width;
  InPiece found = InPiece(ivec2(0), ivec2(0), 0, 0u);
  int nearest = 0x7FFFFFFF;
  int second = nearest;
  for (int i = 0; i < 9; ++i) {
    ivec2 own = square + ivec2(i % 3, i / 3) - 1;
    uint dice = mix32(uint(own.x) + row_key(own.y, key));
    ivec2 seed = (own - 1) * width + (((ivec2(uvec2(dice, dice >> 7) & 127u) * 3 + 64) * width) >> 9);
    ivec2 offset = place - seed;
    int away = offset.x * offset.x + offset.y * offset.y;
    second = min(second, max(away, nearest));
    if (away < nearest) found = InPiece(seed, offset, 0, dice);
    nearest = min(nearest, away);
  }
  found.inset = (second - nearest) / (2 * width);
  return found;
}

bool within(Tap tap, ivec2 place, int reach) {
  ivec2 away = (place - tap.centre) >> 2;
  return away.x * away.x + away.y * away.y < (reach >> 2) * (reach >> 2);
}

// Turns the top stratum loose in whole pieces, and chips out the cracks between them.
void strike(inout Cell cell, inout int packed_height, Ground ground, ivec2 at, Tap tap) {
  ivec2 exact = at * 16 + 8;
  if (!within(tap, exact, tap.reach)) return;
  InPiece piece = piece_at(exact, tap.piece_width, tap.key);
  int stratum = stratum_under(packed_height, ground);
  int broken = min(tap.depth, packed_height - max(ivec4(0, ground.bottoms)[stratum], ground.floor_height));

  int crack = excess(256, piece.inset * 2560 / tap.piece_width);
  ivec2 leaning = piece.offset * (ivec2(uvec2(piece.dice >> 14, piece.dice >> 21) & 127u) - 64);
  int tilt = clamp(40 + (leaning.x + leaning.y + 256 * tap.piece_width) / tap.piece_width - 256, 0, 96);
  bool breaks = within(tap, piece.middle, tap.radius);
  int chips = (broken * (breaks ? max(crack, tilt) : excess(crack, 128))) >> 8;
  packed_height -= breaks ? broken : chips;
  if (chips == 0) return;
  cell.resting -= chips;
  if (cell.resting == packed_height) cell.marks = marks_of(stratum_under(packed_height, ground), timer_in(cell.marks));
  if (wipe != 0) return;

  cell.moving += chips;
  int chance = noise31(at.x, row_key(at.y, salt));
  ivec2 outward = (clamp(exact - tap.centre, -tap.radius, tap.radius) + tap.radius) * 256 / tap.radius - 256;
  ivec2 thrown = ((outward + (ivec2(chance, chance >> 8) & 255) - 128) * tap.speed) >> 8;
  cell.velocity = carrying(clamp(thrown, -tap.speed, tap.speed), stratum);
}
