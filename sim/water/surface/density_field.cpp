#include "sim/water/surface/density_field.hpp"

#include <cmath>
#include <cstring>

#include "sim/water/obstacle_distance.hpp"
#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {
namespace {

// Kernel radii in cells. The wide one hides single particles; the narrow one keeps drops and films.
constexpr float kWide = 4;
constexpr float kNarrow = 2.3F;
// About 66 MiB. Particles that are scattered more widely get a coarser grid.
constexpr size_t kMostBricks = 32768;
constexpr double kMostCells = 8000;  // Along one axis, so that a brick's place fits in ten bits.

uint32_t key_of(DensityField::Index place) {
  return static_cast<uint32_t>(place[0] | place[1] << 10 | place[2] << 20);
}

int first_node(float at) { return std::max(static_cast<int>(at) - 3, 1); }
// Starts one node early, since a cube belongs to the brick of its lowest corner.
int first_brick(float at) { return (first_node(at) - 1) / DensityField::kSide; }

Float4 load(const float* values) { return {values[0], values[1], values[2], values[3]}; }
void store(float* values, Float4 four) { std::memcpy(values, &four, sizeof four); }

// The greater of `value` and 0, in a form that needs no branch.
float positive_part(float value) { return 0.5F * (value + std::abs(value)); }

float bell(float distance, float radius) {
  const float height = positive_part(1 - distance * distance * (1 / (radius * radius)));
  return height * height;
}

// One axis of a particle's kernel, over its two bricks. The weights add up to 1.
struct Weights {
  Weights(float at, float radius, int last_node) {
    const int first = first_node(at);
    begin = first - first_brick(at) * DensityField::kSide;
    end = begin + std::min(DensityField::kSide, last_node + 1 - first);
    const auto last = static_cast<float>(last_node);
    const float scale = 15 / (16 * radius);
    float* const weights = values.data() + begin;
    if (at > 1 + radius && at < last - radius) {
      for (int i = 0; i < DensityField::kSide; ++i)
        weights[i] = bell(static_cast<float>(first + i) - at, radius) * scale;
      return;
    }
    for (int i = 0; i < DensityField::kSide; ++i) {
      const auto node = static_cast<float>(first + i);
      // The walls are mirrors, so water is as full beside them as anywhere.
      weights[i] =
          (bell(node - at, radius) + bell(node + (at - 2), radius) + bell(node + (at - 2 * last), radius)) *
          scale;
    }
    for (int i = end - begin; i < DensityField::kSide; ++i) weights[i] = 0;
  }

  std::array<float, 16> values{};
  int begin;
  int end;
};

// An obstacle's distance from the nodes of one brick, in units of `unit`, with each axis worked out once.
class ObstacleCells {
 public:
  ObstacleCells(const Obstacle& obstacle, Vec3 first, Vec3 cell, double unit) {
    const bool sphere = obstacle.shape == Shape::kSphere;
    radius_ = static_cast<float>(sphere ? obstacle.radius / unit : 0);
    const Vec3 half = sphere ? Vec3{} : obstacle.size * 0.5;
    for (size_t i = 0; i < out_[0].size(); ++i) {
      const Vec3 offset = first + cell * static_cast<double>(i) - obstacle.at;
      out_[0][i] = static_cast<float>((std::abs(offset.x) - half.x) / unit);
      out_[1][i] = static_cast<float>((std::abs(offset.y) - half.y) / unit);
      out_[2][i] = static_cast<float>((std::abs(offset.z) - half.z) / unit);
    }
  }

  // As distance_to(), but at most `reach`.
  [[nodiscard]] float distance_within(float reach, size_t x, size_t y, size_t z) const {
    const auto square = [](float out) { return positive_part(out) * positive_part(out); };
    const float sum = square(out_[0][x]) + square(out_[1][y]) + square(out_[2][z]);
    if (sum >= (reach + radius_) * (reach + radius_)) return reach;
    return sum > 0 ? std::sqrt(sum) - radius_ : std::max({out_[0][x], out_[1][y], out_[2][z]}) - radius_;
  }

 private:
  std::array<std::array<float, DensityField::kSide>, 3> out_{};  // Past its faces, or its centre.
  float radius_;
};

size_t node_in_brick(int x, int y, int z) {
  return static_cast<size_t>((x & 7) | (y & 7) << 3 | (z & 7) << 6);
}
size_t brick_in_group(int x, int y, int z) {
  return static_cast<size_t>(x >> 3 | (y >> 3) << 1 | (z >> 3) << 2);
}

}  // namespace

