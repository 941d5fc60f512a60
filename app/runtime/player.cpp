#include "app/runtime/player.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "presets/format/banner/pull.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kWipeKey = "sand.wipe";

}  // namespace

Player::Player(const Preset& preset, Backend backend, const gl::Api* api, const Threads& threads,
               const GlTerms& terms, const Groundwork* groundwork)
    : graphics_(api == nullptr ? nullptr : make_graphics(*api, terms)),
      backend_(kind_of(preset.settings).has_gpu_solver ? backend : Backend::kCpu),
      settings_(preset.settings),
      pull_(preset.pull) {
  keep_prizes(preset.prizes);
  if (backend_ == Backend::kGpu && api == nullptr)
    throw std::invalid_argument("the GPU solver needs a GL context");
  const Graphics::Borrowed borrowed = borrow_gl();
  medium_ = kind().make(preset, backend_, graphics_.get(), threads, groundwork);
}

Player::~Player() {
  if (graphics_ && graphics_->lost()) graphics_->forget();
}

void Player::attach(const gl::Api& api, const GlTerms& terms) {
  std::unique_ptr<Graphics> graphics = make_graphics(api, terms);
  const Graphics::Borrowed borrowed(graphics.get());
  medium_->move_to(*graphics, shown_);
  graphics_ = std::move(graphics);
}

void Player::keep_prizes(std::span<const Prize> prizes) {
  std::vector<PrizeFrame> frames;
  frames.reserve(prizes.size());
  for (const Prize& prize : prizes) frames.push_back({prize.size, prize.image->size()});
  shown_ = std::vector(prizes.begin(), prizes.end());
  frames_ = std::move(frames);
}

Graphics::Borrowed Player::borrow_gl(const DrawTarget& target) {
  if (graphics_ && graphics_->seems_lost()) recover(graphics_->api());
  return Graphics::Borrowed(graphics_.get(), target);
}

Graphics::Borrowed Player::borrow_for_solver() {
  return backend_ == Backend::kGpu ? borrow_gl() : Graphics::Borrowed(nullptr);
}

void Player::guard_against_context_loss() {
  if (!graphics_) return;
  const Graphics::Borrowed borrowed = borrow_gl();
  graphics_->watch();
  medium_->restart_recoverably();
  forget_touches();
}

void Player::recover(const gl::Api& api) {
  if (!graphics_ || !graphics_->lost()) return;
  std::unique_ptr<Graphics> fresh = make_graphics(api, graphics_->terms());
  fresh->watch();
  graphics_->forget();
  const Graphics::Borrowed borrowed(fresh.get());
  medium_->move_to(*fresh, shown_);
  graphics_ = std::move(fresh);
  ++revision_;
}

Bed& Player::bed() const {
  if (!has_bed())
    throw std::invalid_argument("this needs a sand preset, or silt, but the player has plain water");
  return *medium_->bed();
}

Liquid& Player::liquid() const {
  if (!has_liquid()) throw std::invalid_argument("this needs a water preset, but the player has sand");
  return *medium_->liquid();
}

bool Player::finished() const {
  if (has_queued_touches()) return false;
  const int64_t duration = duration_of(settings_);
  return duration > 0 ? tick() >= duration && !reveal().clears_at_or_after(tick()) : at_rest();
}

void Player::queue(std::span<const Touch> touches) {
  for (const Touch& sample : touches) touch(sample);
}

// Replaying fills the gap between two samples of a stroke, so one at its far end keeps the finger still.
void Player::skip_recorded_hold(int64_t until) {
  medium_->skip_to(until);
  tracker_.begin_tick(tick() - 1);
  tracker_.record(*recording_);
}

bool Player::step_toward(int64_t target, bool wait) {
  const int64_t quiet_until = std::min(queue_.next_tick().value_or(target), target);
  if (quiet_until > tick() && at_rest() && tracker_.still()) {
    if (recording_ == nullptr || !tracker_.touching()) {
      medium_->skip_to(quiet_until);
      return true;
    }
    // A short hold has a sample for every tick, as the rest of its stroke does.
    if (quiet_until - tick() > kJitterTicks) {
      skip_recorded_hold(quiet_until);
      return true;
    }
  }
  if (!medium_->ready(wait)) return false;
  tracker_.begin_tick(tick());
  queue_.deliver(tick(), tracker_, &notices_);
  if (recording_ != nullptr) tracker_.record(*recording_);
  if (cues_.wanted()) cues_.feel(*medium_, tracker_, ground_haptics());
  medium_->step(tracker_);
  ++revision_;
  return true;
}

