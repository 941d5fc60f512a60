#pragma once

#include "sim/core/touch.hpp"

// The low-end phone that estimates are made for.
namespace sandsweep::tuning {

// A Mali-G52 MC2, on paper.
inline constexpr double kFetchesAMs = 3.8e6;
inline constexpr double kMilliwattsAGigabyteASecond = 100;
// Assumed.
inline constexpr double kShareOfPeak = 0.25;
inline constexpr double kMsAPass = 0.05;
inline constexpr double kPhoneCoreSlowdown = 5;

inline double gpu_ms(double passes, double fetches) {
  return passes * kMsAPass + fetches / (kFetchesAMs * kShareOfPeak);
}
inline double milliwatts(double bytes_a_frame) {
  return bytes_a_frame * kTicksPerSecond / 1e9 * kMilliwattsAGigabyteASecond;
}

}  // namespace sandsweep::tuning
