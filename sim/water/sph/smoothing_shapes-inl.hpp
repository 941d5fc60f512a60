// The shapes of smoothing.hpp's kernels. They have no namespace or guard, since code for vectors has to
// include them again for each of Highway's targets.

template <typename Real>
inline Real poly6(Real one_less_q2) {
  return one_less_q2 * one_less_q2 * one_less_q2;
}

template <typename Real>
inline Real spiky_slope(Real one_less_q) {
  return one_less_q * one_less_q;
}

template <typename Real>
inline Real viscosity_laplacian(Real one_less_q) {
  return one_less_q;
}

// Surface tension is a force between pairs, spiky_slope() times this. It repels closer than 4h/7 and attracts
// beyond, in such a balance that it adds no pressure inside the liquid.
template <typename Real>
inline Real tension_bias(Real one_less_q) {
  return one_less_q - 3.0F / 7;
}
