#include "sim/sand/tap.hpp"

#include <cstdlib>

#include "sim/core/integer_noise.hpp"

namespace sandsweep::sand {

InPiece Pieces::at(Point texel) {
  // Bending the lattice keeps the cracks from running straight. The bias keeps the squares' numbers positive.
  const Point exact{texel.x * 16 + 8, texel.y * 16 + 8};
  const auto bend = [&](int place, uint32_t key) {
    return (ripple(place * 900 / width_, key) - 128) * width_ >> 10;
  };
  const Point place{exact.x + bend(exact.y + exact.x / 4, key_),
                    exact.y + bend(exact.x + exact.y / 4, ~key_)};
  const Point square{(place.x + width_) / width_, (place.y + width_) / width_};
  if (square != square_) {
    square_ = square;
    for (int i = 0; i < 9; ++i) {
      const Point own{square.x + i % 3 - 1, square.y + i / 3 - 1};
      const uint32_t dice = mix32(static_cast<uint32_t>(own.x) + row_key(own.y, key_));
      const auto within = [&](int shift) {
        return (static_cast<int>(dice >> shift & 127) * 3 + 64) * width_ >> 9;
      };
      around_[static_cast<size_t>(i)] = {{(own.x - 1) * width_ + within(0), (own.y - 1) * width_ + within(7)},
                                         dice};
    }
  }
  InPiece found;
  int nearest = INT32_MAX;
  int second = INT32_MAX;
  for (const Seed& seed : around_) {
    const Point offset{place.x - seed.at.x, place.y - seed.at.y};
    const int distance = offset.x * offset.x + offset.y * offset.y;
    second = std::min(second, std::max(distance, nearest));
    if (distance >= nearest) continue;
    nearest = distance;
    found = {seed.at, offset, 0, seed.dice};
  }
  found.inset = (second - nearest) / (2 * width_);
  return found;
}

int strike(PlaneValues& texel, Point at, const InPiece& piece, const Tap& tap, const Terrain& terrain,
           bool wipe, uint32_t salt) {
  using enum Plane;
  if (!tap.reaches(at)) return 0;
  const int stratum = terrain.stratum_under(texel[kPacked], at.x, at.y);
  const int bottom = stratum == 0 ? 0 : terrain.bottom(static_cast<size_t>(stratum), at.x, at.y);
  const int broken =
      texel[kPacked] - std::max({texel[kPacked] - tap.depth, bottom, terrain.floor(at.x, at.y)});

  // Shares are out of 256. Each piece tilts its own way, and hairlines run on between those that hold.
  const int crack = std::max(256 - piece.inset * 2560 / tap.piece_width, 0);
  const auto lean = [&](int shift) { return static_cast<int>(piece.dice >> shift & 127) - 64; };
  const int tilt = std::clamp(
      40 +
          ((piece.offset.x * lean(14) + piece.offset.y * lean(21) + 256 * tap.piece_width) / tap.piece_width -
           256),
      0, 96);
  const Point exact{at.x * 16 + 8, at.y * 16 + 8};
  int chips = 0;
  if (tap.within(piece.middle, tap.radius)) {
    chips = broken * std::max(crack, tilt) >> 8;
    texel[kPacked] -= broken;
  } else {
    chips = broken * std::max(crack - 128, 0) >> 8;
    texel[kPacked] -= chips;
  }
  if (chips == 0) return 0;
  texel[kResting] -= chips;
  if (texel[kResting] == texel[kPacked])
    texel[kMarks] = marks_of(terrain.stratum_under(texel[kPacked], at.x, at.y), timer_in(texel[kMarks]));
  if (wipe) return chips;

  texel[kMoving] += chips;
  const int noise = noise31(at.x, row_key(at.y, salt));
  const auto thrown = [&](int away, int dice) {
    const int outward = (std::clamp(away, -tap.radius, tap.radius) + tap.radius) * 256 / tap.radius - 256;
    return std::clamp((outward + (dice & 255) - 128) * tap.speed >> 8, -tap.speed, tap.speed);
  };
  texel[kVelocityX] = with_bit(thrown(exact.x - tap.centre.x, noise), stratum);
  texel[kVelocityY] = with_bit(thrown(exact.y - tap.centre.y, noise >> 8), stratum >> 1);
  return 0;
}

}  // namespace sandsweep::sand
