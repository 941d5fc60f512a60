#include "app/runtime/water_medium.hpp"

#include "render/water/water_renderer.hpp"

namespace sandsweep {

WaterMedium::WaterMedium(const Preset& preset, const gl::Api* api, int threads)
    : scene_(preset.settings.water.value()),
      threads_(threads),
      simulation_(std::make_unique<water::Simulation>(scene_.physics, threads)) {
  if (api == nullptr) return;
  renderer_ = std::make_unique<water::WaterRenderer>(*api);
  renderer_->set_prizes(preset.prizes);
}

WaterMedium::~WaterMedium() = default;

void WaterMedium::draw(const DrawOptions& options, uint64_t revision, const gl::HostState& host) {
  renderer_->draw({scene_, particles(), tick(), revision}, options, host);
}

bool WaterMedium::set_settings(const Settings& settings) {
  const water::Scene& scene = settings.water.value();
  const bool changed = scene.physics != scene_.physics;
  if (changed) simulation_ = std::make_unique<water::Simulation>(scene.physics, threads_);
  scene_ = scene;
  return changed;
}

bool WaterMedium::set_prizes(std::span<const Prize> prizes) {
  if (renderer_) renderer_->set_prizes(prizes);
  return false;
}

}  // namespace sandsweep
