#include "app/runtime/sand_medium.hpp"

#include <utility>

#include "sim/reveal/mask.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"

namespace sandsweep {

SandMedium::SandMedium(const Preset& preset, Backend backend, Graphics* graphics)
    : backend_(backend),
      physics_(preset.settings.physics),
      look_(preset.settings.look),
      reveal_(preset.settings.reveal),
      simulation_(backend == Backend::kGpu ? graphics->make_solver(preset.canvas())
                                           : std::make_unique<sand::CpuSolver>(preset.canvas()),
                  physics_, reveal_, preset.thickness, mask_of(preset.prizes, preset.canvas())) {
  if (graphics == nullptr) return;
  display_ = graphics->make_sand_display(preset.canvas(), backend);
  display_->set_look(look_);
  display_->set_prizes(preset.prizes);
}

void SandMedium::move_to(Graphics& graphics, std::span<const Prize> prizes) {
  std::unique_ptr<SandDisplay> display = graphics.make_sand_display(size(), backend_);
  display->set_look(look_);
  display->set_prizes(prizes);
  if (backend_ == Backend::kGpu) simulation_.replace_solver(graphics.make_solver(size()));
  display_ = std::move(display);
}

void SandMedium::note_changes() {
  const TileMask changed = simulation_.take_changed();
  undrawn_ |= changed;
  stale_in_field_ |= changed;
}

void SandMedium::draw(const DrawOptions& options, uint64_t /*revision*/) {
  note_changes();
  display_->draw(simulation_.solver(), std::exchange(undrawn_, {}), tick(), options);
}

void SandMedium::prepare_field() {
  if (!field_.empty()) return;
  field_ = Grid<uint16_t>(size());
  field_changes_.reserve(most_rects(size()));
}

const Grid<uint16_t>& SandMedium::field(std::span<const Rect>& changed) {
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

bool SandMedium::set_settings(const Settings& settings) {
  look_ = settings.look;
  if (display_) display_->set_look(look_);
  if (settings.physics == physics_ && settings.reveal == reveal_) return false;
  simulation_.set_settings(physics_ = settings.physics, reveal_ = settings.reveal);
  return true;
}

bool SandMedium::set_masks(std::span<const Prize> prizes) {
  simulation_.set_mask(mask_of(prizes, size()));
  return true;
}

void SandMedium::show_prizes(std::span<const Prize> prizes) {
  if (display_) display_->set_prizes(prizes);
}

}  // namespace sandsweep
