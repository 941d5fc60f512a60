#include "app/runtime/water_medium.hpp"

#include <cstring>

#include "sim/core/archive.hpp"

namespace sandsweep {

WaterMedium::WaterMedium(const Preset& preset, Graphics* graphics, int threads)
    : scene_(preset.settings.water.value()),
      threads_(threads),
      simulation_(std::make_unique<water::Simulation>(scene_.physics, threads)) {
  if (graphics != nullptr) move_to(*graphics, preset.prizes);
}

void WaterMedium::move_to(Graphics& graphics, std::span<const Prize> prizes) {
  std::unique_ptr<WaterDisplay> display = graphics.make_water_display();
  display->set_prizes(prizes);
  display_ = std::move(display);
}

void WaterMedium::draw(const DrawOptions& options, uint64_t revision) {
  display_->draw(scene_, particles(), tick(), revision, options);
}

bool WaterMedium::set_settings(const Settings& settings) {
  const water::Scene& scene = settings.water.value();
  const bool changed = scene.physics != scene_.physics;
  if (changed) simulation_ = std::make_unique<water::Simulation>(scene.physics, threads_);
  scene_ = scene;
  return changed;
}

void WaterMedium::show_prizes(std::span<const Prize> prizes) {
  if (display_) display_->set_prizes(prizes);
}

// The simulation checks what the numbers mean when it restores them.
void WaterMedium::transfer(Archive& archive, Checkpoint& checkpoint) const {
  water::Simulation::Checkpoint& tank = archive.reading() ? checkpoint.water.emplace() : *checkpoint.water;
  archive.number(tank.tick, 0, kMaxTick);
  archive.length(tank.counters);
  for (int64_t& counter : tank.counters) archive.number(counter, INT64_MIN, INT64_MAX);
  archive.length(tank.values);
  for (float& value : tank.values) {
    int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    archive.number(bits, INT32_MIN, INT32_MAX);
    std::memcpy(&value, &bits, sizeof bits);
  }
}

}  // namespace sandsweep
