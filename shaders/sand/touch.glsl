int loosened(int along, int across, Contact brush) {
  ivec2 away = clamp(ivec2(along - clamp(along, 0, brush.len), across) >> 4, -4096, 4096);
  int closeness = max(brush.halo * brush.halo - away.x * away.x - away.y * away.y, 0);
  return min(((closeness >> 8) * brush.halo_gain) >> 16, kBrushedTicks);
}

// Lifts sand under one sweep of the brush, and sends it on its way.
Cell touch(Cell cell, ivec2 at, Contact brush) {
  ivec2 place = in_sweep(at, brush);
  int along = place.x;
  int across = place.y;
  if (wipe == 0) cell.marks = max(cell.marks, loosened(along, across, brush));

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
  if (gripped) cell.marks = kHeld;
  return cell;
}
