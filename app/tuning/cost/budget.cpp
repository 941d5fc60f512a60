#include "app/tuning/cost/budget.hpp"

#include <cmath>

#include "app/runtime/memory.hpp"
#include "render/water/gpu_cost.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::tuning {
namespace {

// A Mali-G52 MC2, on paper.
constexpr double kFetchesAMs = 3.8e6;
constexpr double kMilliwattsAGigabyteASecond = 100;
// Assumed.
constexpr double kShareOfPeak = 0.25;
constexpr double kMsAPass = 0.05;
constexpr double kPhoneCoreSlowdown = 5;

// Counted in the shaders, and rounded up. A fetch of the solver's 64-bit state counts as two.
constexpr double kSolverFetches = 16;
constexpr double kLightingFetches = 30;
constexpr double kShadingFetches = 4;
constexpr int kSandDrawingPasses = 4;
// Assumed: neighbouring pixels share most of what they fetch.
constexpr double kWaterBytesAFetch = 2;

double gpu_ms(double passes, double fetches) {
  return passes * kMsAPass + fetches / (kFetchesAMs * kShareOfPeak);
}
double milliwatts(double bytes_a_frame) {
  return bytes_a_frame * kTicksPerSecond / 1e9 * kMilliwattsAGigabyteASecond;
}

// As large as it fits, with the phone held whichever way suits it.
Size on_phone(const Preset& preset) {
  const Size natural = picture_size(preset);
  const int longer = std::max(natural.width, natural.height);
  return picture_size(preset, std::min(kPhoneScreen.height, kPhoneScreen.width * longer / natural.shorter()));
}

// The decoded pictures stay in memory, and have mipmaps on the GPU.
void add_pictures(const Preset& preset, Budget& budget) {
  const auto add = [&](const std::shared_ptr<const Image>& image) {
    if (!image) return;
    budget.cpu_bytes += image->values().size_bytes();
    budget.gpu_bytes += image->values().size_bytes() * 4 / 3;
  };
  for (const Prize& prize : preset.prizes) {
    add(prize.image);
    if (prize.mask) budget.cpu_bytes += prize.mask->values().size_bytes();
  }
  for (const TextureSetting& texture : texture_table()) add(preset.settings.look.*texture.image);
}

void add_sand(const Preset& preset, const Gesture& take, const std::atomic<bool>& cancelled, Budget& budget) {
  SandLoad& load = budget.load.emplace<SandLoad>();
  Player player(preset);
  player.queue(take);
  while (!player.finished() && !cancelled) {
    const int64_t before = player.work().texels;
    player.run_to(player.tick() + 1);
    load.texels_by_tick.push_back(player.work().texels - before);
  }
  const sand::Work& work = player.work();
  const auto ticks = static_cast<double>(std::max<int64_t>(work.ticks, 1));
  load.passes = {static_cast<double>(work.passes) / ticks, static_cast<double>(work.most_passes)};
  load.texels = {static_cast<double>(work.texels) / ticks, static_cast<double>(work.most_texels)};

  // The texels of an average pass are those whose light is worked out again.
  const double relit = load.texels.mean / std::max(load.passes.mean, 1.0);
  const auto pixels = static_cast<double>(budget.picture.area());
  constexpr double kReadAndWritten = 2 * sand::ChangingPlanes::kBytesPerTexel;
  // Only their pixels are shaded again. Then all of the picture is copied.
  const double shaded = pixels * std::min(relit / static_cast<double>(preset.canvas().area()), 1.0);
  const double pixel_fetches = shaded * kShadingFetches + pixels;
  const double pixel_bytes = 4 * (pixel_fetches + shaded + pixels);
  budget.phone = {{gpu_ms(load.passes.mean, load.texels.mean * kSolverFetches),
                   gpu_ms(load.passes.worst, load.texels.worst * kSolverFetches)},
                  gpu_ms(kSandDrawingPasses, relit * kLightingFetches + pixel_fetches),
                  milliwatts((load.texels.mean + 2 * relit) * kReadAndWritten + pixel_bytes)};
}

void add_water(const water::Scene& scene, Budget& budget) {
  const water::Cost cost = water::cost_of(scene.physics);
  const water::GpuCost drawing = water::gpu_cost_of(scene, cost.particles, budget.picture);
  budget.gpu_bytes += drawing.bytes;
  budget.load = WaterLoad{cost.particles, cost.substeps, drawing.passes, water::cautions(scene.physics)};
  const double tick_ms = cost.desktop_ms * kPhoneCoreSlowdown;

  budget.phone = {{tick_ms, tick_ms},
                  gpu_ms(drawing.passes, drawing.fetches) + drawing.desktop_ms * kPhoneCoreSlowdown,
                  milliwatts(drawing.fetches * kWaterBytesAFetch)};
}

}  // namespace

Budget budget_of(const Preset& preset, const Gesture& take, const std::atomic<bool>& cancelled) {
  const Size picture = on_phone(preset);
  const Memory memory = memory_of(preset, Backend::kGpu, picture);
  Budget budget{picture, memory.simulation_cpu, memory.simulation_gpu + memory.drawing_gpu};
  add_pictures(preset, budget);
  if (preset.settings.water) {
    add_water(*preset.settings.water, budget);
  } else {
    add_sand(preset, take, cancelled, budget);
  }
  return budget;
}

}  // namespace sandsweep::tuning
