#include "sim/water/hand.hpp"

namespace sandsweep::water {

Emitter hand_emitter(const Physics& physics) {
  const HandJet& jet = physics.jet;
  // Under the lid, and low enough that the stream does not part into drops.
  const double height = std::min(physics.tank.y - jet.radius - physics.spacing, 6 * physics.spacing);
  return {.at = {physics.tank.x / 2, std::max(height, physics.tank.y / 2), physics.tank.z / 2},
          .heading = jet.heading,
          .pitch = jet.pitch,
          .radius = jet.radius,
          .speed = jet.speed,
          .endless = true};
}

Vec3 aim_of(const Physics& physics, const Sweep& sweep, double share) {
  const auto along = [share](double from, double to, double side) {
    return (from + (to - from) * share) * side / kCanvasSpan;
  };
  return {along(sweep.from.x, sweep.to.x, physics.tank.x), 0,
          along(sweep.from.y, sweep.to.y, physics.tank.z)};
}

Point whole_tilt(const Physics& physics, Point phone, std::span<const Sweep> sweeps) {
  const auto limited = [](int tilt) { return std::clamp(tilt, -kCanvasSpan, kCanvasSpan); };
  Point tilt{limited(phone.x), limited(phone.y) + static_cast<int>(physics.slope * kCanvasSpan)};
  if (physics.control == Control::kTilt && !sweeps.empty()) {
    // The tank dips toward the finger, and fully at its edge.
    const auto dip = [&](int at) {
      return static_cast<int>(physics.brush_tilt * (2 * std::clamp(at, 0, kCanvasSpan) - kCanvasSpan));
    };
    tilt = {tilt.x + dip(sweeps.front().to.x), tilt.y + dip(sweeps.front().to.y)};
  }
  return {limited(tilt.x), limited(tilt.y)};
}

}  // namespace sandsweep::water
