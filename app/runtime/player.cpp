#include "app/runtime/player.hpp"

#include <algorithm>
#include <stdexcept>

#include "app/runtime/sand_medium.hpp"
#include "app/runtime/water_medium.hpp"

namespace sandsweep {
namespace {

double mean_speed(const water::Particles& particles) {
  double sum = 0;
  for (size_t i = 0; i < particles.size(); ++i)
    sum += length({particles.vx[i], particles.vy[i], particles.vz[i]});
  return particles.size() == 0 ? 0 : sum / static_cast<double>(particles.size());
}

// In shorter sides of the canvas a second.
double fastest_finger(const TouchTracker& tracker, Size canvas) {
  double farthest = 0;
  for (const Sweep& sweep : tracker.sweeps()) {
    farthest = std::max(farthest, length({static_cast<double>(sweep.to.x - sweep.from.x) * canvas.width,
                                          static_cast<double>(sweep.to.y - sweep.from.y) * canvas.height}));
  }
  return farthest / kCanvasSpan / canvas.shorter() * kTicksPerSecond;
}

}  // namespace

Player::Player(const Preset& preset, Backend backend, const gl::Api* api, int threads)
    : graphics_(api == nullptr ? nullptr : make_graphics(*api)),
      backend_(preset.settings.water ? Backend::kCpu : backend),
      settings_(preset.settings),
      prizes_(preset.prizes),
      shown_(preset.prizes) {
  if (backend_ == Backend::kGpu && api == nullptr)
    throw std::invalid_argument("the GPU solver needs a GL context");
  const Graphics::Borrowed borrowed = borrow_gl();
  if (settings_.water) {
    medium_ = std::make_unique<WaterMedium>(preset, graphics_.get(), threads);
  } else {
    medium_ = std::make_unique<SandMedium>(preset, backend_, graphics_.get());
  }
}

Player::~Player() {
  if (graphics_ && graphics_->lost()) graphics_->forget();
}

Graphics::Borrowed Player::borrow_gl() {
  if (graphics_) recover(graphics_->api());
  return Graphics::Borrowed(graphics_.get());
}

Graphics::Borrowed Player::borrow_for_solver() {
  return backend_ == Backend::kGpu ? borrow_gl() : Graphics::Borrowed(nullptr);
}

void Player::guard_against_context_loss() {
  if (!graphics_) return;
  const Graphics::Borrowed borrowed = borrow_gl();
  graphics_->watch();
  if (backend_ == Backend::kGpu) {
    as_sand().simulation().restart_with_recovery_log();
  } else if (tick() > 0) {
    medium_->restart();
  }
  forget_touches();
}

void Player::recover(const gl::Api& api) {
  if (!graphics_ || !graphics_->lost()) return;
  std::unique_ptr<Graphics> fresh = make_graphics(api);
  fresh->watch();
  graphics_->forget();
  const Graphics::Borrowed borrowed(fresh.get());
  medium_->move_to(*fresh, shown_);
  graphics_ = std::move(fresh);
  ++revision_;
}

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
  if (next_touch > tick() && at_rest() && tracker_.still() &&
      (recording_ == nullptr || !tracker_.touching())) {
    medium_->skip_to(std::min(next_touch, target));
    return true;
  }
  if (!medium_->ready(wait)) return false;
  tracker_.begin_tick(tick());
  queue_.deliver(tick(), tracker_);
  if (recording_ != nullptr) tracker_.record(*recording_);
  medium_->step(tracker_);
  ++revision_;
  return true;
}

void Player::advance(int64_t target, int most_ticks) {
  // At rest, not even the host's GL state is touched.
  if (at_rest() && medium_->up_to_date() && !has_queued_touches() && !tracker_.touching()) {
    medium_->skip_to(std::max(target, tick()));
    if (tick() >= target) return;
  }
  const Graphics::Borrowed borrowed = borrow_for_solver();
  for (int ticks = 0; ticks < most_ticks && tick() < target && step_toward(target, false);) ++ticks;
  medium_->collect(false);
}

void Player::run_to(int64_t target) {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  while (tick() < target) step_toward(target, true);
  medium_->collect(true);
}

void Player::run_to_rest() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  while (has_queued_touches()) step_toward(INT64_MAX, true);
  const int64_t end = settings_.water ? water::last_tick(settings_.water->physics) : INT64_MAX;
  while (!finished()) step_toward(end, true);
  medium_->collect(true);
}

void Player::draw(const DrawOptions& options) {
  if (!graphics_) throw std::invalid_argument("this player was made without a GL context, so it cannot draw");
  if (!suits(options.view, settings_.water.has_value())) {
    throw std::invalid_argument(std::string(settings_.kind()) + " has no " +
                                kViewNames[static_cast<size_t>(options.view)] + " view");
  }
  const Graphics::Borrowed borrowed = borrow_gl();
  medium_->draw(options, revision_);
}

