#include "tests/bench/phone/host/shipped_programs.hpp"

#include "app/authoring/library/library.hpp"
#include "app/publish/engines/program_catalogue.hpp"
#include "app/runtime/player.hpp"
#include "presets/format/water/format.hpp"
#include "render/gl/api.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

void draw_every_way(Player& player) {
  for (const Quality quality : {Quality::kLow, Quality::kMedium, Quality::kHigh}) {
    for (const DrawOptions& way :
         {DrawOptions(), DrawOptions{.backdrop = false}, DrawOptions{.render_scale = 0.5F}}) {
      DrawOptions options = way;
      options.quality = quality;
      player.draw(options);
    }
  }
  for (const View view : player.kind().views) player.draw({.view = view});
  player.draw({.only_changes = true});
}

// The looks that take other shaders.
std::vector<Settings> looks_of(const Preset& preset) {
  std::vector<Settings> looks{preset.settings};
  const auto add = [&]() -> Settings& { return looks.emplace_back(preset.settings); };
  if (is_water(preset.settings)) {
    water_of(add()).look.surface = water::Surface::kMesh;
    water_of(add()).look.surface = water::Surface::kScreen;
    water_of(add()).look.surface = water::Surface::kSheet;
    water_of(add()).look.camera.viewpoint = water::Viewpoint::kTop;
    water_of(add()).look.camera.viewpoint = water::Viewpoint::kOrbit;
    // Two of each fixture are traced in loops.
    water::Physics& crowded = water_of(add()).physics;
    crowded.obstacles.assign(2, {.shape = water::Shape::kSphere});
    crowded.obstacles.resize(4, {.shape = water::Shape::kBox});
    crowded.emitters.assign(2, {.at = {0.05, 0.03, 0.05}});
  }
  for (const TextureSetting& texture : format_of(preset.settings).textures()) {
    if (texture.since == 1) texture.in(add()) = std::make_shared<const Image>(Size{4, 4});
  }
  return looks;
}

}  // namespace

std::vector<tuning::ProgramText> shipped_programs() {
  constexpr int64_t kTicksToGetWet = 45;
  const tuning::GlMeter meter({270, 585});
  const gl::Api api(tuning::NullGl::get_function, nullptr);
  // Whichever sand models the library holds, both are counted.
  std::vector<Preset> presets = publish::trial_presets();
  Warnings warnings;
  for (const LibraryEntry& entry : library()) presets.push_back(read_preset(entry.preset, warnings));
  for (const Preset& preset : presets) {
    for (const Backend backend : {Backend::kCpu, Backend::kGpu}) {
      if (backend == Backend::kGpu && !kind_of(preset.settings).has_gpu_solver) continue;
      Player player(preset, backend, &api);
      player.queue(scenes::stroke({64, 64}, {20, 20}, {40, 40}, 4));
      player.run_to(kTicksToGetWet);
      for (const Settings& look : looks_of(preset)) {
        player.set_settings(look);
        if (player.tick() == 0) player.run_to(kTicksToGetWet);
        draw_every_way(player);
      }
    }
  }
  return meter.programs();
}

}  // namespace sandsweep::bench
