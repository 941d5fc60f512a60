// What both models make of a sweep.
const int kLeastThrow = 256;

int ripple(int place, uint key) {
  int left = noise31(place >> 8, key) >> 23;
  int right = noise31(place >> 8, key + 1u) >> 23;
  int between = place & 255;
  return left + (((right - left) * ((between * between * (768 - 2 * between)) >> 16)) >> 8);
}

// Along it and across it.
ivec2 in_sweep(ivec2 at, Contact brush) {
  ivec2 offset = at * 16 + 8 - brush.origin;
  return (offset.x * ivec2(brush.axis.x, -brush.axis.y) + offset.y * brush.axis.yx) >> brush.shift;
}

ivec2 throw_velocity(int side, int chance, int effort, Contact brush) {
  int lean = 2 * side + (chance & 255) * 14 - 1785;
  int turn = (min(abs(lean), 4096) * theta) >> 12;
  int gain = ((kLeastThrow + ((((chance >> 8) & 255) * brush.throw_spread) >> 8)) * effort) >> 8;
  int forward = (quarter_sine(kQuarterTurn - turn) * gain) >> 8;
  int turned = (quarter_sine(turn) * gain) >> 8;
  int sideways = lean < 0 ? -turned : turned;
  ivec2 push = brush.velocity + ((brush.flick * clamp(abs(side) - 1280, 0, 512) + 256) >> 9);
  ivec2 velocity = push * forward + ivec2(-push.y, push.x) * sideways;
  return clamp((velocity + 2048) >> 12, brush.thrown.xy, brush.thrown.zw);
}
