#version 300 es
// Drift: part of the moving sand lands, less the loss, and the rest slows down.
#include "sand/tick.glsl"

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

Cell settle(Cell cell, ivec2 at) {
  int airborne = spills(cell, at) ? 0 : cell.moving;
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

void main() {
  ivec2 at = ivec2(gl_FragCoord.xy);
  Cell cell = unpack(texelFetch(state, at, 0));
  if (job != 0 && cell.moving != 0) cell = settle(cell, at);
  if (clear_share != 0) {
    cell.resting = share_of(cell.resting, 65536 - clear_share);
    cell.moving = share_of(cell.moving, 65536 - clear_share);
  }
  result = pack(cell);
}
