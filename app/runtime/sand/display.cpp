#include "app/runtime/sand/display.hpp"

#ifdef SANDSWEEP_NO_GL

// No Graphics can be made, so the first two are never called.
namespace sandsweep::sand {

std::unique_ptr<Display> make_display(const Graphics& /*graphics*/, Size /*canvas*/, Backend /*backend*/) {
  return nullptr;
}
std::unique_ptr<Solver> make_gpu_solver(const Graphics& /*graphics*/, Size /*canvas*/) { return nullptr; }
size_t gpu_solver_bytes(Size /*canvas*/) { return 0; }
size_t display_bytes(Size /*canvas*/, Backend /*backend*/, Size /*viewport*/) { return 0; }

}  // namespace sandsweep::sand

#else

#include <optional>

#include "render/sand/gpu_solver.hpp"
#include "render/sand/sand_renderer.hpp"
#include "render/sand/state_texture.hpp"

namespace sandsweep::sand {
namespace {

// The renderer, and for the CPU solver a copy of the state on the GPU.
class GlDisplay final : public Display {
 public:
  GlDisplay(const Graphics& graphics, Size canvas, Backend backend)
      : graphics_(graphics), renderer_(graphics.objects_api(), canvas), stale_(Rect::of(canvas)) {
    if (backend == Backend::kCpu) copy_.emplace(graphics.objects_api(), canvas);
  }

  void set_look(const Look& look) override { renderer_.set_look(look); }
  void set_prizes(std::span<const Prize> prizes) override { renderer_.set_prizes(prizes); }
  void draw(Solver& solver, const TileMask& changed, int64_t tick, const DrawOptions& options) override {
    stale_ |= changed;
    renderer_.draw({state(solver), stale_, tick}, options, graphics_.host());
    stale_ = {};
  }

 private:
  const gl::Texture& state(Solver& solver) {
    if (!copy_) return static_cast<GpuSolver&>(solver).state();
    return copy_->update(solver, stale_);
  }

  const Graphics& graphics_;
  SandRenderer renderer_;
  TileMask stale_;
  std::optional<StateTexture> copy_;
};

}  // namespace

std::unique_ptr<Display> make_display(const Graphics& graphics, Size canvas, Backend backend) {
  return std::make_unique<GlDisplay>(graphics, canvas, backend);
}

std::unique_ptr<Solver> make_gpu_solver(const Graphics& graphics, Size canvas) {
  return std::make_unique<GpuSolver>(graphics.objects_api(), canvas);
}

size_t gpu_solver_bytes(Size canvas) { return GpuSolver::bytes_for(canvas); }

size_t display_bytes(Size canvas, Backend backend, Size viewport) {
  return SandRenderer::bytes_for(canvas, viewport) +
         (backend == Backend::kCpu ? StateTexture::bytes_for(canvas) : 0);
}

}  // namespace sandsweep::sand

#endif
