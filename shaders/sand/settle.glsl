const int kLightLoad = 192;

// Drift: part of the moving sand lands, less the loss, and the rest slows down.
Cell settle(Cell cell, ivec2 at) {
  int airborne = cell.moving;
  ivec2 size = abs(cell.velocity);
  int speed = speed_of(size);
  int grounded = speed - share_of(excess(speed, skip_speed), 49152);
  int covered = cell.marks == kHeld ? share_of(grounded, 21845) : grounded + landing_bias;
  int safe = cell.marks == kHeld ? min(airborne, kLightLoad) : 0;
  int chance = noise16(at, salt + kSaltStep);
  cell.moving = speed < stop_speed ? 0 : safe + dithered_share(airborne - safe, still_flying(covered), chance);

  int kept = airborne - cell.moving;
  if (cell.resting >= loss_threshold) kept = dithered_share(kept, surviving_share, (chance * 0x6A5D) & 0xFFFF);
  cell.resting += kept;
  cell.velocity = sign(cell.velocity) * ((size * drag_keep) >> 16);
  cell.marks = max(cell.marks, min(kept >> 1, kLooseTicks));
  return cell;
}
