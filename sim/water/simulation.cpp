#include "sim/water/simulation.hpp"

#include <cstring>
#include <optional>
#include <stdexcept>

#include "sim/core/state_hash.hpp"
#include "sim/water/cost.hpp"
#include "sim/water/hand.hpp"
#include "sim/water/outflow.hpp"
#include "sim/water/sph/external_forces.hpp"
#include "sim/water/sph/lattice.hpp"
#include "sim/water/sph/nozzle.hpp"
#include "sim/water/sph/solver.hpp"

namespace sandsweep::water {
namespace {

constexpr int64_t kSettlingTicks = 2 * kTicksPerSecond;  // Until the drag on undisturbed water is full.
constexpr int64_t kCalmTicks = kTicksPerSecond / 2;      // Until calm water sleeps.
// Water is calm below these speeds, in spacings a second: the root mean square, and the greatest.
constexpr double kCalmSpeed = 0.25;
constexpr double kCalmTopSpeed = 3;
// A cell of size h holds eight particles at rest. With many more, the search would be quadratic.
constexpr int kMostInCell = 512;

// With the particles, this is the whole state.
struct Counters {
  int64_t tick = 0;
  Point tilt;
  int64_t undisturbed = 0;  // Ticks, up to kSettlingTicks.
  int64_t calm = 0;         // Ticks, up to kCalmTicks.

  [[nodiscard]] std::array<int64_t, 4> saved() const { return {tilt.x, tilt.y, undisturbed, calm}; }
};

struct Speeds {
  double mean2 = 0;
  double top2 = 0;
};

Speeds speeds_of(const Particles& particles) {
  Speeds speeds;
  for (size_t i = 0; i < particles.size(); ++i) {
    const Vec3 velocity{particles.vx[i], particles.vy[i], particles.vz[i]};
    speeds.mean2 += dot(velocity, velocity);
    speeds.top2 = std::max(speeds.top2, dot(velocity, velocity));
  }
  speeds.mean2 /= static_cast<double>(std::max<size_t>(particles.size(), 1));
  return speeds;
}

Physics accepted(const Physics& physics) {
  if (const std::optional<Message> why = refusal(physics)) throw std::invalid_argument(in_english(*why));
  return physics;
}

void require(bool holds, const char* cause) {
  if (!holds) throw std::invalid_argument(std::string("the saved water ") + cause);
}

void check_particles(const Particles& particles, const Rules& rules) {
  // Written so that a NaN fails.
  const auto within = [](std::span<const float> values, float least, float most) {
    return std::all_of(values.begin(), values.end(),
                       [=](float value) { return value >= least && value <= most; });
  };
  require(within(particles.x, 0, rules.tank[0]) && within(particles.y, 0, rules.tank[1]) &&
              within(particles.z, 0, rules.tank[2]),
          "lies outside the tank");
  const float limit = 1.01F * rules.speed_limit;
  require(within(particles.vx, -limit, limit) && within(particles.vy, -limit, limit) &&
              within(particles.vz, -limit, limit),
          "moves faster than this water can");
  require(within(particles.density, 0, 1e6F), "has an impossible density");

  HeapVector<Float4> positions(particles.size());
  for (size_t i = 0; i < positions.size(); ++i)
    positions[i] = {particles.x[i], particles.y[i], particles.z[i], 0};
  CellBins bins;
  bins.fill(positions, rules.h);
  CellGrid grid;
  grid.merge({&bins, 1});
  for (const CellGrid::Cell& cell : grid.cells())
    require(cell.particles.end - cell.particles.begin <= kMostInCell, "is packed too tightly");
}

}  // namespace

struct Simulation::Tank : OnHeap {
  Tank(const Physics& wanted, const Threads& threads, const Kernels& kernels)
      : physics(accepted(wanted)),
        rules(rules_for(physics)),
        limit(static_cast<size_t>(std::min<int64_t>(physics.max_particles, tank_lattice(physics).count()))),
        solver(rules, kernels, threads) {
    for (const Emitter& emitter : physics.emitters) {
      if (const Nozzle nozzle(physics, emitter); nozzle.disc_count().clear > 0) nozzles.push_back(nozzle);
    }
    if (physics.control == Control::kJet) hand.emplace(physics, hand_emitter(physics));
    streams.reserve(nozzles.size() + 1);
  }

  [[nodiscard]] bool asleep() const { return counters.calm == kCalmTicks; }

  [[nodiscard]] double seconds_at(int64_t tick, int substep = 0) const {
    return (static_cast<double>(tick) + 1.0 * substep / rules.substeps) / kTicksPerSecond;
  }

