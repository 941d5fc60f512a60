#include "app/runtime/sand_medium.hpp"

#include "render/sand/gpu_solver.hpp"
#include "render/sand/sand_renderer.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"
#include "sim/sand/prize_mask.hpp"

namespace sandsweep {
namespace {

std::unique_ptr<sand::Solver> make_solver(Size canvas, Backend backend, const gl::Api* api) {
  if (backend == Backend::kGpu) return std::make_unique<sand::GpuSolver>(*api, canvas);
  return std::make_unique<sand::CpuSolver>(canvas);
}

}  // namespace

// The renderer, and for the CPU solver a copy of the cells on the GPU.
class SandMedium::Display {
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

SandMedium::SandMedium(const Preset& preset, Backend backend, const gl::Api* api)
    : physics_(preset.settings.physics),
      simulation_(make_solver(preset.canvas(), backend, api), physics_, preset.thickness,
                  sand::mask_of(preset.prizes, preset.canvas())) {
  if (api == nullptr) return;
  display_ = std::make_unique<Display>(*api, preset.canvas(), backend);
  display_->renderer.set_look(preset.settings.look);
  display_->renderer.set_prizes(preset.prizes);
}

SandMedium::~SandMedium() = default;

void SandMedium::draw(const DrawOptions& options, uint64_t /*revision*/, const gl::HostState& host) {
  const TileMask changed = simulation_.take_changed();
  display_->renderer.draw({display_->state(simulation_.solver(), changed), changed, tick()}, options, host);
}

bool SandMedium::set_settings(const Settings& settings) {
  if (display_) display_->renderer.set_look(settings.look);
  if (settings.physics == physics_) return false;
  simulation_.set_physics(physics_ = settings.physics);
  return true;
}

bool SandMedium::set_prizes(std::span<const Prize> prizes) {
  if (display_) display_->renderer.set_prizes(prizes);
  simulation_.set_mask(sand::mask_of(prizes, size()));
  return true;
}

}  // namespace sandsweep
