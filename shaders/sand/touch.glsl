const int kLeastThrow = 256;
const int kThrowSpread = 64;

int ripple(int place, uint key) {
  int left = noise31(place >> 8, key) >> 23;
  int right = noise31(place >> 8, key + 1u) >> 23;
  int between = place & 255;
  return left + (((right - left) * ((between * between * (768 - 2 * between)) >> 16)) >> 8);
}

int loosened(int along, int across, Contact brush) {
  ivec2 away = clamp(ivec2(along - clamp(along, 0, brush.len), across) >> 4, -4096, 4096);
  int closeness = max(brush.halo * brush.halo - away.x * away.x - away.y * away.y, 0);
  return min(((closeness >> 8) * brush.halo_gain) >> 16, kBrushedTicks);
}

ivec2 throw_velocity(int side, int chance, int effort, Contact brush) {
  int lean = 2 * side + (chance & 255) * 14 - 1785;
  int turn = (min(abs(lean), 4096) * theta) >> 12;
  int gain = ((kLeastThrow + ((((chance >> 8) & 255) * kThrowSpread) >> 8)) * effort) >> 8;
  int forward = (quarter_sine(kQuarterTurn - turn) * gain) >> 8;
  int turned = (quarter_sine(turn) * gain) >> 8;
  int sideways = lean < 0 ? -turned : turned;
  ivec2 push = brush.velocity + ((brush.flick * clamp(abs(side) - 1280, 0, 512) + 256) >> 9);
  ivec2 velocity = push * forward + ivec2(-push.y, push.x) * sideways;
  return clamp((velocity + 2048) >> 12, brush.thrown.xy, brush.thrown.zw);
}

// Lifts sand under one sweep of the brush, and sends it on its way.
Cell touch(Cell cell, ivec2 at, Contact brush) {
  ivec2 offset = at * 16 + 8 - brush.origin;
  int along = (offset.x * brush.axis.x + offset.y * brush.axis.y) >> brush.shift;
  int across = (offset.y * brush.axis.x - offset.x * brush.axis.y) >> brush.shift;
  if (wipe == 0) cell.loose = max(cell.loose, loosened(along, across, brush));

  int side = clamp(across >> 3, -2048, 2048);
  int half_chord = floor_sqrt(2048 * 2048 - side * side) * 8;
  int swept = min(along + half_chord, brush.len) - max(along - half_chord, 0);
  if (swept <= 0) return cell;

  int chance = noise31(at.x, row_key(at.y, salt));
  int bristle = ripple(side + 2048, brush.bristle_key) + ripple(side * 3 + 16384, brush.bristle_key) - 255;
  int combed = (swept * (256 + ((bristle * bristles) >> 9))) >> 8;
  int lifted = min((combed * brush.bite + (chance >> 16)) >> 15, cell.resting);
  cell.resting -= lifted;
  if (wipe != 0) return cell;
  cell.moving += lifted;

  bool gripped = ((chance >> 16) & 255) < brush.grip;
  bool lifted_wins = (((chance >> 24) * cell.moving) >> 7) < lifted;
  if (gripped || lifted_wins) cell.velocity = throw_velocity(side, chance, gripped ? 256 : brush.grip, brush);
  if (gripped) cell.loose = kHeld;
  return cell;
}
