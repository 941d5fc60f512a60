#pragma once

#include <numbers>

// Müller's three kernels at q = r/h, each split into a shape, which is evaluated for every pair, and a
// factor, which is hoisted out of the sums. Shapes take 1 - q or 1 - q², already clamped at 0.
namespace sandsweep::water {

#include "sim/water/sph/smoothing_shapes-inl.hpp"

// W = factor / h³ · poly6().
inline constexpr double kPoly6Factor = 315 / (64 * std::numbers::pi);
// dW/dr = -factor / h⁴ · spiky_slope().
inline constexpr double kSpikyFactor = 45 / std::numbers::pi;
// ∇²W = factor / h⁵ · viscosity_laplacian().
inline constexpr double kViscosityFactor = 45 / std::numbers::pi;
// The tension force's -∫q⁴F dq, which sets the energy of a surface.
inline constexpr double kTensionMoment = 1.0 / 1960;

}  // namespace sandsweep::water
