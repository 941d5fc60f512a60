#include "app/runtime/water/water_medium.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "presets/format/water/format.hpp"
#include "sim/water/projection.hpp"

namespace sandsweep::water {
namespace {

const Reveal kNothingToReveal;

}  // namespace

size_t WaterState::bytes_beyond(const MediumState* earlier) const {
  const bool own_bed = silt.heights && (earlier == nullptr || in(*earlier).silt.heights != silt.heights);
  return sizeof *this + std::span(water.values).size_bytes() + std::span(water.counters).size_bytes() +
         (traces ? std::span(traces->riders).size_bytes() : 0) +
         std::span(silt.suspension.loads).size_bytes() + std::span(silt.suspension.falling).size_bytes() +
         (own_bed ? std::span(*silt.heights).size_bytes() : 0);
}

WaterMedium::WaterMedium(const Settings& settings, const Threads& threads)
    : parameters_(water_of(settings)),
      threads_(threads),
      simulation_(std::make_unique<Simulation>(parameters_.physics, threads)) {
  traces_.restart(*simulation_);
}

// Memory that runs out midway leaves the solver's arrays at odds with each other, so it is then replaced.
template <typename Change>
void WaterMedium::change(const Change& apply) {
  std::unique_ptr<Simulation> fresh =
      torn_ ? std::make_unique<Simulation>(parameters_.physics, threads_) : nullptr;
  try {
    apply(fresh ? *fresh : *simulation_);
  } catch (const std::bad_alloc&) {
    torn_ = true;
    throw;
  }
  if (fresh) simulation_ = std::move(fresh);
  torn_ = false;
}

void WaterMedium::step(const TouchTracker& tracker) {
  if (torn_) throw std::bad_alloc();
  change([&](Simulation& water) {
    water.step(tracker.sweeps(), tracker.tilt());
    traces_.note(water, tracker.sweeps());
    follow_step(water, tracker.skips());
  });
}

void WaterMedium::skip_to(int64_t tick) {
  const int64_t from = simulation_->tick();
  simulation_->skip_to(tick);
  if (!torn_) traces_.note_skip(*simulation_, from);
}

void WaterMedium::restart() {
  change([this](Simulation& water) {
    water.restart();
    traces_.restart(water);
    follow_restart(water);
  });
}

void WaterMedium::restore(const MediumState& state) {
  const WaterState& saved = WaterState::in(state);
  change([&](Simulation& water) {
    water.restore(saved.water);
    if (saved.traces) {
      traces_ = *saved.traces;
    } else {
      traces_.restart(water);
    }
    follow_restore(saved);
  });
}

bool WaterMedium::set_settings(const Settings& settings) {
  const Parameters& wanted = water_of(settings);
  if (wanted.physics.silted != parameters_.physics.silted)
    throw std::invalid_argument("a player cannot gain or lose its silt");
  const bool changed = wanted.physics != parameters_.physics;
  if (changed) {
    auto fresh = std::make_unique<Simulation>(wanted.physics, threads_);
    Traces traces;
    traces.restart(*fresh);
    simulation_ = std::move(fresh);
    traces_ = std::move(traces);
    torn_ = false;
  }
  parameters_ = wanted;
  return changed;
}

void WaterMedium::show_prizes(std::span<const Prize> prizes) {
  if (display_) display_->set_prizes(prizes);
}

void WaterMedium::move_to(Graphics& graphics, std::span<const Prize> prizes) {
  std::unique_ptr<Display> display = make_display(graphics, nullptr);
  display->set_prizes(prizes);
  display_ = std::move(display);
}

const Reveal& WaterMedium::reveal() const { return kNothingToReveal; }

std::optional<Footing> WaterMedium::footing(const Sweep& /*sweep*/, DigTool /*tool*/) {
  const Control control = parameters_.physics.control;
  if (control == Control::kTilt) return std::nullopt;
  return control == Control::kJet ? Footing{.loudness = 0.7F, .pitch = 1.3F, .least_speed = 0.8F}
                                  : Footing{.loudness = 0.6F, .pitch = 0.8F};
}

float WaterMedium::own_loudness() const {
  // In metres a second. Water that has settled still shivers at under the first.
  constexpr double kCalm = 0.03;
  constexpr double kRushing = 1.2;
  return static_cast<float>(std::sqrt(std::clamp((mean_speed() - kCalm) / kRushing, 0.0, 1.0)));
}

ImagePoint WaterMedium::touch_at(ImagePoint point, double aspect, Aim aim) const {
  const Camera& camera = parameters_.look.camera;
  if (camera.viewpoint == Viewpoint::kTop) return point;
  const Projection view(camera, tank(), aspect);
  const double level = surface_level(particles().y, tank());
  return aim == Aim::kLevel ? view.touch_at(point, level)
                            : view.touch_on(point, level, particles(), parameters_.physics.spacing);
}

double WaterMedium::mean_speed() const {
  const Particles all = particles();
  double sum = 0;
  for (size_t i = 0; i < all.size(); ++i) sum += length({all.vx[i], all.vy[i], all.vz[i]});
  return all.size() == 0 ? 0 : sum / static_cast<double>(all.size());
}

std::shared_ptr<WaterState> WaterMedium::saved_water() const {
  auto state = share_on_heap<WaterState>();
  state->water = simulation_->checkpoint();
  state->traces = traces_;
  return state;
}

// The simulation checks what the numbers mean when it restores them.
void WaterMedium::transfer(Archive& archive, WaterState& state) const {
  Simulation::Checkpoint& tank = state.water;
  archive.number(tank.tick, 0, kMaxTick);
  archive.length(tank.counters);
  for (int64_t& counter : tank.counters) archive.number(counter, INT64_MIN, INT64_MAX);
  archive.length(tank.values);
  for (float& value : tank.values) {
    int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    archive.number(bits, INT32_MIN, INT32_MAX);
    std::memcpy(&value, &bits, sizeof bits);
  }
}

void WaterMedium::write(const MediumState& state, Archive& archive) const {
  WaterState copy = WaterState::in(state);
  transfer(archive, copy);
}

std::shared_ptr<const MediumState> WaterMedium::read(Archive& archive) const {
  const auto state = share_on_heap<WaterState>();
  transfer(archive, *state);
  return state;
}

}  // namespace sandsweep::water
