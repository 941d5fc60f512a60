#include "app/runtime/player.hpp"

#include <algorithm>
#include <stdexcept>

#include "app/runtime/sand_medium.hpp"
#include "app/runtime/water_medium.hpp"
#include "render/gl/host_state.hpp"

namespace sandsweep {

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

Player::Player(const Preset& preset, Backend backend, const gl::Api* api, int threads)
    : api_(api), backend_(preset.settings.water ? Backend::kCpu : backend), settings_(preset.settings) {
  if (backend_ == Backend::kGpu && api == nullptr)
    throw std::invalid_argument("the GPU solver needs a GL context");
  std::optional<gl::HostState> host;
  if (api != nullptr) host.emplace(*api);
  if (settings_.water) {
    medium_ = std::make_unique<WaterMedium>(preset, api, threads);
  } else {
    medium_ = std::make_unique<SandMedium>(preset, backend_, api);
  }
}

Player::~Player() = default;

SandMedium& Player::as_sand() const {
  if (settings_.water) throw std::invalid_argument("this needs a sand preset, but the player has water");
  return static_cast<SandMedium&>(*medium_);
}

WaterMedium& Player::as_water() const {
  if (!settings_.water) throw std::invalid_argument("this needs a water preset, but the player has sand");
  return static_cast<WaterMedium&>(*medium_);
}

bool Player::finished() const {
  if (has_queued_touches()) return false;
  return settings_.water ? tick() >= water::last_tick(settings_.water->physics) : at_rest();
}

void Player::queue(std::span<const Touch> touches) {
  for (const Touch& sample : touches) touch(sample);
}

bool Player::step_toward(int64_t target, bool wait) {
  const int64_t next_touch = queue_.next_tick().value_or(target);
  // A recording has a sample for every tick of a stroke, so it cannot skip a finger that keeps still.
  if (next_touch > tick() && at_rest() && hand_.still() && (recording_ == nullptr || !hand_.touching())) {
    medium_->skip_to(std::min(next_touch, target));
    return true;
  }
  if (!medium_->ready(wait)) return false;
  hand_.begin_tick(tick());
  queue_.deliver(tick(), hand_);
  if (recording_ != nullptr) hand_.record(*recording_);
  medium_->step(hand_);
  ++revision_;
  return true;
}

void Player::advance(int64_t target, int most_ticks) {
  // At rest, not even the host's GL state is touched.
  if (at_rest() && medium_->up_to_date() && !has_queued_touches() && !hand_.touching()) {
    medium_->skip_to(std::max(target, tick()));
    return;
  }
  const SolverScope scope(*this);
  for (int ticks = 0; ticks < most_ticks && tick() < target && step_toward(target, false);) ++ticks;
  medium_->collect(false);
}

void Player::run_to(int64_t target) {
  const SolverScope scope(*this);
  while (tick() < target) step_toward(target, true);
  medium_->collect(true);
}

void Player::run_to_rest() {
  const SolverScope scope(*this);
  while (has_queued_touches()) step_toward(INT64_MAX, true);
  const int64_t end = settings_.water ? water::last_tick(settings_.water->physics) : INT64_MAX;
  while (!finished()) step_toward(end, true);
  medium_->collect(true);
}

void Player::draw(const DrawOptions& options) {
  if (api_ == nullptr)
    throw std::invalid_argument("this player was made without a GL context, so it cannot draw");
  if (!suits(options.view, settings_.water.has_value())) {
    throw std::invalid_argument(std::string(settings_.kind()) + " has no " +
                                kViewNames[static_cast<size_t>(options.view)] + " view");
  }
  const gl::HostState host(*api_);
  medium_->draw(options, revision_, host);
}

void Player::forget_touches() {
  queue_.clear();
  hand_ = {};
  ++revision_;
}

void Player::restart() {
  const SolverScope scope(*this);
  medium_->restart();
  forget_touches();
}

void Player::set_settings(const Settings& settings) {
  if (settings.water.has_value() != settings_.water.has_value())
    throw std::invalid_argument("a player cannot change between sand and water");
  const SolverScope scope(*this);
  if (medium_->set_settings(settings)) forget_touches();
  settings_ = settings;
  ++revision_;
}

void Player::set_prizes(std::span<const Prize> prizes) {
  std::optional<gl::HostState> host;
  if (api_ != nullptr) host.emplace(*api_);
  if (medium_->set_prizes(prizes)) forget_touches();
  ++revision_;
}

void Player::set_thickness(const ThicknessMap& thickness, const Rect& changed) {
  const SolverScope scope(*this);
  as_sand().simulation().set_pile(thickness, changed);
  forget_touches();
}

uint64_t Player::hash() {
  const SolverScope scope(*this);
  return medium_->hash();
}

Grid<uint16_t> Player::thickness() {
  const SolverScope scope(*this);
  return as_sand().simulation().cells().map(
      [](const sand::Cell& cell) { return static_cast<uint16_t>(cell.thickness()); });
}

const sand::Ledger& Player::ledger() const { return as_sand().simulation().ledger(); }
water::Particles Player::particles() const { return as_water().particles(); }
const water::Mesh& Player::mesh() { return as_water().mesh(); }

Player::Checkpoint Player::checkpoint() {
  const SolverScope scope(*this);
  Checkpoint checkpoint{.hand = hand_};
  medium_->save(checkpoint);
  return checkpoint;
}

void Player::restore(const Checkpoint& checkpoint) {
  const SolverScope scope(*this);
  medium_->restore(checkpoint);
  forget_touches();
  hand_ = checkpoint.hand;
}

}  // namespace sandsweep