void DensityField::build(const Particles& particles, const Physics& physics) {
  const Vec3 tank = physics.tank;
  double cell = std::max(physics.spacing / 2, std::max({tank.x, tank.y, tank.z}) / kMostCells);
  while (!lay_bricks(particles, physics, cell)) cell *= 1.5;

  const float volume =
      static_cast<float>(std::pow(physics.spacing, 3)) / (axes_[0].cell * axes_[1].cell * axes_[2].cell);
  for (const Splat& drop : splats_) splat(drop, kWide, volume);
  if (!physics.obstacles.empty()) meet(physics.obstacles);

  // Streams and films would fade below the surface's level, so their particles weigh more. Drops and threads
  // change to the narrow kernel: the lonelier a particle, the more of that lies outside the surface.
  for (Splat& drop : splats_) drop.fullness = std::max(sample(drop), 0.12F);
  float total = 0;
  for (const Splat& drop : splats_) {
    total += drop.share;
    const float boost = std::max((0.7F - 0.16F * drop.fullness) / drop.fullness, 1.0F);
    const float loneliness = smooth_step(0.36F, 0.2F, drop.fullness);
    if (boost > 1) splat(drop, kWide, volume * (boost * (1 - loneliness) - 1));
    if (loneliness > 0) splat(drop, kNarrow, volume * loneliness * (0.8F + 0.16F / drop.fullness));
  }
  keep_volume(volume * total);
}

int DensityField::find(Index place) const {
  if (place[0] < 0 || place[1] < 0 || place[2] < 0) return -1;
  const auto found = brick_numbers_.find(key_of(place));
  return found == brick_numbers_.end() ? -1 : static_cast<int>(found->second);
}

bool DensityField::lay_bricks(const Particles& particles, const Physics& physics, double cell) {
  const std::array sides{physics.tank.x, physics.tank.y, physics.tank.z};
  for (size_t axis = 0; axis < 3; ++axis) {
    const int cells = std::max(static_cast<int>(std::lround(sides[axis] / cell)), 1);
    axes_[axis] = {cells + 1, static_cast<float>(sides[axis] / cells)};
  }
  bricks_.clear();
  groups_.clear();
  splats_.clear();
  brick_numbers_.clear();
  group_numbers_.clear();

  const auto spacing = static_cast<float>(physics.spacing);
  const float brisk = brisk_speed(physics.spacing);
  for (size_t i = 0; i < particles.size(); ++i) {
    const Float4 at{particles.x[i], particles.y[i], particles.z[i]};
    if (!std::isfinite(at[0] + at[1] + at[2])) continue;
    const Streak streak(particles, i, spacing, brisk);
    if (streak.strength > 0) add_splat(at - streak.reach, 0.5F);
    add_splat(at + streak.reach, streak.strength > 0 ? 0.5F : 1);
    if (bricks_.size() + 16 > kMostBricks) return false;
  }
  return true;
}

void DensityField::add_splat(Float4 position, float share) {
  Splat drop{.share = share};
  Index place;
  for (size_t axis = 0; axis < 3; ++axis) {
    drop.at[axis] =
        std::clamp(position[axis] / axes_[axis].cell + 1, 1.0F, static_cast<float>(axes_[axis].last));
    place[axis] = first_brick(drop.at[axis]);
  }
  drop.group =
      !splats_.empty() && key_of(place) == key_of(last_place_) ? splats_.back().group : group_at(place);
  last_place_ = place;
  splats_.push_back(drop);
}

uint32_t DensityField::group_at(Index place) {
  const auto group = group_numbers_.try_emplace(key_of(place), static_cast<uint32_t>(groups_.size()));
  if (!group.second) return group.first->second;
  groups_.emplace_back();
  for (int corner = 0; corner < 8; ++corner) {
    const Index at{place[0] + (corner & 1), place[1] + (corner >> 1 & 1), place[2] + (corner >> 2)};
    const auto brick = brick_numbers_.try_emplace(key_of(at), static_cast<uint32_t>(bricks_.size()));
    if (brick.second) bricks_.emplace_back().place = at;
    groups_.back()[static_cast<size_t>(corner)] = brick.first->second;
  }
  return group.first->second;
}

void DensityField::splat(const Splat& drop, float radius, float amount) {
  const Weights across(drop.at[0], radius, axes_[0].last);
  const Weights up(drop.at[1], radius, axes_[1].last);
  const Weights along(drop.at[2], radius, axes_[2].last);
  std::array<float*, 8> bricks{};
  for (size_t i = 0; i < bricks.size(); ++i) bricks[i] = bricks_[groups_[drop.group][i]].values.data();

  // Eight weights lie in three fours of the sixteen, at most.
  const int first = std::min(across.begin / 4 * 4, 4);
  std::array<Float4, 3> row{};
  for (size_t i = 0; i < row.size(); ++i)
    row[i] = load(across.values.data() + first + 4 * i) * (amount * drop.share);
  for (int y = up.begin; y < up.end; ++y) {
    const float height = up.values[static_cast<size_t>(y)];
    if (height == 0) continue;
    for (const int layer : {0, kSide}) {
      std::array<float*, 3> targets{};
      for (int i = 0; i < 3; ++i) {
        const int x = first + 4 * i;
        targets[static_cast<size_t>(i)] = bricks[brick_in_group(x, y, layer)] + node_in_brick(x, y, 0);
      }
      const int end = std::min(along.end, layer + kSide);
      for (int z = std::max(along.begin, layer); z < end; ++z) {
        const float weight = height * along.values[static_cast<size_t>(z)];
        const size_t slice = node_in_brick(0, 0, z);
        for (size_t i = 0; i < 3; ++i) store(targets[i] + slice, load(targets[i] + slice) + row[i] * weight);
      }
    }
  }
}