  // `aiming` is the finger that holds the jet, if one does.
  void substep(int index, ExternalForces forces, const Sweep* aiming) {
    const double from = seconds_at(counters.tick, index);
    const double to = seconds_at(counters.tick, index + 1);
    streams.clear();
    const auto run = [&](const Nozzle& nozzle) {
      forces.jets[forces.jet_count++] = nozzle.jet();
      streams.push_back(nozzle.stream());
    };
    for (const Nozzle& nozzle : nozzles) {
      if (solver.size() < limit && nozzle.runs_at(from)) run(nozzle);
    }
    if (aiming != nullptr) {
      hand->aim_at(aim_of(physics, *aiming, (index + 1.0) / rules.substeps));
      // In a full tank it only pauses, as the drains catch up.
      solver.size() < limit ? run(*hand) : streams.push_back(hand->stream());
    }
    if (forces.jet_count > 0) wake();
    if (!asleep()) {
      solver.substep(forces, rules.substeps - index);
      ++effort.substeps;
      effort.particle_steps += static_cast<int64_t>(solver.size());
    }
    const size_t before = solver.size();
    for (Nozzle& nozzle : nozzles) nozzle.pour(from, to, limit, solver);
    if (aiming != nullptr) hand->pour(from, to, limit, solver);
    if (solver.size() > before) wake();
    joined += solver.size() - before;
  }

  // Takes away what has reached a drain or the rim. The particles must have been published.
  void let_out() {
    const Particles all = particles_in(values);
    for (size_t i = 0; i < all.size(); ++i) {
      if (flows_out(physics, {all.x[i], all.y[i], all.z[i]})) left.push_back(static_cast<uint32_t>(i));
    }
    if (left.empty()) return;
    float* kept = values.data();
    for (size_t component = 0; component < kComponents; ++component) {
      const float* const array = values.data() + component * all.size();
      size_t from = 0;
      for (size_t gap = 0; gap <= left.size(); ++gap) {
        const size_t until = gap < left.size() ? left[gap] : all.size();
        std::memmove(kept, array + from, (until - from) * sizeof(float));
        kept += until - from;
        from = until + 1;
      }
    }
    values.resize(static_cast<size_t>(kept - values.data()));
    load();
    counters.calm = 0;
  }

  void forget_turnover() {
    joined = 0;
    left.clear();
    streams.clear();
  }

  void wake() {
    counters.undisturbed = 0;
    counters.calm = 0;
  }

  // Real ripples die in layers far thinner than a particle. This drag stands for them. It leaves alone water
  // that is fast, weightless or being played with.
  [[nodiscard]] double settling_drag() const {
    const double slow2 = physics.gravity * physics.spacing / 2;
    if (slow2 == 0) return 0;
    const double share = slow2 / (slow2 + speeds.mean2);
    return physics.settling * share * share * static_cast<double>(counters.undisturbed) / kSettlingTicks;
  }

  void publish() {
    solver.copy_to(values);
    speeds = speeds_of(particles_in(values));
  }

  void load() {
    const Particles saved = particles_in(values);
    solver.clear();
    for (size_t i = 0; i < saved.size(); ++i)
      solver.add({saved.x[i], saved.y[i], saved.z[i], 0}, {saved.vx[i], saved.vy[i], saved.vz[i], 0},
                 saved.density[i]);
    speeds = speeds_of(saved);
  }

  void count_calm() {
    const auto below = [&](double speed2, double spacings) {
      return speed2 < spacings * spacings * physics.spacing * physics.spacing;
    };
    counters.undisturbed = std::min(counters.undisturbed + 1, kSettlingTicks);
    counters.calm =
        below(speeds.mean2, kCalmSpeed) && below(speeds.top2, kCalmTopSpeed) ? counters.calm + 1 : 0;
    if (!asleep()) return;
    std::fill_n(values.begin() + static_cast<ptrdiff_t>(3 * solver.size()), 3 * solver.size(), 0.0F);
    load();
  }

  Physics physics;
  Rules rules;
  size_t limit;
  Solver solver;
  HeapVector<Nozzle> nozzles;
  std::optional<Nozzle> hand;

  Counters counters;
  HeapVector<float> values;  // The particles as of the last tick.
  Speeds speeds;             // Theirs.
  Effort effort;

