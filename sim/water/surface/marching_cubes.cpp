#include "sim/water/surface/marching_cubes.hpp"

#include <bit>
#include <cmath>
#include <cstring>

#include "sim/water/surface/cube_cases.hpp"

namespace sandsweep::water {
namespace {

constexpr size_t kEdgesPerBrick = 3 * DensityField::kNodes;
// Keeps vertices apart, as a share of a cell, so that no triangle collapses.
constexpr float kLeastGap = 0.004F;

using Triple = std::array<float, 3>;

// A brick with one node before it and two after it on each axis: all that its vertices' normals need.
class Block {
 public:
  static constexpr std::array<int, 3> kStrides{1, 12, 12 * 11};

  Block(const DensityField& field, const DensityField::Brick& brick) {
    static constexpr std::array<float, DensityField::kNodes> kDry{};
    std::array<const float*, 27> around{};
    for (int i = 0; i < 27; ++i) {
      const int number = field.find(
          {brick.place[0] + i % 3 - 1, brick.place[1] + i / 3 % 3 - 1, brick.place[2] + i / 9 - 1});
      numbers_[static_cast<size_t>(i)] = number;
      around[static_cast<size_t>(i)] =
          number < 0 ? kDry.data() : field.bricks()[static_cast<size_t>(number)].values.data();
    }
    for (int z = -1; z < 10; ++z) {
      for (int y = -1; y < 10; ++y) {
        const float* const* sources = around.data() + (y + 8) / 8 * 3 + (z + 8) / 8 * 9;
        const int row = (y & 7) * 8 + (z & 7) * 64;
        float* target = values_.data() + offset({0, y, z});
        target[-1] = sources[0][row + 7];
        std::memcpy(target, sources[1] + row, 8 * sizeof(float));
        std::memcpy(target + 8, sources[2] + row, 2 * sizeof(float));
      }
    }
  }

  [[nodiscard]] const float* at(DensityField::Index node) const { return values_.data() + offset(node); }
  [[nodiscard]] int brick_at_corner(size_t corner) const {
    return numbers_[13 + (corner & 1) + (corner >> 1 & 1) * 3 + (corner >> 2) * 9];
  }

 private:
  static int offset(DensityField::Index node) {
    return node[0] + 1 + (node[1] + 1) * kStrides[1] + (node[2] + 1) * kStrides[2];
  }

