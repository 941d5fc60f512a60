#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "sim/water/physics.hpp"

// The water at tick 0. Every volume takes its particles from one lattice that fills the tank, so volumes that
// overlap share them.
namespace sandsweep::water {

// Points of the lattice: from `first` up to `last` along each axis.
struct LatticeBox {
  std::array<int, 3> first{};
  std::array<int, 3> last{};

  [[nodiscard]] int64_t count() const;
  [[nodiscard]] bool holds(const std::array<int, 3>& point) const;
};

LatticeBox tank_lattice(const Physics& physics);
LatticeBox lattice_in(const Physics& physics, const Volume& volume);

// Of all the volumes together, obstacles aside. It takes no time to speak of.
int64_t count_in_volumes(const Physics& physics);
std::vector<Vec3> fill_volumes(const Physics& physics);

// A tiny offset that differs for each particle. Perfect rows would balance on each other, and never spread.
Vec3 jitter(const Physics& physics, size_t particle);

}  // namespace sandsweep::water
