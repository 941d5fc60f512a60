#include "app/runtime/player.hpp"

#include <algorithm>
#include <stdexcept>

#include "render/sand/gpu_solver.hpp"
#include "render/sand/sand_renderer.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"

namespace sandsweep {

// The renderer, and for the CPU solver a copy of the cells on the GPU.
class Player::Display {
 public:
  Display(const gl::Api& api, Size canvas, Backend backend) : renderer(api, canvas) {
    if (backend == Backend::kGpu) return;
    copy_.emplace(api, canvas, gl::kRgba16ui);
    band_.resize(static_cast<size_t>(canvas.width) * kBandRows);
  }

  const gl::Texture& state(sand::Solver& solver, const TileMask& changed) {
    if (!copy_) return static_cast<sand::GpuSolver&>(solver).state();
    changed.for_each_rect(copy_->size(), [&](const Rect& rect) {
      for_each_band(rect, kBandRows, [&](const Rect& band) {
        solver.read(band, band_);
        copy_->upload(band, band_.data());
      });
    });
    return *copy_;
  }

  sand::SandRenderer renderer;

 private:
  static constexpr int kBandRows = 64;

  std::optional<gl::Texture> copy_;
  std::vector<sand::Cell> band_;
};

// Borrows the host's GL state if the solver runs on the GPU.
class Player::SolverScope {
 public:
  explicit SolverScope(const Player& player) {
    if (player.backend_ == Backend::kGpu) host_.emplace(*player.api_);
  }

 private:
  std::optional<gl::HostState> host_;
};

Backend best_backend(const gl::Api* api) {
  return api == nullptr || api->software ? Backend::kCpu : Backend::kGpu;
}

Player::Player(const Preset& preset, Backend backend, const gl::Api* api)
    : api_(api), backend_(backend), settings_(preset.settings) {
  if (backend == Backend::kGpu && api == nullptr)
    throw std::invalid_argument("the GPU solver needs a GL context");
  std::optional<gl::HostState> host;
  if (api != nullptr) host.emplace(*api);

  const Size canvas = preset.thickness.size();
  std::unique_ptr<sand::Solver> solver;
  if (backend == Backend::kGpu) {
    solver = std::make_unique<sand::GpuSolver>(*api, canvas);
  } else {
    solver = std::make_unique<sand::CpuSolver>(canvas);
  }
  simulation_ = std::make_unique<sand::Simulation>(std::move(solver), settings_.physics, preset.thickness,
                                                   sand::mask_of(preset.prizes, canvas));
  if (api == nullptr) return;
  display_ = std::make_unique<Display>(*api, canvas, backend);
  display_->renderer.set_look(settings_.look);
  display_->renderer.set_prizes(preset.prizes);
}

Player::~Player() = default;

void Player::queue(std::span<const Touch> touches) {
  for (const Touch& sample : touches) touch(sample);
}

bool Player::step_toward(int64_t target, bool wait) {
  const int64_t next_touch = queue_.next_tick().value_or(target);
  // A recording has a sample for every tick of a stroke, so it cannot skip a finger that keeps still.
  if (next_touch > tick() && at_rest() && hand_.still() && (recording_ == nullptr || !hand_.touching())) {
    simulation_->skip_to(std::min(next_touch, target));
    return true;
  }
  if (!simulation_->ready(wait)) return false;
  hand_.begin_tick(tick());
  queue_.deliver(tick(), hand_);
  if (recording_ != nullptr) hand_.record(*recording_);
  simulation_->step(hand_.sweeps());
  ++revision_;
  return true;
}

void Player::advance(int64_t target, int most_ticks) {
  // At rest, not even the host's GL state is touched.
  if (at_rest() && simulation_->up_to_date() && !has_queued_touches() && !hand_.touching()) {
    simulation_->skip_to(std::max(target, tick()));
    return;
  }
  const SolverScope scope(*this);
  for (int ticks = 0; ticks < most_ticks && tick() < target && step_toward(target, false);) ++ticks;
  simulation_->collect(false);
}

void Player::run_to(int64_t target) {
  const SolverScope scope(*this);
  while (tick() < target) step_toward(target, true);
  simulation_->collect(true);
}

void Player::run_to_rest() {
  const SolverScope scope(*this);
  while (has_queued_touches() || !at_rest()) step_toward(INT64_MAX, true);
  simulation_->collect(true);
}

void Player::draw(const sand::DrawOptions& options) {
  if (!display_) throw std::invalid_argument("this player was made without a GL context, so it cannot draw");
  const gl::HostState host(*api_);
  const TileMask changed = simulation_->take_changed();
  display_->renderer.draw({display_->state(simulation_->solver(), changed), changed, tick()}, options, host);
}

void Player::forget_touches() {
  queue_.clear();
  hand_ = {};
  ++revision_;
}

void Player::restart() {
  const SolverScope scope(*this);
  simulation_->restart();
  forget_touches();
}

void Player::set_settings(const Settings& settings) {
  if (settings.physics != settings_.physics) {
    const SolverScope scope(*this);
    simulation_->set_physics(settings.physics);
    forget_touches();
  }
  if (display_) display_->renderer.set_look(settings.look);
  settings_ = settings;
  ++revision_;
}

void Player::set_prizes(std::span<const sand::Prize> prizes) {
  std::optional<gl::HostState> host;
  if (display_) {
    host.emplace(*api_);
    display_->renderer.set_prizes(prizes);
  }
  simulation_->set_mask(sand::mask_of(prizes, size()));
  forget_touches();
}

void Player::set_thickness(const ThicknessMap& thickness, const Rect& changed) {
  const SolverScope scope(*this);
  simulation_->set_pile(thickness, changed);
  forget_touches();
}

uint64_t Player::hash() {
  const SolverScope scope(*this);
  return simulation_->hash();
}

Grid<uint16_t> Player::thickness() {
  const SolverScope scope(*this);
  return simulation_->cells().map(
      [](const sand::Cell& cell) { return static_cast<uint16_t>(cell.thickness()); });
}

Player::Checkpoint Player::checkpoint() {
  const SolverScope scope(*this);
  return {simulation_->checkpoint(), hand_};
}

void Player::restore(const Checkpoint& checkpoint) {
  const SolverScope scope(*this);
  simulation_->restore(checkpoint.sand);
  forget_touches();
  hand_ = checkpoint.hand;
}

}  // namespace sandsweep