  std::array<float, size_t{12} * 11 * 11> values_;
  std::array<int, 27> numbers_;
};

uint16_t wet_bits(const float* row) {
  static constexpr std::array<int, 8> kBits{1, 2, 4, 8, 16, 32, 64, 128};
  int bits = row[8] > DensityField::kSurface ? 256 : 0;
  for (size_t x = 0; x < kBits.size(); ++x) bits |= kBits[x] & -int{row[x] > DensityField::kSurface};
  return static_cast<uint16_t>(bits);
}

// The walls' own nodes stand a hair inside the tank, so that a face on a wall gets vertices of its own, and
// meets the open surface in a sharp edge.
float coordinate(const DensityField::Axis& axis, int node) {
  return std::clamp(static_cast<float>(node - 1), kLeastGap, static_cast<float>(axis.last - 1) - kLeastGap) *
         axis.cell;
}

// The vertex on the edge that leaves `node`, whose value is at `value` in a Block.
template <size_t kAxis>
Mesh::Vertex vertex_on(const std::array<DensityField::Axis, 3>& axes, DensityField::Index node,
                       const float* value) {
  Mesh::Vertex vertex{
      {coordinate(axes[0], node[0]), coordinate(axes[1], node[1]), coordinate(axes[2], node[2])}, {}};
  if (node[kAxis] == 0 || node[kAxis] == axes[kAxis].last) {
    const bool low = node[kAxis] == 0;
    vertex.position[kAxis] = low ? 0 : static_cast<float>(axes[kAxis].last - 1) * axes[kAxis].cell;
    vertex.normal[kAxis] = low ? -1 : 1;
    return vertex;
  }
  const float* next = value + Block::kStrides[kAxis];
  const float share =
      std::clamp((DensityField::kSurface - *value) / (*next - *value), kLeastGap, 1 - kLeastGap);
  vertex.position[kAxis] += share * (coordinate(axes[kAxis], node[kAxis] + 1) - vertex.position[kAxis]);

  Triple slope;
  for (size_t axis = 0; axis < 3; ++axis) {
    // The field is mirrored at a wall, so it has no slope across one.
    const auto fall = [&](const float* at, int index) {
      const int stride = Block::kStrides[axis];
      return index == 1 || index == axes[axis].last ? 0 : at[-stride] - at[stride];
    };
    slope[axis] =
        fall(value, node[axis]) * (1 - share) + fall(next, node[axis] + (axis == kAxis ? 1 : 0)) * share;
  }
  const float steepness = std::sqrt(slope[0] * slope[0] + slope[1] * slope[1] + slope[2] * slope[2]);
  if (steepness > 1e-6F) {
    for (size_t axis = 0; axis < 3; ++axis) vertex.normal[axis] = slope[axis] * (1 / steepness);
  } else {
    vertex.normal[kAxis] = *value > *next ? 1 : -1;
  }
  return vertex;
}

// How far each edge of a cube is from the cube's first, while both belong to one brick.
constexpr auto kEdgeOffsets = [] {
  std::array<uint16_t, 24> offsets{};
  for (size_t edge = 0; edge < offsets.size(); ++edge) {
    const size_t corner = edge / 3;
    offsets[edge] =
        static_cast<uint16_t>(3 * ((corner & 1) + (corner >> 1 & 1) * 8 + (corner >> 2) * 64) + edge % 3);
  }
  return offsets;
}();

template <typename Visit>
void for_each_bit(unsigned bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

}  // namespace

void MarchingCubes::extract(const DensityField& field, Mesh& mesh) {
  mesh.vertices.clear();
  mesh.indices.clear();
  patches_.clear();
  first_edges_.resize(field.bricks().size());
  for (size_t brick = 0; brick < field.bricks().size(); ++brick) add_vertices(field, brick, mesh);
  for (const Patch& patch : patches_) add_triangles(patch, mesh);
}

// A brick owns the three edges that leave each of its nodes, so every vertex is made once.
void MarchingCubes::add_vertices(const DensityField& field, size_t brick, Mesh& mesh) {
  const DensityField::Index place = field.bricks()[brick].place;
  const Block block(field, field.bricks()[brick]);
  Patch patch;
  unsigned any = 0;
  unsigned all = 511;
  for (size_t z = 0; z < 9; ++z) {
    for (size_t y = 0; y < 9; ++y) {
      patch.wet[z][y] = wet_bits(block.at({0, static_cast<int>(y), static_cast<int>(z)}));
      any |= patch.wet[z][y];
      all &= patch.wet[z][y];
    }
  }
  if (any == 0 || all == 511) return;

  for (size_t corner = 0; corner < 8; ++corner) patch.bricks[corner] = block.brick_at_corner(corner);
  first_edges_[brick] = patches_.size() * kEdgesPerBrick;
  patches_.push_back(patch);
  edge_vertices_.resize(std::max(edge_vertices_.size(), patches_.size() * kEdgesPerBrick));
  for (size_t z = 0; z < 8; ++z) {
    for (size_t y = 0; y < 8; ++y) {
      const unsigned row = patch.wet[z][y];
      uint32_t* edges = &edge_vertices_[first_edges_[brick] + (z * 8 + y) * 24];
      const auto cross = [&]<size_t kAxis>(std::integral_constant<size_t, kAxis>, unsigned next_row) {
        for_each_bit((row ^ next_row) & 255, [&](int x) {
          const DensityField::Index node{x, static_cast<int>(y), static_cast<int>(z)};
          edges[3 * x + int{kAxis}] = static_cast<uint32_t>(mesh.vertices.size());
          mesh.vertices.push_back(vertex_on<kAxis>(
              field.axes(), {place[0] * 8 + node[0], place[1] * 8 + node[1], place[2] * 8 + node[2]},
              block.at(node)));
        });
      };
      cross(std::integral_constant<size_t, 0>(), row >> 1);
      cross(std::integral_constant<size_t, 1>(), patch.wet[z][y + 1]);
      cross(std::integral_constant<size_t, 2>(), patch.wet[z + 1][y]);
    }
  }
}

void MarchingCubes::add_triangles(const Patch& patch, Mesh& mesh) const {
  const std::array<CubeCase, 256>& cases = cube_cases();
  std::array<size_t, 8> first_edges{};
  for (size_t corner = 0; corner < 8; ++corner) {
    if (patch.bricks[corner] >= 0)
      first_edges[corner] = first_edges_[static_cast<size_t>(patch.bricks[corner])];
  }
  std::array<uint32_t, 64 * std::tuple_size_v<decltype(CubeCase::edges)>> slice;
  for (size_t z = 0; z < 8; ++z) {
    uint32_t* next = slice.data();
    for (size_t y = 0; y < 8; ++y) {
      const std::array<unsigned, 4> rows{patch.wet[z][y], patch.wet[z][y + 1], patch.wet[z + 1][y],
                                         patch.wet[z + 1][y + 1]};
      const unsigned any = rows[0] | rows[1] | rows[2] | rows[3];
      const unsigned all = rows[0] & rows[1] & rows[2] & rows[3];
      for_each_bit((any | any >> 1) & ~(all & all >> 1) & 255, [&](int x) {
        const CubeCase& cube = cases[(rows[0] >> x & 3) | (rows[1] >> x & 3) << 2 | (rows[2] >> x & 3) << 4 |
                                     (rows[3] >> x & 3) << 6];
        if (x < 7 && y < 7 && z < 7) {
          const uint32_t* edges =
              &edge_vertices_[first_edges[0] + 3 * (static_cast<size_t>(x) + y * 8 + z * 64)];
          for (size_t i = 0; i < cube.count; ++i) *next++ = edges[kEdgeOffsets[cube.edges[i]]];
          return;
        }
        for (size_t i = 0; i < cube.count; ++i) {
          const size_t corner = cube.edges[i] / 3U;
          const size_t u = static_cast<size_t>(x) + (corner & 1);
          const size_t v = y + (corner >> 1 & 1);
          const size_t w = z + (corner >> 2);
          const size_t node = u % 8 + v % 8 * 8 + w % 8 * 64;
          *next++ =
              edge_vertices_[first_edges[u / 8 + v / 8 * 2 + w / 8 * 4] + 3 * node + cube.edges[i] % 3U];
        }
      });
    }
    mesh.indices.insert(mesh.indices.end(), slice.data(), next);
  }
}

}  // namespace sandsweep::water