  // In the last step.
  size_t joined = 0;
  HeapVector<uint32_t> left;
  HeapVector<Stream> streams;
};

Simulation::Simulation(const Physics& physics, const Threads& threads, const Kernels* kernels)
    : tank_(std::make_unique<Tank>(physics, threads,
                                   kernels != nullptr ? *kernels : *available_kernels().back())) {
  restart();
}

Simulation::~Simulation() = default;

void Simulation::restart() {
  Tank& tank = *tank_;
  tank.solver.clear();
  for (const Vec3& at : fill_volumes(tank.physics))
    tank.solver.add({static_cast<float>(at.x), static_cast<float>(at.y), static_cast<float>(at.z), 0}, {}, 0);
  tank.solver.find_densities();
  tank.publish();
  tank.counters = {.tilt = whole_tilt(tank.physics, {}, {}),
                   .calm = tank.solver.size() == 0 ? kCalmTicks : 0};
  tank.forget_turnover();
}

void Simulation::step(std::span<const Sweep> sweeps, Point tilt) {
  Tank& tank = *tank_;
  tank.forget_turnover();
  tilt = whole_tilt(tank.physics, tilt, sweeps);
  const bool stirs = tank.physics.control == Control::kStir;
  const auto touches = [&](const Sweep& sweep) { return !stirs || reaches_tank(tank.physics, sweep); };
  if (tilt != tank.counters.tilt || std::any_of(sweeps.begin(), sweeps.end(), touches)) tank.wake();
  tank.counters.tilt = tilt;

  const double drag = tank.settling_drag();
  const Sweep* const aiming = tank.hand && !sweeps.empty() ? sweeps.data() : nullptr;
  if (!stirs) sweeps = {};
  for (int substep = 0; substep < tank.rules.substeps; ++substep)
    tank.substep(substep, external_forces_for(tank.physics, tank.rules, sweeps, tilt, drag, substep), aiming);
  if (!tank.asleep()) {
    tank.publish();
    if (has_outflow(tank.physics)) tank.let_out();
    tank.count_calm();
  }
  ++tank.counters.tick;
}

void Simulation::skip_to(int64_t tick) { tank_->counters.tick = std::max(tank_->counters.tick, tick); }

int64_t Simulation::tick() const { return tank_->counters.tick; }

bool Simulation::at_rest() const {
  const Tank& tank = *tank_;
  const auto will_pour = [&](const Nozzle& nozzle) {
    const double now = tank.seconds_at(tick());
    const bool to_start = nozzle.discs_before(now) == 0 && nozzle.discs() > 0;
    return to_start || (nozzle.runs_at(now) && tank.solver.size() < tank.limit);
  };
  return tank.asleep() && std::none_of(tank.nozzles.begin(), tank.nozzles.end(), will_pour);
}

const Physics& Simulation::physics() const { return tank_->physics; }

Particles Simulation::particles() const { return particles_in(tank_->values); }

Turnover Simulation::turnover() const { return {tank_->joined, tank_->left, tank_->streams}; }

bool Simulation::asleep() const { return tank_->asleep(); }

uint64_t Simulation::hash() const {
  StateHash hash;
  hash.add(static_cast<uint64_t>(tick()));
  for (const int64_t counter : tank_->counters.saved()) hash.add(static_cast<uint64_t>(counter));
  for (const float value : tank_->values) {
    uint32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    hash.add(bits);
  }
  return hash.value();
}

Simulation::Effort Simulation::effort() const {
  Effort effort = tank_->effort;
  effort.searches = tank_->solver.searches();
  effort.bytes = sizeof(Tank) + tank_->solver.bytes() + bytes_held(tank_->values, tank_->nozzles);
  return effort;
}

Simulation::Checkpoint Simulation::checkpoint() const {
  const auto counters = tank_->counters.saved();
  return {tick(), {counters.begin(), counters.end()}, tank_->values};
}

void Simulation::restore(const Checkpoint& checkpoint) {
  Tank& tank = *tank_;
  const HeapVector<int64_t>& saved = checkpoint.counters;
  require(saved.size() == tank.counters.saved().size() && checkpoint.values.size() % kComponents == 0,
          "is incomplete");
  const auto within = [](int64_t value, int64_t least, int64_t most) {
    return value >= least && value <= most;
  };
  require(within(checkpoint.tick, 0, INT64_MAX / kMicrosPerSecond) &&
              within(saved[0], -kCanvasSpan, kCanvasSpan) && within(saved[1], -kCanvasSpan, kCanvasSpan) &&
              within(saved[2], 0, kSettlingTicks) && within(saved[3], 0, kCalmTicks),
          "has a counter out of range");
  require(checkpoint.values.size() / kComponents <= tank.limit, "has more particles than this tank holds");
  check_particles(particles_in(checkpoint.values), tank.rules);

  tank.values = checkpoint.values;
  tank.counters = {
      checkpoint.tick, {static_cast<int>(saved[0]), static_cast<int>(saved[1])}, saved[2], saved[3]};
  tank.load();
  tank.forget_turnover();
}

}  // namespace sandsweep::water
