#pragma once

#include <numbers>

// Müller's three kernels at q = r/h, each split into a shape, which is evaluated for every pair, and a
// factor, which is hoisted out of the sums. Shapes take 1 - q or 1 - q², already clamped at 0.
namespace sandsweep::water {

// W = factor / h³ · shape.
inline constexpr double kPoly6Factor = 315 / (64 * std::numbers::pi);
template <typename Real>
constexpr Real poly6(Real one_less_q2) {
  return one_less_q2 * one_less_q2 * one_less_q2;
}

// dW/dr = -factor / h⁴ · shape.
inline constexpr double kSpikyFactor = 45 / std::numbers::pi;
template <typename Real>
constexpr Real spiky_slope(Real one_less_q) {
  return one_less_q * one_less_q;
}

// ∇²W = factor / h⁵ · shape.
inline constexpr double kViscosityFactor = 45 / std::numbers::pi;
template <typename Real>
constexpr Real viscosity_laplacian(Real one_less_q) {
  return one_less_q;
}

// Surface tension is a force between pairs, spiky_slope() times this. It repels closer than 4h/7 and attracts
// beyond, in such a balance that it adds no pressure inside the liquid.
template <typename Real>
constexpr Real tension_bias(Real one_less_q) {
  return one_less_q - 3.0F / 7;
}
// That force's -∫q⁴F dq, which sets the energy of a surface.
inline constexpr double kTensionMoment = 1.0 / 1960;

}  // namespace sandsweep::water
