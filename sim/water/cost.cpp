#include "sim/water/cost.hpp"

#include "sim/water/outflow.hpp"
#include "sim/water/sph/lattice.hpp"
#include "sim/water/sph/nozzle.hpp"
#include "sim/water/sph/rules.hpp"

namespace sandsweep::water {
namespace {

// Both are from `./dev bench water`, for lively water.
constexpr size_t kBytesPerParticle = 520;
double milliseconds_per_particle_step(const Physics& physics) {
  return physics.stepping == Stepping::kFast ? 0.00016 : 0.00022;
}

constexpr double kTickMilliseconds = 1000.0 / kTicksPerSecond;
constexpr int64_t kMostParticleSteps = 50'000'000;  // In a tick. More would look like a hang.
constexpr double kMostCompression = 0.05;           // On average, in still water.

std::string item(const char* list, size_t index) { return list + ('.' + std::to_string(index)); }

int64_t poured_by(const Physics& physics, const Emitter& emitter) {
  const Nozzle nozzle(physics, emitter);
  const Nozzle::DiscCount disc = nozzle.disc_count();
  if (!physics.exact_flow || disc.clear == 0) return nozzle.discs() * disc.clear;
  return std::llround(std::ceil(static_cast<double>(nozzle.discs()) * nozzle.exact_count()) * disc.clear /
                      disc.all);
}

bool pours_endlessly(const Physics& physics) {
  return physics.control == Control::kJet || std::any_of(physics.emitters.begin(), physics.emitters.end(),
                                                         [](const Emitter& own) { return own.endless; });
}

// If nothing limited it.
int64_t particles_wanted(const Physics& physics) {
  if (pours_endlessly(physics)) return INT64_MAX;
  int64_t count = count_in_volumes(physics);
  for (const Emitter& emitter : physics.emitters) count += poured_by(physics, emitter);
  return count;
}

// The settings table checks each value's own range. This is what the solver could not even size.
std::optional<Message> shape_refusal(const Physics& physics) {
  const auto too_many = [](const char* key, size_t most) {
    return at_key(key, message("tank.too_many", "there may be at most {}", most));
  };
  if (!(physics.spacing > 0))
    return at_key("water.spacing", message("tank.no_spacing", "must be more than 0"));
  if (std::min({physics.tank.x, physics.tank.y, physics.tank.z}) < 1.99 * physics.spacing) {
    return at_key("water.spacing",
                  message("tank.too_small", "the tank must be at least two particles wide, high and deep"));
  }
  if (physics.emitters.size() > kMaxFixtures) return too_many("emitters", kMaxFixtures);
  if (physics.volumes.size() > kMaxFixtures) return too_many("volumes", kMaxFixtures);
  if (physics.obstacles.size() > kMaxFixtures) return too_many("obstacles", kMaxFixtures);
  if (physics.drains.size() > kMaxFixtures) return too_many("drains", kMaxFixtures);
  if (physics.max_particles > kMaxParticles) return too_many("water.max_particles", kMaxParticles);
  return std::nullopt;
}

void check_emitters(const Physics& physics, std::vector<Message>& found) {
  for (size_t i = 0; i < physics.emitters.size(); ++i) {
    const Emitter& emitter = physics.emitters[i];
    const Nozzle nozzle(physics, emitter);
    const Nozzle::DiscCount disc_count = nozzle.disc_count();
    const auto say = [&](const Message& cause) { found.push_back(at_key(item("emitters", i), cause)); };
    if (nozzle.discs() == 0) {
      say(message("emitter.never_on", "it does not stop later than it starts, so it pours nothing"));
    } else if (disc_count.clear == 0) {
      say(message("emitter.blocked", "it is inside a wall or an obstacle, so it pours nothing"));
    } else if (disc_count.clear < disc_count.all) {
      say(message("emitter.partly_blocked", "it is partly inside a wall or an obstacle, so it pours less"));
    } else if (emitter.start >= physics.duration) {
      say(message("emitter.too_late", "it starts after the scene has ended"));
    } else if (const double excess = disc_count.all / nozzle.exact_count();
               !physics.exact_flow && excess > 1.5) {
      say(message("emitter.overpours",
                  "it is narrow for its particles, so it pours {}% of its flow; turn on water.exact_flow",
                  std::llround(100 * excess)));
    }
  }
}

// How much of a box lies in the tank, from 0 to 1.
double share_in_tank(const Physics& physics, Vec3 at, Vec3 size) {
  const auto share = [](double centre, double extent, double side) {
    return std::max(std::min(centre + extent / 2, side) - std::max(centre - extent / 2, 0.0), 0.0) / extent;
  };
  return share(at.x, size.x, physics.tank.x) * share(at.y, size.y, physics.tank.y) *
         share(at.z, size.z, physics.tank.z);
}

void check_volumes(const Physics& physics, std::vector<Message>& found) {
  for (size_t i = 0; i < physics.volumes.size(); ++i) {
    const Volume& volume = physics.volumes[i];
    const double share = share_in_tank(physics, volume.at, volume.size);
    const auto say = [&](const Message& cause) { found.push_back(at_key(item("volumes", i), cause)); };
    if (share == 0) {
      say(message("volume.outside", "it is outside the tank, so it holds no water"));
    } else if (lattice_in(physics, volume).count() == 0) {
      say(message("volume.too_thin", "it is thinner than a particle, so it holds no water"));
    } else if (share < 0.98) {
      say(message("volume.partly_outside", "it is partly outside the tank, and that part holds no water"));
    }
  }
}

void check_obstacles(const Physics& physics, std::vector<Message>& found) {
  for (size_t i = 0; i < physics.obstacles.size(); ++i) {
    const Obstacle& obstacle = physics.obstacles[i];
    const Vec3 size = obstacle.shape == Shape::kBox ? obstacle.size : Vec3{2, 2, 2} * obstacle.radius;
    if (share_in_tank(physics, obstacle.at, size) == 0)
      found.push_back(at_key(item("obstacles", i), message("obstacle.outside", "it is outside the tank")));
  }
}

void check_outflow(const Physics& physics, std::vector<Message>& found) {
  for (size_t i = 0; i < physics.drains.size(); ++i) {
    const Drain& drain = physics.drains[i];
    if (drain.at.x - drain.radius > physics.tank.x || drain.at.z - drain.radius > physics.tank.z)
      found.push_back(at_key(item("drains", i), message("obstacle.outside", "it is outside the tank")));
  }
  if (physics.overflow > physics.tank.y - physics.spacing / 2) {
    found.push_back(at_key("tank.overflow",
                           message("tank.high_rim", "it is higher than the water can rise, so none spills")));
  }
  if (pours_endlessly(physics) && !has_outflow(physics)) {
    found.push_back(at_key(
        "drains",
        message("tank.no_outflow", "nothing lets water out, so the nozzle stops once the tank is full")));
  }
}

}  // namespace

Cost cost_of(const Physics& physics) {
  if (shape_refusal(physics)) return {};
  // Volumes are not cut short by the limit: too many are refused.
  const int64_t limit = std::max<int64_t>(physics.max_particles, count_in_volumes(physics));
  const int64_t particles = std::min({particles_wanted(physics), limit, tank_lattice(physics).count()});
  const int substeps = substeps_for(physics);
  return {.particles = static_cast<int>(particles),
          .substeps = substeps,
          .bytes = static_cast<size_t>(
              std::min<uint64_t>(static_cast<uint64_t>(particles) * kBytesPerParticle, SIZE_MAX)),
          .desktop_ms = static_cast<double>(particles * substeps) * milliseconds_per_particle_step(physics)};
}

// A finger that is thinner than the particles would slip between them.
double finger_radius(const Physics& physics) {
  return std::max(physics.brush_radius * std::min(physics.tank.x, physics.tank.z), 1.5 * physics.spacing);
}

double reach_of_hand(const Physics& physics) {
  if (physics.control == Control::kStir) return finger_radius(physics);
  return physics.control == Control::kJet ? 2 * physics.jet.radius + physics.spacing
                                          : std::min(physics.tank.x, physics.tank.z) / 10;
}

std::optional<Message> stretch_caution(const Physics& physics, Size canvas) {
  const double depth = physics.tank.x * canvas.height / canvas.width;
  if (!physics.silted || std::abs(depth / physics.tank.z - 1) < 0.03) return std::nullopt;
  return at_key("tank.depth",
                message("tank.stretched",
                        "the floor has another shape than the silt's canvas, so the picture is stretched; "
                        "{} mm would match",
                        std::llround(1000 * depth)));
}

std::optional<Message> refusal(const Physics& physics) {
  if (std::optional<Message> why = shape_refusal(physics)) return why;
  if (const int64_t count = count_in_volumes(physics); count > physics.max_particles) {
    const bool hopeless = count > kMaxParticles;
    return at_key(hopeless ? "water.spacing" : "water.max_particles",
                  message("tank.overfull", "the volumes hold {} particles, and the limit is {}", count,
                          hopeless ? kMaxParticles : physics.max_particles));
  }
  if (const Cost cost = cost_of(physics); int64_t{cost.particles} * cost.substeps > kMostParticleSteps) {
    return at_key("water.spacing",
                  message("tank.too_costly",
                          "{} particles in {} substeps would take {} s a frame; use larger particles",
                          cost.particles, cost.substeps, std::llround(cost.desktop_ms / 1000)));
  }
  return std::nullopt;
}

std::vector<Message> cautions(const Physics& physics) {
  std::vector<Message> found;
  if (shape_refusal(physics)) return found;
  const auto say = [&](const char* key, const Message& cause) { found.push_back(at_key(key, cause)); };
  const Cost cost = cost_of(physics);
  if (cost.desktop_ms > kTickMilliseconds) {
    say("water.spacing", message("tank.slow",
                                 "a frame takes about {} ms on one desktop thread, too slow for real time; "
                                 "use larger particles or less water",
                                 std::llround(cost.desktop_ms)));
  }
  if (particles_wanted(physics) > cost.particles && !pours_endlessly(physics) && !has_outflow(physics)) {
    if (cost.particles == physics.max_particles) {
      say("water.max_particles",
          message("tank.at_limit", "the emitters stop early, at {} particles", cost.particles));
    } else {
      say("emitters", message("tank.full", "they stop early, because the tank is full"));
    }
  }
  const double depth = cost.particles * physics.spacing * physics.spacing * physics.spacing /
                       (physics.tank.x * physics.tank.z);
  if (stiffness_of(physics) > physics.stiffness) {
    say("water.stiffness", message("tank.too_soft", "it is too low for this tank and gravity, so {} is used",
                                   std::llround(stiffness_of(physics))));
  } else if (const double squeeze = physics.gravity * depth / (2 * physics.stiffness);
             squeeze > kMostCompression) {
    say("water.stiffness", message("tank.squeezed", "water this deep shrinks by {}% under its own weight",
                                   std::llround(100 * squeeze)));
  }
  if (!has_water(physics))
    say("volumes", message("tank.dry", "there is no water; add a volume or an emitter"));
  check_emitters(physics, found);
  check_volumes(physics, found);
  check_obstacles(physics, found);
  check_outflow(physics, found);
  return found;
}

}  // namespace sandsweep::water
