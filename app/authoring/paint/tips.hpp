#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <memory>
#include <span>
#include <vector>

#include "sim/core/grid.hpp"

namespace sandsweep {

inline constexpr size_t kMaxTips = 64;
inline constexpr int kMaxTipSide = 512;

// One tip at one scale, with a blank border. Each texel also holds its neighbours to the right, below and
// diagonally, from the low byte up, so that a bilinear sample is one load.
struct TipLevel {
  Grid<uint32_t> quads;
  glm::vec2 texels_per_unit{};
};

// The images that a brush stamps, ready to be drawn at any size. Copies share them.
// In tip space they are centred, and the longest side of any runs from -1 to 1.
class Tips {
 public:
  Tips() = default;
  // Drops blank images and those past kMaxTips, and scales the rest down to fit kMaxTipSide.
  explicit Tips(std::vector<Grid<uint8_t>> images);

  [[nodiscard]] bool empty() const { return !set_; }
  [[nodiscard]] std::span<const Grid<uint8_t>> images() const;
  bool operator==(const Tips& other) const;

  // The rest need an image.
  [[nodiscard]] int longest_side() const { return set_->longest_side; }
  // The sharpest copy of tip `turn` (which wraps) that does not alias where a unit spans `radius` texels.
  [[nodiscard]] const TipLevel& level(size_t turn, float radius) const;
  // The convex hull of all the paint, in tip space.
  [[nodiscard]] const std::vector<glm::vec2>& hull() const { return set_->hull; }
  // How far the hull reaches from the centre.
  [[nodiscard]] float reach() const { return set_->reach; }
  // The typical share of a line across the tip that holds paint.
  [[nodiscard]] float density() const { return set_->density; }

 private:
  struct Set {
    std::vector<Grid<uint8_t>> images;
    std::vector<std::vector<TipLevel>> levels;
    std::vector<glm::vec2> hull;
    int longest_side = 0;
    float reach = 0;
    float density = 0;
  };

  std::shared_ptr<const Set> set_;
};

}  // namespace sandsweep
