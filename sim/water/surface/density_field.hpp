#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "sim/core/heap.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/physics.hpp"
#include "sim/water/surface/splat_grid.hpp"

namespace sandsweep::water {

// The share of space that water fills, on a grid of half the particles' spacing. Only the bricks of
// 8 x 8 x 8 nodes that lie near a particle exist.
class DensityField {
 public:
  static constexpr float kSurface = 0.5;
  static constexpr int kSide = 8;
  static constexpr size_t kNodes = 512;

  using Index = std::array<int, 3>;

  struct Brick {
    alignas(16) std::array<float, kNodes> values;  // x runs fastest, then y.
    Index place;                                   // In bricks.
  };

  // Nodes 1 and `last` lie on the tank's walls. The nodes beyond them are dry, which closes the surface.
  struct Axis {
    int last;
    float cell;
  };

  void build(const Particles& particles, const Physics& physics);

  [[nodiscard]] const HeapVector<Brick>& bricks() const { return bricks_; }
  // A brick's number, or -1.
  [[nodiscard]] int find(Index place) const;
  [[nodiscard]] const std::array<Axis, 3>& axes() const { return axes_; }

 private:
  // The 2 x 2 x 2 bricks that a particle reaches.
  using Group = std::array<uint32_t, 8>;

  struct Splat {
    std::array<float, 3> at;  // In nodes.
    uint32_t group;
    float share;  // Of a particle.
    float fullness;
  };

  bool lay_bricks(const Particles& particles, const Physics& physics, double cell);
  void add_splat(Float4 position, float share);
  uint32_t group_at(Index place);
  void splat(const Splat& drop, float radius, float amount);
  [[nodiscard]] float sample(const Splat& drop) const;
  [[nodiscard]] float volume_above(float level) const;
  void keep_volume(float volume);
  void meet(const std::vector<Obstacle>& obstacles);

  std::array<Axis, 3> axes_{};
  HeapVector<Brick> bricks_;
  HeapVector<Group> groups_;
  HeapVector<Splat> splats_;
  Index last_place_{};
  std::unordered_map<uint32_t, uint32_t> brick_numbers_;
  std::unordered_map<uint32_t, uint32_t> group_numbers_;
};

}  // namespace sandsweep::water
