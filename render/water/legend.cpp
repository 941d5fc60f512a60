#include "render/water/legend.hpp"

#include <array>
#include <cmath>

#include "render/water/water_depth.hpp"

namespace sandsweep::water {
namespace {

// The next number that looks well on a scale.
double rounded_up(double value) {
  const double power = std::pow(10, std::floor(std::log10(value)));
  for (const double step : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0}) {
    if (step * power >= value) return step * power;
  }
  return 10 * power;
}

}  // namespace

Legend legend_of(View view, const Physics& physics) {
  // Without gravity the water still has some pressure and speed to show.
  const double head = std::max(physics.gravity, 1.0) * greatest_depth(physics);
  if (view == View::kPressure) return {0, rounded_up(kRestDensity * head), "Pa"};
  if (view == View::kDensity) {
    const double reach =
        std::min(rounded_up(1.5 * kRestDensity * head / stiffness_of(physics)), kRestDensity);
    return {kRestDensity - reach, kRestDensity + reach, "kg/m³"};
  }
  double speed = std::sqrt(2 * head);
  for (const Emitter& emitter : physics.emitters) speed = std::max(speed, emitter.speed);
  return {0, rounded_up(speed), "m/s"};
}

Colour ramp(double share) {
  constexpr std::array<Colour, 6> kStops{
      {{52, 34, 110}, {58, 78, 160}, {36, 126, 164}, {40, 168, 138}, {134, 203, 84}, {250, 228, 64}}};
  const double place = share > 0 ? std::min(share, 1.0) * (kStops.size() - 1) : 0;
  const size_t below = std::min(static_cast<size_t>(place), kStops.size() - 2);
  const auto channel = [&](uint8_t Colour::*part) {
    const double from = kStops[below].*part;
    return static_cast<uint8_t>(from +
                                (kStops[below + 1].*part - from) * (place - static_cast<double>(below)));
  };
  return {channel(&Colour::r), channel(&Colour::g), channel(&Colour::b)};
}

}  // namespace sandsweep::water
