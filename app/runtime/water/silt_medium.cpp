#include "app/runtime/water/silt_medium.hpp"

#include "app/runtime/sand/laying.hpp"
#include "app/runtime/water/water_medium.hpp"
#include "presets/format/water/format.hpp"

namespace sandsweep::water {
namespace {

class SiltMedium final : public WaterMedium, public Bed {
 public:
  SiltMedium(const Preset& preset, const Threads& threads, std::shared_ptr<sand::Terrain> laid)
      : WaterMedium(preset.settings, threads),
        terrain_(laid ? std::move(laid)
                      : share_on_heap<sand::Terrain>(sand::site_of(preset), ground_of(parameters().physics))),
        reveal_(preset.settings.reveal),
        payoff_(preset.settings.payoff),
        pulls_(preset.banner || preset.pull),
        masked_(preset.prizes.begin(), preset.prizes.end()),
        silt_(std::make_unique<Silt>(terrain_, masked_, parameters().physics, reveal_)) {
    silt_->restart(water());
  }

  void skip_to(int64_t wanted) override { WaterMedium::skip_to(silt_->skippable(tick(), wanted)); }
  void draw(const DrawOptions& options, uint64_t revision) override {
    note_changes();
    Frame now = frame(revision);
    now.silt = silt_.get();
    now.bed_changed = std::exchange(undrawn_, {});
    display()->draw(now, options);
  }

  [[nodiscard]] bool settings_use_gl() const override { return true; }
  bool set_settings(const Settings& settings) override {
    const bool changed = take_settings(settings);
    if (changed) lay_silt();
    return changed;
  }
  bool set_masks(std::span<const Prize> prizes) override {
    masked_.assign(prizes.begin(), prizes.end());
    lay_silt();
    return true;
  }
  void move_to(Graphics& graphics, std::span<const Prize> prizes) override {
    std::unique_ptr<Display> fresh = make_display(graphics, terrain_.get());
    fresh->set_payoff(payoff_, pulls_);
    fresh->set_prizes(prizes);
    set_display(std::move(fresh));
  }

  [[nodiscard]] bool at_rest() const override { return WaterMedium::at_rest() && silt_->at_rest(tick()); }
  [[nodiscard]] Size size() const override { return terrain_->size(); }
  [[nodiscard]] const Reveal& reveal() const override { return silt_->reveal(); }
  void measure(Signals& signals) override {
    WaterMedium::measure(signals);
    const auto lifted = static_cast<double>(at_rest() ? 0 : silt_->suspension().lifted());
    signals.sand_moved = lifted / sand::kUnitThickness / size().shorter() / size().shorter();
  }
  std::optional<Footing> footing(const Sweep& sweep, DigTool tool) override {
    std::optional<Footing> met = WaterMedium::footing(sweep, tool);
    const auto texel = [](int place, int side) {
      return static_cast<int>(int64_t{place} * side / kCanvasSpan);
    };
    const Point at{texel(sweep.to.x, size().width), texel(sweep.to.y, size().height)};
    if (!met || std::min(at.x, at.y) < 0 || at.x >= size().width || at.y >= size().height) return met;
    const int thickness = height_at(at.x, at.y) - terrain_->floor(at.x, at.y) - terrain_->shelter(at.x, at.y);
    const unsigned prizes = masked_.empty() ? 0 : mask().at(at.x, at.y);
    if (thickness >= reveal_.clear_below * sand::kUnitThickness) {
      met->material = 1;
    } else if (prizes != 0) {
      met->bare_prize = std::countr_zero(prizes);
    }
    return met;
  }

  Bed* bed() override { return this; }
  [[nodiscard]] const sand::Ledger& ledger() const override { return silt_->ledger(); }
  [[nodiscard]] int64_t suspended() const override { return silt_->suspension().mass(); }
  [[nodiscard]] const PackedMask& mask() const override { return silt_->bed().mask(); }
  [[nodiscard]] const sand::Terrain& terrain() const override { return *terrain_; }
  [[nodiscard]] const sand::Work& work() const override { return kNoWork; }

  const Grid<uint16_t>& field(std::span<const Rect>& changed) override {
    prepare_field();
    note_changes();
    field_change_ = std::exchange(stale_in_field_, {});
    copy_thickness(field_change_, field_, {field_change_.left, field_change_.top});
    changed = {&field_change_, field_change_.empty() ? 0U : 1U};
    return field_;
  }
  void prepare_field() override {
    if (field_.empty()) field_ = Grid<uint16_t>(size());
  }

