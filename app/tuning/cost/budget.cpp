#include "app/tuning/cost/budget.hpp"

namespace sandsweep::tuning {
namespace {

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
  for (const TextureSetting& texture : format_of(preset.settings).textures())
    add(texture.of(preset.settings));
}

}  // namespace

Budget budget_of(const Preset& preset, const Gesture& take, const JobControl& control) {
  const Size picture = on_phone(preset);
  const Memory memory = memory_of(preset, Backend::kGpu, picture);
  Budget budget{picture, memory.simulation_cpu, memory.simulation_gpu + memory.drawing_gpu};
  add_pictures(preset, budget);
  tuning_of(preset.settings).add_cost(preset, take, control, budget);
  return budget;
}

}  // namespace sandsweep::tuning