float DensityField::sample(const Splat& drop) const {
  Index node;
  std::array<float, 3> share{};
  for (size_t axis = 0; axis < 3; ++axis) {
    const int below = static_cast<int>(drop.at[axis]);
    node[axis] = below - first_brick(drop.at[axis]) * kSide;
    share[axis] = drop.at[axis] - static_cast<float>(below);
  }
  const auto along_x = [&](int y, int z) {
    const auto value = [&](int x) {
      return bricks_[groups_[drop.group][brick_in_group(x, y, z)]].values[node_in_brick(x, y, z)];
    };
    return value(node[0]) * (1 - share[0]) + value(node[0] + 1) * share[0];
  };
  const auto along_y = [&](int z) {
    return along_x(node[1], z) * (1 - share[1]) + along_x(node[1] + 1, z) * share[1];
  };
  return along_y(node[2]) * (1 - share[2]) + along_y(node[2] + 1) * share[2];
}

// In cells. A node near the surface counts in part, by the field's usual slope there.
float DensityField::volume_above(float level) const {
  constexpr float kCellsPerUnit = 4.2F;
  std::array<float, kNodes> wet{};
  Float4 sum;
  for (const Brick& brick : bricks_) {
    // Only half of the cell round a wall's node is in the tank.
    std::array<std::array<float, kSide>, 3> shares{};
    for (size_t axis = 0; axis < 3; ++axis) {
      int node = brick.place[axis] * kSide;
      for (float& share : shares[axis]) {
        share = node == 1 || node == axes_[axis].last ? 0.5F : 1;
        ++node;
      }
    }
    std::transform(brick.values.begin(), brick.values.end(), wet.begin(), [=](float value) {
      return std::min(positive_part((value - level) * kCellsPerUnit + 0.5F), 1.0F);
    });
    for (size_t row = 0; row < kNodes / kSide; ++row) {
      const Float4 across =
          load(&wet[row * kSide]) * load(&shares[0][0]) + load(&wet[row * kSide + 4]) * load(&shares[0][4]);
      sum += across * (shares[1][row % kSide] * shares[2][row / kSide]);
    }
  }
  return sum.x + sum.y + sum.z + sum.w;
}

// Scales the field a little, so that the surface holds `volume` whatever shape the water has.
void DensityField::keep_volume(float volume) {
  constexpr float kLeeway = 0.06F;
  const float usual = volume_above(kSurface);
  const float level = kSurface + (usual > volume ? kLeeway : -kLeeway);
  const float change = volume_above(level) - usual;
  if (change == 0) return;
  const float scale =
      kSurface / (kSurface + (level - kSurface) * std::clamp((volume - usual) / change, 0.0F, 1.0F));
  for (Brick& brick : bricks_) {
    for (float& value : brick.values) value *= scale;
  }
}

// Part of each kernel near an obstacle lies inside it. Making up for that lets the water meet the obstacle
// level, where it would otherwise curl away.
void DensityField::meet(const std::vector<Obstacle>& obstacles) {
  constexpr float kReach = 3.6F;
  const Vec3 cell{axes_[0].cell, axes_[1].cell, axes_[2].cell};
  const double unit = length(cell) / std::sqrt(3.0);
  for (Brick& brick : bricks_) {
    const auto position = [&](double x, double y, double z) {
      return Vec3{(brick.place[0] * kSide + x - 1) * cell.x, (brick.place[1] * kSide + y - 1) * cell.y,
                  (brick.place[2] * kSide + z - 1) * cell.z};
    };
    for (const Obstacle& obstacle : obstacles) {
      if (distance_to(obstacle, position(3.5, 3.5, 3.5)) > 10 * unit) continue;
      const ObstacleCells cells(obstacle, position(0, 0, 0), cell, unit);
      for (size_t node = 0; node < kNodes; ++node) {
        float& value = brick.values[node];
        if (value == 0) continue;
        const float away = cells.distance_within(kReach, node & 7, node >> 3 & 7, node >> 6);
        if (away >= kReach) continue;
        // The surface ends just inside the obstacle, where it is hidden.
        const float open = std::max(smooth_step(-kReach, kReach, away), 0.2F);
        value = std::clamp(kSurface + (away + 0.2F) * 0.25F, 0.0F, value / open);
      }
    }
  }
}

}  // namespace sandsweep::water
