#pragma once

#include <memory>
#include <optional>
#include <span>

#include "app/runtime/cues/cue_maker.hpp"
#include "app/runtime/medium_kind.hpp"
#include "app/runtime/saved_dig.hpp"

namespace sandsweep {

// Plays one preset. Games use it through sandsweep.h; the editor and the command line use it directly.
// With GL, its context must be current during every call.
class Player : public OnHeap {
 public:
  using Checkpoint = sandsweep::Checkpoint;

  // Without `api` it cannot draw, and the backend must be the CPU.
  // Water always runs on the CPU, with up to `threads`. Sand needs only one.
  explicit Player(const Preset& preset, Backend backend = Backend::kCpu, const gl::Api* api = nullptr,
                  const Threads& threads = {}, const GlTerms& terms = {},
                  const Groundwork* groundwork = nullptr);
  ~Player();

  // Lets a player that was made without GL, perhaps on another thread, draw in the current context.
  void attach(const gl::Api& api, const GlTerms& terms);

  // Restarts, and from then on notices a lost context and moves to the one that is current. On the GPU that
  // takes a journal, and its memory.
  void guard_against_context_loss();
  // Moves now, with a new context's functions. It does nothing if the old context is still there.
  void recover(const gl::Api& api);

  // Also for tilts, changes of tool and skips.
  void touch(const Touch& touch) { queue_.push(touch, tick()); }
  void queue(std::span<const Touch> touches);
  void drop_queued_touches() { queue_.clear(); }
  [[nodiscard]] TouchQueue& pending() { return queue_; }
  [[nodiscard]] const TouchQueue& pending() const { return queue_; }
  [[nodiscard]] InputNotices& notices() { return notices_; }
  // From now on, appends what each tick applied. Null stops it.
  void record_into(Gesture* recording) { recording_ = recording; }
  [[nodiscard]] bool recording() const { return recording_ != nullptr; }

  // Runs toward `target`, but at most `most_ticks` that have work, and never waits for the GPU.
  void advance(int64_t target, int most_ticks);
  // Runs all the way, and waits until progress and events are up to date. It gives up after `most_ticks` that
  // have work, and returns how many had.
  int64_t run_to(int64_t target, int64_t most_ticks = INT64_MAX);
  // Likewise, until finished().
  void run_to_rest();
  // One small step of the compiling and baking that a first draw like this would otherwise do. An empty
  // viewport is not yet known. With `wait`, never kWaiting.
  Preparation prepare(const DrawOptions& options, const DrawTarget& target, bool wait);
  void draw(const DrawOptions& options, const DrawTarget& target = {});
  // False if that draw would give the same pixels as the last one.
  [[nodiscard]] bool needs_draw(const DrawOptions& options, const DrawTarget& target = {}) const;

  // A change of look keeps the dig, and so do new prizes under plain water. Everything else here goes back to
  // tick 0 and drops queued touches. The kind, the sand's model and whether there is silt cannot change.
  void restart();
  // Turns `sand.wipe` on, if the medium has it, for one dig.
  void wipe_until_restart();
  void set_settings(const Settings& settings);
  void set_prizes(std::span<const Prize> prizes);
  // Follows a preset whose pile, strata or floor were repainted within `changed`. Over a floor, new settings
  // and prizes need this too, after their own calls, and `changed` must then hold all that the prizes did and
  // do reach.
  void set_pile(const Preset& preset, const Rect& changed);
  // All of those at once, for a scene with the same medium, model and canvas, such as a banner's next pull.
  void set_scene(const Preset& preset);
  // Draws another picture inside a prize's frame. The dig and its masks stay as they are.
  void show_prize(size_t index, std::shared_ptr<const Image> picture);

