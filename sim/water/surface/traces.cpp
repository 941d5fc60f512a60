#include "sim/water/surface/traces.hpp"

#include "sim/core/integer_math.hpp"
#include "sim/water/surface/motion.hpp"

namespace sandsweep::water {
namespace {

constexpr int kRingInterval = 3;  // Ticks, behind a finger.

Traces::Spot spot_at(double across, double down) {
  const auto part = [](double share) {
    return static_cast<uint16_t>(std::clamp(share, 0.0, 1.0) * Traces::kSpotSpan);
  };
  return {part(across), part(down)};
}

// Nothing beside the tank.
std::optional<Traces::Spot> spot_under(Point touch) {
  if (std::min(touch.x, touch.y) < 0 || std::max(touch.x, touch.y) > kCanvasSpan) return std::nullopt;
  return spot_at(1.0 * touch.x / kCanvasSpan, 1.0 * touch.y / kCanvasSpan);
}

}  // namespace

Vec3 Traces::landing_of(const Stream& stream, const Physics& physics, size_t particles) {
  const double level = static_cast<double>(particles) * physics.spacing * physics.spacing * physics.spacing /
                       (physics.tank.x * physics.tank.z);
  const Vec3 at = stream.mouth +
                  stream.velocity * flight_time(stream.mouth.y - level, stream.velocity.y, physics.gravity);
  return {std::clamp(at.x, 0.0, physics.tank.x), level, std::clamp(at.z, 0.0, physics.tank.z)};
}

void Traces::renew_origins(const Simulation& water, size_t which, size_t first) {
  const Particles all = water.particles();
  const auto per_x = static_cast<float>(kSpotSpan / water.physics().tank.x);
  const auto per_z = static_cast<float>(kSpotSpan / water.physics().tank.z);
  for (size_t i = first; i < all.size(); ++i)
    riders[i].origins[which] = {static_cast<uint16_t>(all.x[i] * per_x),
                                static_cast<uint16_t>(all.z[i] * per_z)};
}

void Traces::soak(const Simulation& water) {
  const Particles all = water.particles();
  const Physics& physics = water.physics();
  const auto per_x = static_cast<float>((kSoakedSide - 0.01) / physics.tank.x);
  const auto per_z = static_cast<float>((kSoakedSide - 0.01) / physics.tank.z);
  const auto low = static_cast<float>(1.5 * physics.spacing);
  for (size_t i = 0; i < all.size(); ++i) {
    if (all.y[i] < low)
      soaked[static_cast<size_t>(all.z[i] * per_z) * kSoakedSide + static_cast<size_t>(all.x[i] * per_x)] = 1;
  }
}

void Traces::restart(const Simulation& water) {
  riders.assign(water.particles().size(), {});
  for (size_t i = 0; i < riders.size(); ++i)
    riders[i].salt = static_cast<uint16_t>(mix32(static_cast<uint32_t>(i)));
  renew_origins(water, 0, 0);
  renew_origins(water, 1, 0);
  rings = {};
  next_ring = 0;
  streams.clear();
  streams.reserve(kMaxFixtures + 1);
  finger.reset();
  soaked = {};
  soak(water);
  first_touch = -1;
}

void Traces::note_rings(const Simulation& water, std::span<const Sweep> sweeps) {
  const Physics& physics = water.physics();
  const int64_t tick = water.tick();
  const auto ring = [&](Spot at, double strength, bool joined = false) {
    rings[next_ring++ % rings.size()] = {tick, at, static_cast<uint8_t>(255 * std::min(strength, 1.0)),
                                         joined};
  };
  for (size_t i = 0; i < std::min<size_t>(sweeps.size(), 2) && physics.control == Control::kStir; ++i) {
    const Sweep& sweep = sweeps[i];
    const double travel =
        length({1.0 * sweep.to.x - sweep.from.x, 1.0 * sweep.to.y - sweep.from.y, 0}) / kCanvasSpan;
    const std::optional<Spot> at = spot_under(sweep.to);
    if (!at || (!sweep.lands && (travel == 0 || tick % kRingInterval != 0))) continue;
    const bool follows = tick - rings[(next_ring + rings.size() - 1) % rings.size()].tick <= kRingInterval;
    ring(*at, sweep.lands ? 1 : 0.25 + 20 * travel, !sweep.lands && follows && sweeps.size() == 1);
  }
  if (finger && sweeps.empty() && physics.control == Control::kStir) ring(*finger, 0.9);
  // A stream's would come between a finger's.
  if (streams.empty() || tick % 6 != 0 || (!sweeps.empty() && physics.control == Control::kStir)) return;
  const Stream& stream = streams[static_cast<size_t>(tick / 6) % streams.size()];
  const Vec3 at = landing_of(stream, physics, riders.size());
  if (stream.mouth.y > at.y) ring(spot_at(at.x / physics.tank.x, at.z / physics.tank.z), 0.7);
}

void Traces::note(const Simulation& water, std::span<const Sweep> sweeps) {
  const Turnover turnover = water.turnover();
  const int64_t tick = water.tick();
  if (first_touch < 0 && !sweeps.empty()) first_touch = tick;
  // Those that joined and left in one tick have a place beyond the old list.
  const size_t stayed =
      riders.size() - static_cast<size_t>(std::count_if(turnover.left.begin(), turnover.left.end(),
                                                        [&](uint32_t i) { return i < riders.size(); }));
  turnover.apply(riders, [](const Rider& /*gone*/) {});
  for (size_t i = stayed; i < riders.size(); ++i)
    riders[i].salt =
        static_cast<uint16_t>(mix32(static_cast<uint32_t>(tick) * 977 + static_cast<uint32_t>(i)));
  for (size_t which = 0; which < 2; ++which)
    renew_origins(water, which,
                  (tick + static_cast<int64_t>(which) * kDriftTicks / 2) % kDriftTicks == 0 ? 0 : stayed);
  streams.assign(turnover.streams.begin(), turnover.streams.end());
  note_rings(water, sweeps);
  finger = sweeps.empty() ? std::nullopt : spot_under(sweeps.front().to);

  // Water takes in air where it is torn apart at speed.
  const Particles all = water.particles();
  const float torn_speed = 1.7F * brisk_speed(water.physics().spacing);
  for (size_t i = 0; i < all.size(); ++i) {
    const bool torn = all.density[i] < 0.8F * float{kRestDensity} && speed_of(all, i) > torn_speed;
    uint8_t& froth = riders[i].froth;
    froth = torn                           ? uint8_t{kFrothTicks}
            : water.asleep() || froth == 0 ? uint8_t{0}
                                           : static_cast<uint8_t>(froth - 1);
  }
  if (!water.asleep()) soak(water);
}

void Traces::note_skip(const Simulation& water, int64_t from) {
  if (water.tick() == from) return;
  for (size_t which = 0; which < 2; ++which) {
    const int64_t lead = static_cast<int64_t>(which) * kDriftTicks / 2;
    if ((water.tick() + lead) / kDriftTicks != (from + lead) / kDriftTicks) renew_origins(water, which, 0);
  }
}

void Traces::transfer(Archive& archive, size_t particles, int64_t now) {
  const auto spot = [&](Spot& own) {
    archive.number(own.x, 0, kSpotSpan);
    archive.number(own.z, 0, kSpotSpan);
  };
  riders.resize(particles);
  for (Rider& rider : riders) {
    for (Spot& origin : rider.origins) spot(origin);
    archive.number(rider.salt, 0, UINT16_MAX);
    archive.number(rider.froth, 0, kFrothTicks);
  }
  next_ring %= rings.size();
  archive.number(next_ring, 0, static_cast<int64_t>(rings.size()) - 1);
  for (Ring& ring : rings) {
    archive.number(ring.tick, -kRingTicks, now);
    spot(ring.at);
    archive.number(ring.strength, 0, UINT8_MAX);
    archive.flag(ring.joined);
  }
  archive.length(streams, kMaxFixtures + 1);
  for (Stream& stream : streams) {
    constexpr double kSteps = 1 << 24;
    for (double* part : {&stream.mouth.x, &stream.mouth.y, &stream.mouth.z, &stream.velocity.x,
                         &stream.velocity.y, &stream.velocity.z, &stream.radius}) {
      int64_t steps = std::llround(*part * kSteps);
      archive.number(steps, -(8 << 24), 8 << 24);
      *part = static_cast<double>(steps) / kSteps;
    }
  }
  bool held = finger.has_value();
  archive.flag(held);
  if (held) spot(finger.emplace(finger.value_or(Spot())));
  for (uint8_t& wet : soaked) archive.number(wet, 0, 1);
  archive.number(first_touch, -1, now);
}

}  // namespace sandsweep::water
