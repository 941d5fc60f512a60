int sliding(int difference, int room_there) { return min(share_of(difference, 13107), room_there >> 3); }

// Loose slopes relax to the angle of repose, and sand in flight evens out.
Cell slump(Cell own, ivec2 at) {
  Cell next = own;
  ivec2 offset = slump_offset;
  for (int side = 0; side < 4; ++side) {
    Cell other = cell_at(at + offset);
    offset = ivec2(-offset.y, offset.x);
    if (other.loose == 0) continue;
    int looser = max(own.loose, other.loose);
    int limit = looser == kHeld ? kMaxThickness : looser > kBrushedTicks ? fresh_slump_limit : slump_limit;
    next.resting += sliding(excess(other.resting - own.resting, limit), room(own)) -
                    sliding(excess(own.resting - other.resting, limit), room(other));
    if (own.moving == 0 || other.moving == 0) continue;
    next.moving += sliding(excess(other.moving, own.moving), room(own)) -
                   sliding(excess(own.moving, other.moving), room(other));
  }
  next.loose = own.loose == kHeld ? kBrushedTicks : own.loose - 1;
  return next;
}
