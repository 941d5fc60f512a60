#include "app/runtime/water/display.hpp"

#ifdef SANDSWEEP_NO_GL

namespace sandsweep::water {

// No Graphics can be made, so it is never called.
std::unique_ptr<Display> make_display(const Graphics& /*graphics*/) { return nullptr; }

}  // namespace sandsweep::water

#else

#include "render/water/water_renderer.hpp"

namespace sandsweep::water {
namespace {

class GlDisplay final : public Display {
 public:
  explicit GlDisplay(const Graphics& graphics) : graphics_(graphics), renderer_(graphics.objects_api()) {}

  void set_prizes(std::span<const Prize> prizes) override { renderer_.set_prizes(prizes); }
  bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport) override {
    return renderer_.prepare(scene, options, viewport);
  }
  void draw(const Parameters& scene, const Particles& particles, int64_t tick, uint64_t revision,
            const DrawOptions& options) override {
    renderer_.draw({scene, particles, tick, revision}, options, graphics_.host());
  }
  [[nodiscard]] bool moves_with_time() const override { return renderer_.moves_with_time(); }

 private:
  const Graphics& graphics_;
  WaterRenderer renderer_;
};

}  // namespace

std::unique_ptr<Display> make_display(const Graphics& graphics) {
  return std::make_unique<GlDisplay>(graphics);
}

}  // namespace sandsweep::water

#endif
