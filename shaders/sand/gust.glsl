// Lifts more of the sand the deeper it lies in the gust, and thins what flies. False if it is not here yet.
bool blow(inout Cell cell, ivec2 at, int floor_height) {
  ivec2 spans = (at * gust.scale) >> 8;
  int streak = ripple(spans.y * 3, gust.key + 64u);
  int lag = (spans.y >> 2) + 2 * ripple(spans.y >> 1, gust.key) + streak;
  int depth = clamp((gust.front - spans.x - lag) >> 2, 0, 256);
  if (depth == 0) return false;

  int chance = noise31(at.x, row_key(at.y, ~salt));
  int lifted = ((cell.resting - floor_height) * depth + (chance & 255)) >> 8;
  cell.resting -= lifted;
  cell.moving = ((cell.moving + lifted) * min(2 * (256 - depth), gust.speed == 0 ? 0 : 208)) >> 8;
  int eddy = ripple((spans.x >> 1) + spans.y, gust.key + 256u);
  ivec2 heading = ivec2(256 - (streak >> 2) - ((chance >> 8) & 63), (eddy >> 1) + ((chance >> 16) & 63) - 64);
  cell.velocity = (heading * gust.speed) >> 8;
  return true;
}
