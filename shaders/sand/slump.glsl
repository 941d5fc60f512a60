// What slides in, or out if negative, where the neighbour stands `rise` higher.
int sliding(int rise, int limit, int room_here, int room_there) {
  int amount = share_of(excess(abs(rise), limit), 13107);
  return rise > 0 ? min(amount, room_here >> 3) : -min(amount, room_there >> 3);
}

// Loose slopes relax to the angle of repose, and sand in flight evens out.
Cell slump(Cell own, ivec2 at) {
  Cell others[4];
  ivec2 offset = slump_offset;
  for (int side = 0; side < 4; ++side) {
    // Beyond the canvas a texel meets itself, so nothing slides.
    bool on_canvas = all(lessThan(uvec2(at + offset), uvec2(canvas)));
    others[side] = unpack(texelFetch(state, on_canvas ? at + offset : at, 0));
    offset = ivec2(-offset.y, offset.x);
  }

  Cell next = own;
  for (int side = 0; side < 4; ++side) {
    Cell other = others[side];
    int looser = max(own.loose, other.loose);
    int limit = looser > kBrushedTicks ? fresh_slump_limit : slump_limit;
    int slid = sliding(other.resting - own.resting, limit, room(own), room(other));
    if (other.loose != 0 && looser != kHeld) next.resting += slid;
  }
  if (own.moving != 0) {
    for (int side = 0; side < 4; ++side) {
      Cell other = others[side];
      int slid = sliding(other.moving - own.moving, 0, room(own), room(other));
      if (other.loose != 0 && other.moving != 0) next.moving += slid;
    }
  }
  next.loose = own.loose == kHeld ? kBrushedTicks : own.loose - 1;
  return next;
}
