#include "app/runtime/sand/medium.hpp"

#include <stdexcept>
#include <utility>

#include "app/runtime/include/sandsweep.h"
#include "app/runtime/sand/display.hpp"
#include "app/runtime/sand/ground_sense.hpp"
#include "app/runtime/sand/laying.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"

namespace sandsweep::sand {
namespace {

static_assert(SANDSWEEP_UNIT_THICKNESS == kUnitThickness);

struct SandState final : MediumState {
  SandState(Simulation::Checkpoint saved, const Trail& lately)
      : checkpoint(std::move(saved)), trail(lately) {}

  static const Simulation::Checkpoint& in(const MediumState& state) {
    return static_cast<const SandState&>(state).checkpoint;
  }
  static const Trail& trail_in(const MediumState& state) {
    return static_cast<const SandState&>(state).trail;
  }

  [[nodiscard]] int64_t tick() const override { return checkpoint.progress.tick; }
  [[nodiscard]] const Reveal& reveal() const override { return checkpoint.progress.reveal; }
  [[nodiscard]] size_t bytes_beyond(const MediumState* earlier) const override {
    const Snapshot nothing;
    return sizeof *this + checkpoint.planes.bytes_beyond(earlier == nullptr ? nothing : in(*earlier).planes);
  }

  Simulation::Checkpoint checkpoint;
  Trail trail;
};

class SandMedium final : public Medium, public Bed {
 public:
  SandMedium(const Preset& preset, Backend backend, Graphics* graphics, const Groundwork* groundwork)
      : backend_(backend),
        parameters_(sand_of(preset.settings)),
        reveal_(preset.settings.reveal),
        payoff_(preset.settings.payoff),
        pulls_(preset.banner || preset.pull),
        simulation_(backend == Backend::kGpu ? make_gpu_solver(*graphics, preset.canvas())
                                             : std::make_unique<CpuSolver>(preset.canvas()),
                    parameters_.physics, reveal_, site_of(preset), Laying::terrain_of(groundwork)),
        display_(graphics == nullptr ? nullptr : new_display(*graphics, preset.prizes)),
        sense_(backend == Backend::kCpu, terrain().excavated()) {}

  bool ready(bool wait) override { return simulation_.ready(wait); }
  void step(const TouchTracker& tracker) override {
    Trail& lately = trail();
    simulation_.step(tracker.sweeps(), tracker.tool(), tracker.skips());
    lately.note(tracker, tick(), simulation_.rules());
  }
  void skip_to(int64_t tick) override {
    trail();
    simulation_.skip_to(tick);
  }
  void collect(bool wait) override { simulation_.collect(wait); }

  bool prepare(const DrawOptions& options, Size viewport) override {
    return display_->prepare(options, viewport);
  }
  void draw(const DrawOptions& options, uint64_t /*revision*/) override {
    note_changes();
    display_->draw(simulation_.solver(), std::exchange(undrawn_, {}), tick(), trail(), reveal(), options);
    const Look& look = parameters_.look;
    drew_air_ = (look.dust > 0 || look.flying_grains > 0 || look.show_tool) && trail_.moves_after(tick());
  }
  [[nodiscard]] bool moves_with_time() const override {
    return drew_air_ || (display_ && display_->payoff_moves());
  }

  void restart() override { simulation_.restart(); }
  void restart_recoverably() override {
    backend_ == Backend::kGpu ? simulation_.restart_with_recovery_log() : Medium::restart_recoverably();
  }

  bool set_settings(const Settings& settings) override {
    const bool changed = sand_of(settings).physics != parameters_.physics || settings.reveal != reveal_;
    if (changed) simulation_.set_settings(sand_of(settings).physics, settings.reveal);
    parameters_ = sand_of(settings);
    reveal_ = settings.reveal;
    payoff_ = settings.payoff;
    if (display_) dress(*display_);
    return changed;
  }

  bool set_masks(std::span<const Prize> prizes) override {
    simulation_.set_prizes(prizes);
    return true;
  }

  void show_prizes(std::span<const Prize> prizes) override {
    if (display_) display_->set_prizes(prizes);
  }

  void move_to(Graphics& graphics, std::span<const Prize> prizes) override {
    std::unique_ptr<Display> display = new_display(graphics, prizes);
    if (backend_ == Backend::kGpu) simulation_.replace_solver(make_gpu_solver(graphics, size()));
    display_ = std::move(display);
  }

  [[nodiscard]] int64_t tick() const override { return simulation_.tick(); }
  [[nodiscard]] bool at_rest() const override { return simulation_.at_rest(); }
  [[nodiscard]] bool up_to_date() const override { return simulation_.up_to_date(); }
  [[nodiscard]] Size size() const override { return simulation_.rules().canvas; }
  [[nodiscard]] const Reveal& reveal() const override { return simulation_.reveal(); }
  [[nodiscard]] DigTool first_tool() const override { return parameters_.physics.tool; }

  void measure(Signals& signals) override {
    simulation_.solver().hurry();
    signals.sand_moved =
        static_cast<double>(simulation_.moved()) / kUnitThickness / size().shorter() / size().shorter();
  }

  std::optional<Footing> footing(const Sweep& sweep, DigTool tool) override {
    return sense_.footing(simulation_, parameters_, sweep, tool);
  }
  void forget_footings() override { sense_.forget_digging(); }
  [[nodiscard]] float own_loudness() const override {
    const int stage = reveal().gust_stage(tick());
    return stage > 0 ? 0.6F * static_cast<float>(kGustTicks - stage) / kGustTicks : 0;
  }

