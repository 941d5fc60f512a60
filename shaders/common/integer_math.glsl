// The twin of sim/core/integer_math.hpp.
const int kQuarterTurn = 4096;

int quarter_sine(int angle) {
  int square = (angle * angle) >> 12;
  return (angle * (6433 - ((square * (2635 - ((square * 298) >> 12))) >> 12))) >> 12;
}

uint mix32(uint value) {
  value = (value ^ (value >> 16)) * 0x9E3779B1u;
  value = (value ^ (value >> 15)) * 0x85EBCA77u;
  return value ^ (value >> 16);
}

uint row_key(int y, uint salt) { return mix32(salt + uint(y)); }

int noise16(ivec2 at, uint salt) {
  uint value = (uint(at.x) * 0x9E37u + uint(at.y) * 0x7A4Du + salt) & 0xFFFFu;
  return int(((value ^ (value >> 7)) * 0xB5A3u) & 0xFFFFu);
}

int noise31(int place, uint key) { return int(mix32(uint(place) + key) >> 1); }

// value × share ÷ 65536, for values and shares below 65536.
int share_of(int value, int share) { return int((uint(value) * uint(share)) >> 16); }

int excess(int value, int over) { return max(value - over, 0); }

// A GPU's square root may be a little off, so the result is checked in integers.
int floor_sqrt(int value) {
  int root = int(sqrt(float(value)) + 0.5);
  return root * root > value ? root - 1 : root;
}