void Player::advance(int64_t target, int most_ticks) {
  cues_.note_clock(target);
  // At rest, not even the host's GL state is touched.
  if (at_rest() && medium_->up_to_date() && !has_queued_touches() && !tracker_.touching()) {
    medium_->skip_to(std::max(target, tick()));
    if (tick() >= target) return;
  }
  const Graphics::Borrowed borrowed = borrow_for_solver();
  for (int ticks = 0; ticks < most_ticks && tick() < target && step_toward(target, false);) ++ticks;
  medium_->collect(false);
}

int64_t Player::run_to(int64_t target, int64_t most_ticks) {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  // Only a tick that has work makes a new revision.
  const auto worked = [this, before = revision_] { return static_cast<int64_t>(revision_ - before); };
  while (tick() < target && worked() < most_ticks) step_toward(target, true);
  medium_->collect(true);
  return worked();
}

void Player::run_to_rest() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  while (has_queued_touches()) step_toward(INT64_MAX, true);
  const int64_t duration = duration_of(settings_);
  while (!finished()) step_toward(duration > 0 ? std::max(duration, tick() + 1) : INT64_MAX, true);
  medium_->collect(true);
}

Preparation Player::prepare(const DrawOptions& options, const DrawTarget& target, bool wait) {
  if (!graphics_) return Preparation::kDone;
  const Graphics::Borrowed borrowed = borrow_gl();
  const PictureRequest request = graphics_->plan_picture(options, target);
  const Preparation compiling = graphics_->compile(wait);
  if (compiling != Preparation::kDone) return compiling;
  return medium_->prepare(request.options, request.size) ? graphics_->compile(wait) : Preparation::kStepped;
}

void Player::draw(const DrawOptions& options, const DrawTarget& target) {
  if (!graphics_) throw std::invalid_argument("this player was made without a GL context, so it cannot draw");
  if (!kind().has(options.view)) {
    throw std::invalid_argument(std::string(format_of(settings_).kind()) + " has no " +
                                kViewNames[static_cast<size_t>(options.view)] + " view");
  }
  if (!graphics_->terms().restores && target.viewport.empty())
    throw std::invalid_argument("a game that waives its GL state must name its viewport");
  const Graphics::Borrowed borrowed = borrow_gl(target);
  const bool changed = picture_changed(options) || (drawn_->target.presentation.backdrop.name == 0) !=
                                                       (target.presentation.backdrop.name == 0);
  drawn_.reset();
  if (const std::optional<DrawOptions> own = graphics_->begin_picture(options, changed))
    medium_->draw(*own, revision_);
  graphics_->end_picture(options);
  drawn_ = {options.of_picture(), target, revision_, tick()};
}

bool Player::picture_changed(const DrawOptions& options) const {
  return !drawn_ || drawn_->revision != revision_ || options.of_picture() != drawn_->options ||
         options.prizes_changed() || (drawn_->tick != tick() && medium_->moves_with_time());
}

bool Player::needs_draw(const DrawOptions& options, const DrawTarget& target) const {
  if (picture_changed(options) || options.textures_changed) return true;
  // A game may take turns between framebuffers that each keep the picture.
  DrawTarget same_framebuffer = target;
  same_framebuffer.framebuffer = drawn_->target.framebuffer;
  return same_framebuffer != drawn_->target || graphics_->seems_lost();
}

void Player::forget_touches() {
  queue_.clear();
  tracker_ = {};
  cues_.begin(*medium_);
  ++revision_;
}

bool Player::wipes() const {
  const Setting<Settings>* wipe = find_setting(settings_, kWipeKey);
  return wipe != nullptr && numbers_of(wipe->of(settings_))[0] != 0;
}

void Player::set_wipe(bool on) {
  Settings settings = settings_;
  if (const Setting<Settings>* wipe = find_setting(settings, kWipeKey))
    *std::get<bool*>(wipe->in(settings)) = on;
  set_settings(settings);
}

void Player::wipe_until_restart() {
  if (wipes()) return;
  set_wipe(true);
  wipes_until_restart_ = true;
}

uint64_t Player::fingerprint() const {
  Settings settings = settings_;
  kind().make_cheapest(settings);
  return fingerprint_of(std::move(settings), *medium_);
}

void Player::restart() {
  if (std::exchange(wipes_until_restart_, false)) set_wipe(false);
  const Graphics::Borrowed borrowed = borrow_for_solver();
  medium_->restart();
  forget_touches();
}

void Player::set_settings(const Settings& settings) {
  if (!same_medium(settings, settings_))
    throw std::invalid_argument("a player cannot change between sand and water");
  const Graphics::Borrowed borrowed = medium_->settings_use_gl() ? borrow_gl() : Graphics::Borrowed(nullptr);
  if (medium_->set_settings(settings)) forget_touches();
  settings_ = settings;
  ++revision_;
}