  Bed* bed() override { return this; }
  [[nodiscard]] const Ledger& ledger() const override { return simulation_.ledger(); }
  [[nodiscard]] const PackedMask& mask() const override { return simulation_.mask(); }
  [[nodiscard]] const Terrain& terrain() const override { return simulation_.terrain(); }
  [[nodiscard]] const Work& work() const override { return simulation_.work(); }

  const Grid<uint16_t>& field(std::span<const Rect>& changed) override {
    if (backend_ == Backend::kGpu) throw std::invalid_argument("the thickness field needs the CPU backend");
    prepare_field();
    note_changes();
    field_changes_.clear();
    std::exchange(stale_in_field_, {}).for_each_rect(size(), [&](const Rect& rect) {
      simulation_.solver().read_thickness(rect, &field_.at(rect.left, rect.top), field_.width());
      field_changes_.push_back(rect);
    });
    changed = field_changes_;
    return field_;
  }

  void prepare_field() override {
    if (!field_.empty()) return;
    field_changes_.reserve(most_rects(size()));
    field_ = Grid<uint16_t>(size());
  }

  uint64_t hash() override { return simulation_.hash(); }
  std::shared_ptr<const MediumState> save() override {
    return std::make_shared<SandState>(simulation_.checkpoint(), trail());
  }
  void restore(const MediumState& state) override {
    simulation_.restore(SandState::in(state));
    trail_ = SandState::trail_in(state);
  }
  void forget_saved() override { simulation_.forget_checkpoint(); }
  [[nodiscard]] uint64_t fingerprint() const override { return simulation_.fingerprint(); }

  void write(const MediumState& state, Archive& archive) const override {
    Simulation::Checkpoint copy = SandState::in(state);
    simulation_.transfer(archive, copy);
    if (terrain().excavated()) Trail(SandState::trail_in(state)).transfer(archive, state.tick());
  }

  [[nodiscard]] std::shared_ptr<const MediumState> read(Archive& archive) const override {
    Simulation::Checkpoint checkpoint;
    simulation_.transfer(archive, checkpoint);
    Trail lately;
    if (terrain().excavated()) {
      lately.transfer(archive, checkpoint.progress.tick);
    } else if (checkpoint.progress.quiet_from > 0) {
      // Model 1's saves do not say when it was first touched.
      lately.hand.tick = 0;
    }
    return std::make_shared<SandState>(std::move(checkpoint), lately);
  }

 private:
  void read_thickness(const Rect& rect, Grid<uint16_t>& thickness) override {
    simulation_.solver().read_thickness(rect, thickness.values().data(), thickness.width());
  }
  void read_planes(const Rect& rect, ChangingPlanes& planes) override {
    simulation_.solver().read(rect, planes);
  }
  void set_pile(const Preset& preset, const Rect& changed) override {
    const Rect laid = simulation_.set_site(site_of(preset), changed);
    if (display_ && !laid.empty()) display_->terrain_changed(laid);
  }
  void set_scene(const Preset& preset) override {
    parameters_ = sand_of(preset.settings);
    reveal_ = preset.settings.reveal;
    payoff_ = preset.settings.payoff;
    pulls_ = pulls_ || preset.banner || preset.pull;
    simulation_.set_scene(parameters_.physics, reveal_, site_of(preset));
    if (!display_) return;
    display_->terrain_changed(Rect::of(size()));
    display_->set_payoff(payoff_, pulls_);
    display_->set_prizes(preset.prizes);
    display_->set_look(parameters_.look);
  }

  [[nodiscard]] std::unique_ptr<Display> new_display(Graphics& graphics,
                                                     std::span<const Prize> prizes) const {
    std::unique_ptr<Display> display = make_display(graphics, terrain(), backend_);
    dress(*display);
    display->set_prizes(prizes);
    return display;
  }

  void dress(Display& display) const {
    display.set_payoff(payoff_, pulls_);
    display.set_look(parameters_.look);
  }

  // Many calls go back to tick 0, where nothing has been touched.
  Trail& trail() { return tick() == 0 ? trail_ = {} : trail_; }

  void note_changes() {
    const TileMask changed = simulation_.take_changed();
    undrawn_ |= changed;
    stale_in_field_ |= changed;
  }

  Backend backend_;
  Parameters parameters_;
  RevealSettings reveal_;
  Payoff payoff_;
  bool pulls_;  // Any payoff may come.
  Simulation simulation_;
  std::unique_ptr<Display> display_;
  TileMask undrawn_;
  Trail trail_;
  GroundSense sense_;
  bool drew_air_ = false;

  Grid<uint16_t> field_;
  TileMask stale_in_field_;
  HeapVector<Rect> field_changes_;
};

constexpr View kViews[] = {View::kShaded, View::kThickness, View::kVelocity, View::kFalseColour,
                           View::kContours};

}  // namespace

constexpr MediumKind kKind{
    .id = SANDSWEEP_KIND_SAND,
    .views = kViews,
    .has_bed = true,
    .has_liquid = false,
    .has_gpu_solver = true,
    .feels_tilt = false,
    .costly_ticks = false,
    .begin_groundwork = [](const Preset& preset) -> std::unique_ptr<Groundwork> {
      return has_floor(preset.settings) ? std::make_unique<Laying>(preset, sand_of(preset.settings).physics)
                                        : nullptr;
    },
    .make = [](const Preset& preset, Backend backend, Graphics* graphics, const Threads& /*threads*/,
               const Groundwork* groundwork) -> std::unique_ptr<Medium> {
      return std::make_unique<SandMedium>(preset, backend, graphics, groundwork);
    },
    .duration = [](const Settings& /*settings*/) { return int64_t{0}; },
    .make_cheapest = [](Settings& settings) { sand_of(settings).physics.wipe = true; }};

}  // namespace sandsweep::sand
