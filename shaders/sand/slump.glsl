// What slides in, less what slides out. Each neighbour stands `rise` higher, `steepness` of it too steeply.
int sliding(ivec4 rise, ivec4 steepness, int room_here, ivec4 room_there) {
  int sum = 0;
  for (int side = 0; side < 4; ++side) {
    bool inward = rise[side] > 0;
    int amount = min(share_of(steepness[side], 13107), (inward ? room_here : room_there[side]) >> 3);
    sum += inward ? amount : -amount;
  }
  return sum;
}

// Loose slopes relax to the angle of repose, and sand in flight evens out.
Cell slump(Cell own, ivec2 at) {
  ivec4 resting, moving, loose;
  vec2 offset = vec2(slump_offset);
  for (int side = 0; side < 4; ++side) {
    Cell other = unpack(texel_at(offset * texel_size));
    resting[side] = other.resting;
    moving[side] = other.moving;
    loose[side] = other.marks;
    offset = vec2(-offset.y, offset.x);
  }
  if (smallest(min(at, canvas - 1 - at)) < max(slump_offset.x, slump_offset.y)) {
    ivec2 turned = slump_offset;
    for (int side = 0; side < 4; ++side) {
      if (any(greaterThanEqual(uvec2(at + turned), uvec2(canvas)))) loose[side] = 0;
      turned = ivec2(-turned.y, turned.x);
    }
  }

  Cell next = own;
  ivec4 steepness;
  // The brush holds back the walls of its trench.
  if (own.marks != kHeld) {
    ivec4 rise = resting - own.resting;
    int own_limit = own.marks > kBrushedTicks ? fresh_slump_limit : slump_limit;
    for (int side = 0; side < 4; ++side) {
      int limit = loose[side] > kBrushedTicks ? fresh_slump_limit : own_limit;
      steepness[side] = loose[side] != 0 && loose[side] != kHeld ? excess(abs(rise[side]), limit) : 0;
    }
    if ((steepness.x | steepness.y | steepness.z | steepness.w) != 0) {
      next.resting += sliding(rise, steepness, room(own), kMaxThickness - resting - moving);
    }
  }
  if (own.moving != 0) {
    ivec4 rise = moving - own.moving;
    for (int side = 0; side < 4; ++side) steepness[side] = min(loose[side], moving[side]) != 0 ? abs(rise[side]) : 0;
    next.moving += sliding(rise, steepness, room(own), kMaxThickness - resting - moving);
  }
  next.marks = own.marks == kHeld ? kBrushedTicks : own.marks - 1;
  return next;
}
