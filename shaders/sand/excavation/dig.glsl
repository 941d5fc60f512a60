const int kBlowerDwell = 2730;

int triangle(ivec4 wave, int side, ivec2 at, int bend) {
  return abs(((wave.x * side + wave.y * at.x + wave.z * at.y + wave.w + bend + 32768) & 65535) - 32768);
}

// How deeply the bristles dig here, out of 256.
int furrowed(int side, ivec2 at, Contact brush) {
  int bend = triangle(brush.furrows[0], side, at, 0);
  int sum = 0;
  for (int i = 1; i < 4; ++i) sum += triangle(brush.furrows[i], side, at, i * bend) >> 8;
  return 256 + (((sum - 192) * bristles) >> 8);
}

int squared(int away) {
  int share = min(abs(away), 2047) << 5;
  return share_of(share, share);
}

// The lowest that this effort takes the packed ground. Each stratum that it meets may hold it up.
int dug_to(int top, Ground ground, int effort, int chance) {
  int lowest = 0;
  ivec4 bottoms = ivec4(0, ground.bottoms);
  for (int stratum = 3; stratum >= 0; --stratum) {
    if (top > bottoms[stratum]) lowest = max(lowest, top - dithered_share(effort, digging.cut[stratum], chance));
    top = min(top, bottoms[stratum]);
  }
  return lowest;
}

// Away from the blower's path.
ivec2 puffed(ivec2 away, int chance, Contact brush) {
  ivec2 outward = (away >> 1) * 3 + (ivec2(chance, chance >> 8) & 255) * 8 - 1020;
  ivec2 velocity = brush.velocity * outward.x + ivec2(-brush.velocity.y, brush.velocity.x) * outward.y;
  return clamp((velocity + 2048) >> 12, brush.thrown.xy, brush.thrown.zw);
}

// One sweep of a tool. Its effort goes to the loose sand, and what is left to the packed.
void dig(inout Cell cell, inout int packed_height, Ground ground, ivec2 at, Contact brush) {
  ivec2 place = in_sweep(at, brush);
  ivec2 away = clamp(ivec2(place.x - clamp(place.x, 0, brush.len), place.y) >> 3, -2048, 2048);
  int aside = squared(away.y);
  int half_chord = min(excess(65280, share_of(aside, 32768 + (share_of(aside, aside) >> 1))) >> 2, digging.blade);
  int swept = excess(min(place.x + half_chord, brush.len), max(place.x - half_chord, 0));
  if (blows != 0) swept += share_of(excess(65280, aside + squared(away.x)), kBlowerDwell);
  if (swept == 0) return;

  int chance = noise31(at.x, row_key(at.y, salt));
  int dither = (chance >> 16) * 2;
  int effort = (((swept * furrowed(away.y, at, brush)) >> 8) * brush.bite + (chance >> 16)) >> 15;
  int reach = ground.floor_height + share_of(ground.shelter, digging.bridging);
  int in_reach = ((chance >> 16) & 255) < brush.loose_grip ? excess(cell.resting, max(packed_height, reach)) : 0;
  int swept_up = min(in_reach, min(effort, digging.loose_share) * digging.loose_gain);
  int left = excess(effort, share_of(swept_up, digging.loose_share) + min(swept_up, 1));
  int lowest = max(dug_to(packed_height, ground, left, dither), min(packed_height, reach));
  int lifted = swept_up + packed_height - lowest;

  // What is lifted is of the stratum at some depth in the cut.
  int depth = share_of(lifted, (dither * 0x6A5D) & 0xFFFF);
  int top = stratum_in(cell.marks);
  int stratum = depth < swept_up ? top : stratum_under(packed_height - (depth - swept_up), ground);
  cell.resting -= lifted;
  packed_height = lowest;
  if (lifted > 0 && cell.resting == lowest) top = stratum_under(lowest, ground);
  cell.marks = marks_of(top, max(timer_in(cell.marks), lifted > 0 && wipe == 0 ? kWoken : 0));
  if (wipe != 0) return;
  cell.moving += lifted;

  bool wins = share_of(cell.moving, (dither * 0x3B2F) & 0xFFFF) < lifted;
  int flying = wins ? stratum : stratum_in(cell.velocity);
  bool gripped = ((chance >> 16) & 255) < brush.grip;
  if (blows != 0) {
    cell.velocity = puffed(away, chance, brush);
  } else if (gripped || wins) {
    cell.velocity = throw_velocity(away.y, chance, gripped ? 256 : brush.grip, brush);
  }
  cell.velocity = carrying(cell.velocity, flying);
}