  uint64_t hash() override {
    StateHash whole;
    whole.add(WaterMedium::hash());
    silt_->add_to(whole);
    return whole.value();
  }
  std::shared_ptr<const MediumState> save() override {
    const std::shared_ptr<WaterState> state = saved_water();
    state->silt = silt_->checkpoint();
    return state;
  }
  void forget_saved() override { silt_->forget_checkpoint(); }
  [[nodiscard]] uint64_t fingerprint() const override { return silt_->fingerprint(); }

 private:
  static constexpr sand::Work kNoWork{};

  void follow_step(const Simulation& tank, bool skip) override { silt_->step(tank, skip); }
  void follow_restart(const Simulation& tank) override { silt_->restart(tank); }
  void follow_restore(const WaterState& state) override { silt_->restore(state.silt); }

  void transfer(Archive& archive, WaterState& state) const override {
    WaterMedium::transfer(archive, state);
    const size_t particles = particles_in(state.water.values).size();
    silt_->transfer(archive, state.silt, particles, state.tick());
    (state.traces ? *state.traces : state.traces.emplace()).transfer(archive, particles, state.tick());
  }

  void read_thickness(const Rect& rect, Grid<uint16_t>& thickness) override {
    copy_thickness(rect, thickness, {});
  }
  void read_planes(const Rect& rect, sand::ChangingPlanes& planes) override { silt_->read(rect, planes); }

  void set_pile(const Preset& preset, const Rect& changed) override {
    const Rect laid = terrain_->update(sand::site_of(preset), ground_of(parameters().physics), changed);
    if (display() != nullptr && !laid.empty()) display()->terrain_changed(laid);
    lay_silt();
  }
  void set_scene(const Preset& preset) override {
    pulls_ = pulls_ || preset.banner || preset.pull;
    take_settings(preset.settings);
    masked_.assign(preset.prizes.begin(), preset.prizes.end());
    set_pile(preset, Rect::of(size()));
    show_prizes(preset.prizes);
  }

  // Returns whether the dig differs.
  bool take_settings(const Settings& settings) {
    const bool new_water = WaterMedium::set_settings(settings);
    payoff_ = settings.payoff;
    const bool new_reveal = std::exchange(reveal_, settings.reveal) != settings.reveal;
    // The old silt must not meet the new water.
    if (new_water) tear();
    if (display() != nullptr) display()->set_payoff(payoff_, pulls_);
    return new_water || new_reveal;
  }

  void lay_silt() {
    silt_ = std::make_unique<Silt>(terrain_, masked_, parameters().physics, reveal_);
    restart();
  }

  [[nodiscard]] int height_at(int x, int y) const {
    return silt_->bed().heights()[Size{size().width, y}.area() + static_cast<size_t>(x)];
  }
  // So that its corner is at `to`.
  void copy_thickness(const Rect& rect, Grid<uint16_t>& thickness, Point to) const {
    for (int y = rect.top; y < rect.bottom; ++y) {
      const uint16_t* const heights = &silt_->bed().heights()[Size{size().width, y}.area()];
      const uint16_t* const floor = terrain_->floor_row(y);
      uint16_t* row = &thickness.at(to.x, to.y + y - rect.top);
      for (int x = rect.left; x < rect.right; ++x) *row++ = static_cast<uint16_t>(heights[x] - floor[x]);
    }
  }
  void note_changes() {
    const Rect changed = silt_->take_changed();
    undrawn_ = undrawn_.joined(changed);
    stale_in_field_ = stale_in_field_.joined(changed);
  }

  std::shared_ptr<sand::Terrain> terrain_;
  RevealSettings reveal_;
  Payoff payoff_;
  bool pulls_;                // Any payoff may come.
  HeapVector<Prize> masked_;  // Where progress is measured, whatever is shown.
  std::unique_ptr<Silt> silt_;
  Rect undrawn_;

  Grid<uint16_t> field_;
  Rect stale_in_field_;
  Rect field_change_;
};

}  // namespace

std::unique_ptr<Groundwork> begin_silt_groundwork(const Preset& preset) {
  return std::make_unique<sand::Laying>(preset, ground_of(water_of(preset.settings).physics));
}

std::unique_ptr<Medium> make_silt_medium(const Preset& preset, const Threads& threads,
                                         const Groundwork* groundwork) {
  return std::make_unique<SiltMedium>(preset, threads, sand::Laying::terrain_of(groundwork));
}

}  // namespace sandsweep::water