  [[nodiscard]] int64_t tick() const { return medium_->tick(); }
  [[nodiscard]] bool at_rest() const { return medium_->at_rest(); }
  // No touch is queued, and the sand rests or the water's duration and any auto-clear are over.
  [[nodiscard]] bool finished() const;
  [[nodiscard]] bool has_queued_touches() const { return queue_.next_tick().has_value(); }
  [[nodiscard]] const TouchTracker& tracker() const { return tracker_; }
  [[nodiscard]] DigTool tool() const { return tracker_.tool().value_or(medium_->first_tool()); }
  // As they are drawn.
  [[nodiscard]] std::span<const Prize> prizes() const { return shown_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] bool wipes() const;
  // Of all that is simulated, but for `sand.wipe`.
  [[nodiscard]] uint64_t fingerprint() const;
  // Null unless its scene is a pull.
  [[nodiscard]] const PullNote* pull() const { return pull_.get(); }
  [[nodiscard]] const MediumKind& kind() const { return kind_of(settings_); }
  [[nodiscard]] const Reveal& reveal() const { return medium_->reveal(); }
  [[nodiscard]] Size size() const { return medium_->size(); }
  [[nodiscard]] Backend backend() const { return backend_; }
  // Changes whenever the picture may have.
  [[nodiscard]] uint64_t revision() const { return revision_; }
  // After the first call the GPU's tallies are sent for on every advance().
  Signals signals();
  // Each is worked out only from its first call on.
  LoopCue loop_cue();
  std::optional<Cue> poll_cue();
  // The touch under a spot of the picture, whose width over its height is `aspect`.
  [[nodiscard]] ImagePoint touch_at(ImagePoint spot, double aspect, Aim aim) const {
    return medium_->touch_at(spot, aspect, aim);
  }

  // These wait for the GPU.
  uint64_t hash();
  Checkpoint checkpoint();
  void restore(const Checkpoint& checkpoint);
  // The same as bytes, with the queued touches. load() throws InputError, and then changes nothing.
  std::string save(EventsPolled polled = {}, Packing packing = Packing::kPlain,
                   std::optional<Gesture> recording = {});
  EventsPolled load(std::string_view bytes, std::optional<Gesture>* recording = nullptr);
  // Goes on with another player's dig, if that differs in nothing but its look. Otherwise it returns false.
  bool take_dig_of(Player& other);

  [[nodiscard]] bool has_bed() const { return kind().has_bed; }
  [[nodiscard]] bool has_liquid() const { return kind().has_liquid; }
  // These throw std::invalid_argument if it has none. So do thickness() and set_pile() without a bed.
  [[nodiscard]] Bed& bed() const;
  [[nodiscard]] Liquid& liquid() const;
  // Resting plus moving sand. It waits for the GPU.
  Grid<uint16_t> thickness() { return thickness(Rect::of(size())); }
  // Of the part of `rect` that is on the canvas.
  Grid<uint16_t> thickness(const Rect& rect);
  // The whole state there, likewise.
  sand::ChangingPlanes planes(const Rect& rect);

 private:
  // All that a picture depends on.
  struct Drawn {
    DrawOptions options;
    DrawTarget target;
    uint64_t revision;
    int64_t tick;
  };
  // As the preset placed a prize.
  struct PrizeFrame {
    double size;
    Size pixels;
  };

  [[nodiscard]] bool picture_changed(const DrawOptions& options) const;
  [[nodiscard]] float ground_haptics() const;
  void keep_prizes(std::span<const Prize> prizes);
  // These recover first, if the context is lost.
  [[nodiscard]] Graphics::Borrowed borrow_gl(const DrawTarget& target = {});
  [[nodiscard]] Graphics::Borrowed borrow_for_solver();

  bool step_toward(int64_t target, bool wait);
  void skip_recorded_hold(int64_t until);
  void forget_touches();
  void set_wipe(bool on);

  std::unique_ptr<Graphics> graphics_;
  Backend backend_;
  Settings settings_;
  std::shared_ptr<const PullNote> pull_;
  std::vector<PrizeFrame> frames_;
  std::vector<Prize> shown_;
  std::unique_ptr<Medium> medium_;
  TouchQueue queue_;
  TouchTracker tracker_;
  InputNotices notices_;
  CueMaker cues_;
  Gesture* recording_ = nullptr;
  bool wipes_until_restart_ = false;
  uint64_t revision_ = 0;
  std::optional<Drawn> drawn_;
};

}  // namespace sandsweep