void Player::forget_touches() {
  queue_.clear();
  tracker_ = {};
  ++revision_;
}

void Player::restart() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  medium_->restart();
  forget_touches();
}

void Player::set_settings(const Settings& settings) {
  if (settings.water.has_value() != settings_.water.has_value())
    throw std::invalid_argument("a player cannot change between sand and water");
  const Graphics::Borrowed borrowed = borrow_gl();
  if (medium_->set_settings(settings)) forget_touches();
  settings_ = settings;
  ++revision_;
}

void Player::set_prizes(std::span<const Prize> prizes) {
  const Graphics::Borrowed borrowed = borrow_gl();
  shown_ = prizes_ = std::vector(prizes.begin(), prizes.end());
  medium_->show_prizes(shown_);
  if (medium_->set_masks(prizes_)) forget_touches();
  ++revision_;
}

void Player::show_prize(size_t index, std::shared_ptr<const Image> picture) {
  const Placement frame = place(prizes_.at(index), size());
  Prize prize = prizes_[index];
  prize.image = std::move(picture);
  const Placement loose = place(prize, size());
  prize.size *= std::min(frame.width / loose.width, frame.height / loose.height);
  const Graphics::Borrowed borrowed = borrow_gl();
  shown_[index] = std::move(prize);
  medium_->show_prizes(shown_);
  ++revision_;
}

void Player::set_thickness(const ThicknessMap& thickness, const Rect& changed) {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  as_sand().simulation().set_pile(thickness, changed);
  forget_touches();
}

uint64_t Player::hash() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  return medium_->hash();
}

Grid<uint16_t> Player::thickness(const Rect& rect) {
  sand::Simulation& simulation = as_sand().simulation();
  const Rect part = rect.clipped(Rect::of(size()));
  if (part.empty()) return {};
  const Graphics::Borrowed borrowed = borrow_for_solver();
  Grid<uint16_t> field({part.width(), part.height()});
  simulation.solver().read_thickness(part, field.values().data(), part.width());
  return field;
}

const Grid<uint16_t>& Player::field(std::span<const Rect>& changed) {
  if (backend_ == Backend::kGpu) throw std::invalid_argument("the thickness field needs the CPU backend");
  return as_sand().field(changed);
}

void Player::prepare_field() { as_sand().prepare_field(); }

Signals Player::signals() {
  Signals signals;
  if (tracker_.tick() + 1 == tick()) signals.brush_speed = fastest_finger(tracker_, size());
  if (settings_.water) {
    signals.water_speed = at_rest() ? 0 : mean_speed(particles());
  } else {
    sand::Simulation& simulation = as_sand().simulation();
    simulation.solver().hurry();
    signals.sand_moved =
        static_cast<double>(simulation.moved()) / sand::kUnitThickness / size().shorter() / size().shorter();
  }
  return signals;
}

water::ImagePoint Player::touch_at(water::ImagePoint spot, double aspect) const {
  if (!settings_.water || settings_.water->look.camera.viewpoint == water::Viewpoint::kTop) return spot;
  const Vec3 tank = settings_.water->physics.tank;
  const water::Projection projection(settings_.water->look.camera, tank, aspect);
  return projection.touch_at(spot, water::surface_level(particles().y, tank));
}

const RevealMask& Player::mask() const { return as_sand().simulation().mask(); }
const sand::Work& Player::work() const { return as_sand().simulation().work(); }
const sand::Ledger& Player::ledger() const { return as_sand().simulation().ledger(); }
water::Particles Player::particles() const { return as_water().particles(); }
const water::Mesh& Player::mesh() { return as_water().mesh(); }

Player::Checkpoint Player::checkpoint() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  Checkpoint checkpoint{.tracker = tracker_};
  medium_->save(checkpoint);
  return checkpoint;
}

void Player::restore(const Checkpoint& checkpoint) {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  medium_->restore(checkpoint);
  forget_touches();
  tracker_ = checkpoint.tracker;
}

std::string Player::save(EventsPolled polled) {
  SavedDig dig{checkpoint(), queue_, polled};
  if (!settings_.water) as_sand().simulation().forget_checkpoint();
  return write_saved_dig(std::move(dig), settings_, *medium_);
}

EventsPolled Player::load(std::string_view bytes) {
  SavedDig dig = read_saved_dig(bytes, settings_, *medium_);
  try {
    restore(dig.checkpoint);
  } catch (const std::invalid_argument& error) {
    throw InputError(std::string("the saved dig is damaged: ") + error.what());
  }
  if (!settings_.water) as_sand().simulation().forget_checkpoint();
  queue_ = std::move(dig.queue);
  return dig.polled;
}

}  // namespace sandsweep
