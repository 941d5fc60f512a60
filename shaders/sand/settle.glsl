const int kLightLoad = 192;

int dithered_share(int value, int share, int chance) { return int((uint(value) * uint(share) + uint(chance)) >> 16); }

int speed_of(ivec2 size) {
  int larger = max(size.x, size.y);
  return max(larger, larger - (larger >> 3) + (min(size.x, size.y) >> 1));
}

// exp(-distance ÷ 2σ²), as (1 - x ÷ 4)⁴.
int still_flying(int covered) {
  int root = 65535 - int((uint(min(covered, landing_reach)) * uint(landing_rate)) >> 16);
  int squared = share_of(root, root);
  return share_of(squared, squared);
}

// Hops run from long to short and stop at the border, so sand on its way out ends on the last texel.
bool spills(Cell cell, ivec2 at) {
  bvec2 outward = greaterThanEqual(uvec2(at + clamp(cell.velocity, -1, 1)), uvec2(canvas));
  return open_edges != 0 && any(outward);
}

// Drift: part of the moving sand lands, less the loss, and the rest slows down.
Cell settle(Cell cell, ivec2 at) {
  int airborne = cell.moving;
  ivec2 size = abs(cell.velocity);
  int speed = speed_of(size);
  int grounded = speed - share_of(excess(speed, skip_speed), 49152);
  int covered = cell.loose == kHeld ? share_of(grounded, 21845) : grounded + landing_bias;
  int safe = cell.loose == kHeld ? min(airborne, kLightLoad) : 0;
  int chance = noise16(at, salt + kSaltStep);
  cell.moving = speed < stop_speed ? 0 : safe + dithered_share(airborne - safe, still_flying(covered), chance);

  int kept = airborne - cell.moving;
  if (cell.resting >= loss_threshold) kept = dithered_share(kept, surviving_share, (chance * 0x6A5D) & 0xFFFF);
  cell.resting += kept;
  cell.velocity = sign(cell.velocity) * ((size * drag_keep) >> 16);
  cell.loose = max(cell.loose, min(kept >> 1, kLooseTicks));
  return cell;
}