void Player::set_prizes(std::span<const Prize> prizes) {
  const Graphics::Borrowed borrowed = borrow_gl();
  keep_prizes(prizes);
  medium_->show_prizes(shown_);
  if (medium_->set_masks(shown_)) forget_touches();
  ++revision_;
}

void Player::show_prize(size_t index, std::shared_ptr<const Image> picture) {
  const PrizeFrame frame = frames_.at(index);
  const double scale = frame.size * size().shorter() / std::max(frame.pixels.width, frame.pixels.height);
  Prize prize = shown_[index];
  prize.image = std::move(picture);
  prize.relight = 0;  // It does not match the height.
  prize.size = frame.size;
  const Placement loose = place(prize, size());
  prize.size *=
      std::min(frame.pixels.width * scale / loose.width, frame.pixels.height * scale / loose.height);
  const Graphics::Borrowed borrowed = borrow_gl();
  shown_[index] = std::move(prize);
  medium_->show_prizes(shown_);
  ++revision_;
}

void Player::set_pile(const Preset& preset, const Rect& changed) {
  const Graphics::Borrowed borrowed = borrow_gl();
  bed().set_pile(preset, changed);
  forget_touches();
}

void Player::set_scene(const Preset& preset) {
  if (!same_medium(preset.settings, settings_) || has_floor(preset.settings) != has_floor(settings_) ||
      preset.canvas() != size())
    throw std::invalid_argument("a player cannot change its medium, its model or its canvas");
  const Graphics::Borrowed borrowed = borrow_gl();
  bed().set_scene(preset);
  keep_prizes(preset.prizes);
  settings_ = preset.settings;
  pull_ = preset.pull;
  wipes_until_restart_ = false;
  forget_touches();
}

uint64_t Player::hash() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  return medium_->hash();
}

Grid<uint16_t> Player::thickness(const Rect& rect) {
  Bed& own = bed();
  const Rect part = rect.clipped(Rect::of(size()));
  if (part.empty()) return {};
  const Graphics::Borrowed borrowed = borrow_for_solver();
  Grid<uint16_t> field({part.width(), part.height()});
  own.read_thickness(part, field);
  return field;
}

sand::ChangingPlanes Player::planes(const Rect& rect) {
  Bed& own = bed();
  sand::ChangingPlanes planes({}, own.terrain().excavated());
  const Rect part = rect.clipped(Rect::of(size()));
  const Graphics::Borrowed borrowed = borrow_for_solver();
  if (!part.empty()) own.read_planes(part, planes);
  return planes;
}

Signals Player::signals() {
  Signals signals;
  if (tracker_.tick() + 1 == tick()) {
    for (const Sweep& sweep : tracker_.sweeps())
      signals.brush_speed = std::max(signals.brush_speed, speed_of(sweep, size()));
  }
  medium_->measure(signals);
  return signals;
}

float Player::ground_haptics() const {
  return static_cast<float>(pull_ ? pull_->haptics : settings_.payoff.haptics);
}

std::optional<Cue> Player::poll_cue() {
  return cues_.poll(*medium_, shown_, settings_.payoff, ground_haptics());
}

LoopCue Player::loop_cue() {
  cues_.want_loop();
  // A game may stop advancing a dig that rests, so no sound may hang on.
  return cues_.loop(at_rest() && !tracker_.touching() ? INT64_MAX : tick());
}

Player::Checkpoint Player::checkpoint() {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  return {medium_->save(), tracker_};
}

void Player::restore(const Checkpoint& checkpoint) {
  const Graphics::Borrowed borrowed = borrow_for_solver();
  medium_->restore(*checkpoint.state);
  forget_touches();
  tracker_ = checkpoint.tracker;
}

std::string Player::save(EventsPolled polled, Packing packing, std::optional<Gesture> recording) {
  SavedDig dig{checkpoint(), queue_, polled, std::move(recording)};
  medium_->forget_saved();
  return write_saved_dig(std::move(dig), settings_, *medium_, packing);
}

EventsPolled Player::load(std::string_view bytes, std::optional<Gesture>* recording) {
  SavedDig dig = read_saved_dig(bytes, settings_, *medium_);
  try {
    restore(dig.checkpoint);
  } catch (const std::invalid_argument& error) {
    refuse_saved_dig(error);
  }
  medium_->forget_saved();
  queue_ = std::move(dig.queue);
  if (recording != nullptr) *recording = std::move(dig.recording);
  return dig.polled;
}

bool Player::take_dig_of(Player& other) {
  if (!same_simulation(settings_, other.settings_) || medium_->fingerprint() != other.medium_->fingerprint())
    return false;
  load(other.save());
  record_into(other.recording_);
  return true;
}

}  // namespace sandsweep
