#include "app/runtime/sand/display.hpp"

#ifdef SANDSWEEP_NO_GL

// No Graphics can be made, so it is never called.
namespace sandsweep::sand {

std::unique_ptr<Display> make_display(const Graphics& /*graphics*/, const Terrain& /*terrain*/,
                                      Backend /*backend*/) {
  return nullptr;
}

}  // namespace sandsweep::sand

#else

#include "render/sand/gpu_solver.hpp"
#include "render/sand/sand_renderer.hpp"

namespace sandsweep::sand {
namespace {

class GlDisplay final : public Display {
 public:
  GlDisplay(const Graphics& graphics, const Terrain& terrain, Backend backend)
      : graphics_(graphics),
        on_gpu_(backend == Backend::kGpu),
        renderer_(graphics.objects_api(), terrain, on_gpu_) {}

  void terrain_changed(const Rect& changed) override { renderer_.terrain_changed(changed); }
  void set_look(const Look& look) override { renderer_.set_look(look); }
  void set_prizes(std::span<const Prize> prizes) override { renderer_.set_prizes(prizes); }
  void set_payoff(const Payoff& payoff, bool for_any) override { renderer_.set_payoff(payoff, for_any); }
  bool prepare(const DrawOptions& options, Size viewport) override {
    return renderer_.prepare(options, Rect::of(viewport));
  }
  void draw(Solver& solver, const TileMask& changed, int64_t tick, const Trail& trail, const Reveal& reveal,
            const DrawOptions& options) override {
    const gl::Texture* state = on_gpu_ ? &static_cast<GpuSolver&>(solver).state() : nullptr;
    renderer_.draw({solver, state, changed, tick, trail, reveal}, options, graphics_.host());
  }
  [[nodiscard]] bool payoff_moves() const override { return renderer_.payoff_moves(); }

 private:
  const Graphics& graphics_;
  bool on_gpu_;
  SandRenderer renderer_;
};

}  // namespace

std::unique_ptr<Display> make_display(const Graphics& graphics, const Terrain& terrain, Backend backend) {
  return std::make_unique<GlDisplay>(graphics, terrain, backend);
}

}  // namespace sandsweep::sand

#endif
