#version 300 es
// The second half of a level of model 2's flow, back into the state. The last level also settles.
#include "sand/tick.glsl"
const int kAxis = 1;
#include "sand/hop.glsl"
#include "sand/flight.glsl"
#include "sand/excavation/ground.glsl"

// A wall of floor stops what heads into it.
int past_walls(int velocity, int resting, ivec2 at, ivec2 axis) {
  ivec2 ahead = at + axis * (velocity < 0 ? -digging.wall_reach : digging.wall_reach);
  int rise = on_canvas(ahead) ? int(texelFetch(terrain, ahead, 0).x) - resting : 0;
  return rise > digging.wall_rise + (abs(velocity) >> 3) * digging.wall_gain ? 0 : velocity;
}

// Drift: part of the moving sand lands, less the loss, and the rest slows down.
Cell settle(Cell cell, ivec2 at) {
  Ground ground = ground_at(at);
  int airborne = cell.moving;
  int stratum = stratum_in(cell.velocity);
  ivec2 velocity = ivec2(past_walls(cell.velocity.x, cell.resting, at, ivec2(1, 0)),
                         past_walls(cell.velocity.y, cell.resting, at, ivec2(0, 1)));
  int speed = speed_of(abs(velocity));
  int covered = min(speed, skip_speed) + landing_bias;
  int chance = noise16(at, salt + kSaltStep);
  cell.moving = speed < stop_speed || airborne < kLeastFlight ? 0 : dithered_share(airborne, still_flying(covered), chance);

  int kept = airborne - cell.moving;
  if (cell.resting - ground.floor_height >= loss_threshold)
    kept = dithered_share(kept, surviving_share, (chance * 0x6A5D) & 0xFFFF);
  cell.resting += kept;
  bool covers = lot_over_loose(cell.resting, packed_at(at), ground, (chance * 0x3B2F) & 0xFFFF) < kept;
  cell.marks = marks_of(covers ? stratum : stratum_in(cell.marks), max(timer_in(cell.marks), min(kept, landed_timer)));
  cell.velocity = carrying(sign(velocity) * ((abs(velocity) * digging.drag_keep[stratum]) >> 16), stratum);
  return cell;
}

#include "sand/down.glsl"
