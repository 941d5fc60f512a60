#include "sim/water/sph/lattice.hpp"

#include "sim/core/state_hash.hpp"
#include "sim/water/sph/rules.hpp"

namespace sandsweep::water {
namespace {

std::array<double, 3> axes(Vec3 vector) { return {vector.x, vector.y, vector.z}; }

// The first point. The lattice stands on the floor, midway between the walls.
Vec3 origin_of(const Physics& physics) {
  const LatticeBox all = tank_lattice(physics);
  return {(physics.tank.x - (all.last[0] - 1) * physics.spacing) / 2, physics.spacing / 2,
          (physics.tank.z - (all.last[2] - 1) * physics.spacing) / 2};
}

// Calls visit(box) for boxes that do not overlap, and that make up the volumes.
template <typename Visit>
void for_each_piece(const Physics& physics, const Visit& visit) {
  std::vector<LatticeBox> boxes;
  std::array<std::vector<int>, 3> cuts;
  for (const Volume& volume : physics.volumes) {
    const LatticeBox& box = boxes.emplace_back(lattice_in(physics, volume));
    for (size_t axis = 0; axis < 3; ++axis)
      cuts[axis].insert(cuts[axis].end(), {box.first[axis], box.last[axis]});
  }
  for (std::vector<int>& along : cuts) std::sort(along.begin(), along.end());
  for (size_t x = 1; x < cuts[0].size(); ++x) {
    for (size_t y = 1; y < cuts[1].size(); ++y) {
      for (size_t z = 1; z < cuts[2].size(); ++z) {
        const LatticeBox piece{{cuts[0][x - 1], cuts[1][y - 1], cuts[2][z - 1]},
                               {cuts[0][x], cuts[1][y], cuts[2][z]}};
        if (std::any_of(boxes.begin(), boxes.end(),
                        [&](const LatticeBox& box) { return box.holds(piece.first); }))
          visit(piece);
      }
    }
  }
}

}  // namespace

int64_t LatticeBox::count() const {
  return int64_t{last[0] - first[0]} * (last[1] - first[1]) * (last[2] - first[2]);
}

bool LatticeBox::holds(const std::array<int, 3>& point) const {
  for (size_t axis = 0; axis < 3; ++axis) {
    if (point[axis] < first[axis] || point[axis] >= last[axis]) return false;
  }
  return true;
}

LatticeBox tank_lattice(const Physics& physics) {
  const auto rows = [&](double side) { return static_cast<int>(side / physics.spacing + 0.02); };
  return {{}, {rows(physics.tank.x), rows(physics.tank.y), rows(physics.tank.z)}};
}

LatticeBox lattice_in(const Physics& physics, const Volume& volume) {
  const LatticeBox all = tank_lattice(physics);
  const Vec3 centre = volume.at - origin_of(physics);
  const auto rows_before = [&](Vec3 corner) {
    std::array<int, 3> rows{};
    for (size_t axis = 0; axis < 3; ++axis) {
      // A face that passes through a row must not leave it to rounding.
      const double row = std::ceil(axes(corner)[axis] / physics.spacing - 1e-6);
      rows[axis] = static_cast<int>(std::clamp<double>(row, 0, all.last[axis]));
    }
    return rows;
  };
  return {rows_before(centre - volume.size * 0.5), rows_before(centre + volume.size * 0.5)};
}

int64_t count_in_volumes(const Physics& physics) {
  int64_t count = 0;
  for_each_piece(physics, [&](const LatticeBox& piece) { count += piece.count(); });
  return count;
}

std::vector<Vec3> fill_volumes(const Physics& physics) {
  const Vec3 origin = origin_of(physics);
  std::vector<Vec3> points;
  for_each_piece(physics, [&](const LatticeBox& piece) {
    for (int x = piece.first[0]; x < piece.last[0]; ++x) {
      for (int y = piece.first[1]; y < piece.last[1]; ++y) {
        for (int z = piece.first[2]; z < piece.last[2]; ++z) {
          const Vec3 at = origin + Vec3{1.0 * x, 1.0 * y, 1.0 * z} * physics.spacing;
          if (distance_to_obstacles(physics, at) >= 0.49 * physics.spacing)
            points.push_back(at + jitter(physics, points.size()));
        }
      }
    }
  });
  return points;
}

Vec3 jitter(const Physics& physics, size_t particle) {
  StateHash hash;
  hash.add(particle);
  hash.add(0);
  const auto part = [&](int shift) {
    return static_cast<double>(hash.value() >> shift & 0xFFFF) / 0xFFFF - 0.5;
  };
  return Vec3{part(0), part(16), part(32)} * (0.02 * physics.spacing);
}

}  // namespace sandsweep::water
