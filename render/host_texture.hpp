#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "sim/core/prize.hpp"

namespace sandsweep {

// A texture of the game's own, which stands in for a prize or the backdrop. sandsweep.h describes it.
struct HostTexture {
  uint32_t name = 0;
  bool straight = false;  // Its alpha is not premultiplied.
  bool linear = false;
  bool keeps_outline = false;
  bool mipmaps = false;
  std::array<float, 4> region{0, 0, 1, 1};  // Where the picture's top left corner is, then its bottom right.
  float aspect = 0;

  // What shaders/common/host_texture.glsl takes.
  [[nodiscard]] std::array<float, 8> values() const {
    return {region[0], region[1], region[2], region[3], straight ? 1.0F : 0.0F, linear ? 1.0F : 0.0F};
  }
  bool operator==(const HostTexture&) const = default;
};

using PrizeTextures = std::array<HostTexture, kMaxBuried>;

inline bool any_named(const PrizeTextures& textures) {
  return std::any_of(textures.begin(), textures.end(), [](const HostTexture& one) { return one.name != 0; });
}

}  // namespace sandsweep
