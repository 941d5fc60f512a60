// One texel of the changing planes, packed as sim/sand/planes.hpp lays out.
const int kUnitThickness = 8192;
const int kMaxThickness = 65535;
const int kBrushedTicks = 18;
const int kLooseTicks = 24;
const int kHeld = 25;
const int kCalmed = 9;

struct Cell {
  int resting;
  int moving;
  ivec2 velocity;
  int marks;
};

Cell unpack(uvec4 texel) {
  ivec4 words = ivec4(texel);
  return Cell(words.x, words.y, ((words.zw >> 3) ^ 4096) - 4096, (words.z & 7) | ((words.w & 7) << 3));
}

uvec4 pack(Cell cell) {
  ivec2 velocity = cell.moving == 0 ? ivec2(0) : cell.velocity;
  return uvec4(cell.resting, cell.moving, ((velocity & 8191) << 3) | ivec2(cell.marks & 7, cell.marks >> 3));
}

int room(Cell cell) { return kMaxThickness - cell.resting - cell.moving; }
