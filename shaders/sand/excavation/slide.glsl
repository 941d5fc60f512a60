int slides(Cell from, int loose, Cell to) {
  int timer = max(timer_in(from.marks), timer_in(to.marks));
  int limit = (timer > kWoken ? fresh_slide_limits : slide_limits)[stratum_in(from.marks)];
  return timer == 0 ? 0 : min(share_of(excess(from.resting - to.resting, limit), 21845), min(loose >> 1, room(to) >> 2));
}

// Sand in flight evens out, so that it lands without lumps.
int evens(Cell from, Cell to) {
  return to.moving == 0 ? 0 : min(share_of(excess(from.moving, to.moving), 21845), room(to) >> 2);
}

// Loose sand slides where the whole surface is too steep for it, and wakes what it meets.
Cell slide(Cell own, int packed_height, Ground ground, ivec2 at) {
  Cell next = own;
  int timer = excess(timer_in(own.marks), timers_run);
  ivec2 arrived = ivec2(0);
  ivec2 senders = ivec2(0);
  for (int side = 0; side < 2; ++side) {
    ivec2 there = side == 0 ? at + slump_offset : at - slump_offset;
    if (!on_canvas(there)) continue;
    Cell other = unpack(texelFetch(state, there, 0));
    int gained = slides(other, other.resting - packed_at(there), own) - slides(own, own.resting - packed_height, other);
    next.resting += gained;
    next.moving += evens(other, own) - evens(own, other);
    if (gained != 0) timer = max(timer, timer_in(other.marks) - kWakingCost);
    arrived[side] = max(gained, 0);
    senders[side] = stratum_in(other.marks);
  }

  int stratum = stratum_in(own.marks);
  if (next.resting < min(own.resting, packed_height + kFilm) && packed_height > ground.floor_height)
    stratum = stratum_under(packed_height, ground);
  int lot = lot_over_loose(next.resting, packed_height, ground, noise16(at, salt - kSaltStep));
  if (lot < arrived.x + arrived.y) stratum = lot < arrived.x ? senders.x : senders.y;
  next.marks = marks_of(stratum, timer);
  return next;
}

// Near an open edge, half goes of the loose sand that stands above a slope which ends there. Fresh sand evens out first.
int slides_off(Cell cell, int packed_height, ivec2 at) {
  int away = smallest(min(at, canvas - 1 - at));
  int timer = timer_in(cell.marks);
  if (open_edges == 0 || away >= digging.edge_reach || timer == 0 || timer > kWoken) return 0;
  return excess(cell.resting - packed_height, (away + 1) * digging.edge_step[stratum_in(cell.marks)]) >> 1;
}
