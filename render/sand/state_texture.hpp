#pragma once

#include "render/gl/texture.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// The shaders read the changing planes from one texture, packed as ChangingPlanes holds them.
static_assert(ChangingPlanes::kWords == 4, "further words need a texture of their own");
inline constexpr gl::Format kStateFormat = gl::kRgba16ui;

// A texel of that texture, read back as two pairs of words. Where nothing moves, the GPU solver borrows the
// velocity's bits to count spilled sand.
inline ChangingPlanes::Words packed_of(uint32_t amounts, uint32_t motion) {
  constexpr uint32_t kLooseBits = 0x0007'0007;
  if (amounts >> 16 == 0) motion &= kLooseBits;
  return {static_cast<uint16_t>(amounts), static_cast<uint16_t>(amounts >> 16), static_cast<uint16_t>(motion),
          static_cast<uint16_t>(motion >> 16)};
}

// The state of a solver that is not on the GPU, for the renderer to read.
class StateTexture {
 public:
  StateTexture(const gl::Api& api, Size canvas)
      : texture_(api, canvas, kStateFormat), band_({canvas.width, kBandRows}) {}

  // It never allocates.
  const gl::Texture& update(PlaneSource& solver, const TileMask& changed) {
    changed.for_each_rect(texture_.size(), [&](const Rect& rect) {
      for_each_band(rect, kBandRows, [&](const Rect& band) {
        solver.read(band, band_);
        texture_.upload(band, band_.row(0));
      });
    });
    return texture_;
  }

 private:
  static constexpr int kBandRows = 64;

  gl::Texture texture_;
  ChangingPlanes band_;
};

}  // namespace sandsweep::sand
