#include "app/runtime/water/display.hpp"

#ifdef SANDSWEEP_NO_GL

namespace sandsweep::water {

// No Graphics can be made, so it is never called.
std::unique_ptr<Display> make_display(const Graphics& /*graphics*/, const sand::Terrain* /*terrain*/) {
  return nullptr;
}

}  // namespace sandsweep::water

#else

#include "render/water/silt/silt_renderer.hpp"

namespace sandsweep::water {
namespace {

template <typename Renderer>
class GlDisplay : public Display {
 public:
  template <typename... Arguments>
  explicit GlDisplay(const Graphics& graphics, const Arguments&... arguments)
      : graphics_(graphics), renderer_(graphics.objects_api(), arguments...) {}

  void set_prizes(std::span<const Prize> prizes) override { renderer_.set_prizes(prizes); }
  bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport) override {
    return renderer_.prepare(scene, options, viewport);
  }
  void draw(const Frame& frame, const DrawOptions& options) override {
    renderer_.draw(frame, options, graphics_.host());
  }
  [[nodiscard]] bool moves_with_time() const override { return renderer_.moves_with_time(); }

 protected:
  Renderer& renderer() { return renderer_; }

 private:
  const Graphics& graphics_;
  Renderer renderer_;
};

class SiltDisplay final : public GlDisplay<SiltRenderer> {
 public:
  using GlDisplay::GlDisplay;

  void terrain_changed(const Rect& changed) override { renderer().terrain_changed(changed); }
  void set_payoff(const Payoff& payoff, bool for_any) override { renderer().set_payoff(payoff, for_any); }
};

}  // namespace

std::unique_ptr<Display> make_display(const Graphics& graphics, const sand::Terrain* terrain) {
  if (terrain != nullptr) return std::make_unique<SiltDisplay>(graphics, *terrain);
  return std::make_unique<GlDisplay<WaterRenderer>>(graphics);
}

}  // namespace sandsweep::water

#endif
