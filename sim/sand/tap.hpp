#pragma once

#include "sim/sand/changing_planes.hpp"
#include "sim/sand/contact.hpp"

// The pick's tap. It is rare, so the reference and the CPU share this plain form. Its twin is
// shaders/sand/excavation/tap.glsl.
namespace sandsweep::sand {

// Where a texel lies among the pieces that the ground breaks into. Lengths are in 1/16 texel.
struct InPiece {
  Point middle;   // Of its piece.
  Point offset;   // From there.
  int inset = 0;  // From the piece's outline.
  uint32_t dice = 0;
};

// The pieces are fixed: the cells around points that are scattered, one to each square of a lattice.
class Pieces {
 public:
  explicit Pieces(const Tap& tap) : width_(tap.piece_width), key_(tap.key) {}

  // Quickest for texels in turn.
  InPiece at(Point texel);

 private:
  struct Seed {
    Point at;
    uint32_t dice = 0;
  };

  int width_;
  uint32_t key_;
  Point square_{INT32_MIN, 0};
  std::array<Seed, 9> around_{};
};

// Turns the top stratum loose in whole pieces, and chips out the cracks between them. Returns what `wipe`
// loses.
int strike(PlaneValues& texel, Point at, const InPiece& piece, const Tap& tap, const Terrain& terrain,
           bool wipe, uint32_t salt);

}  // namespace sandsweep::sand
