#include "app/authoring/generate/prize_distance.hpp"
#include "app/authoring/paint/noise.hpp"

namespace sandsweep {
namespace {

// Cones with blunt tips, about 1 apart, that meet in creases. From 0 to about 1.
float shovelfuls(glm::vec2 at, uint32_t seed) {
  const glm::ivec2 cell(glm::floor(at));
  float top = 0;
  for (int y = cell.y - 1; y <= cell.y + 1; ++y) {
    for (int x = cell.x - 1; x <= cell.x + 1; ++x) {
      const glm::vec2 tip = glm::vec2(x, y) + glm::vec2(white_noise(x, y, seed), white_noise(x, y, seed + 1));
      const float cone = 0.7F + 0.3F * white_noise(x, y, seed + 2) - std::hypot(glm::distance(at, tip), 0.2F);
      top = ground::soft_max(top, cone, 0.2F);
    }
  }
  return top / 0.85F;
}

}  // namespace

ThicknessMap generate_heap(Size size, const HeapSettings& settings, std::span<const Prize> prizes,
                           JobControl* control) {
  using namespace ground;
  const PrizeDistance to_prizes(prizes, size, 14);
  const uint32_t seed = noise_seed(settings.seed);
  const float cover = std::clamp(static_cast<float>(settings.cover), 0.001F, 1.0F);
  const auto rough = static_cast<float>(settings.roughness);
  const auto slope =
      static_cast<float>(std::tan(glm::radians(std::clamp(settings.repose, 5.0, 80.0))) / sand::kUnitHeight);
  const float headroom = std::min(std::max(1 - cover, 0.4F), 0.2F + cover);
  // The flank rises as body * u² / (1 + u²), where u is the way in from the foot, in flanks. Its steepest
  // slope is 0.65 of body / flank.
  const float body = cover + 0.42F * headroom;
  const float steepest_flank = 0.65F * body / slope;
  const float covered = std::sqrt(cover / (body - cover));

  return sampled(size, control, [&](glm::vec2 at) {
    const float from_prizes =
        (to_prizes.empty() ? glm::length(at) - 90 : to_prizes.at(at)) - static_cast<float>(settings.margin);
    if (from_prizes > 4 * (covered + 1) * steepest_flank + 150) return 0.0F;
    const float mounds = shovelfuls((at + 14.0F * drift(at / 75.0F, 3, seed)) / 70.0F, seed + 8);
    const float spread = 22 * soft_max(0.3F + lumps(at / 170.0F, 1, seed + 12), 0, 0.6F) + 26 * mounds;
    // Here and there it has run out in a gentler tongue.
    const float flank =
        steepest_flank *
        (1 + std::sqrt(rough) * 2.2F * glm::smoothstep(-0.9F, 0.9F, lumps(at / 110.0F, 2, seed + 16)));
    const float inward = covered * flank + 1.5F * rough * spread - from_prizes;
    const float u = soft_max(inward / flank, 0, 0.9F);
    const float risen = u * u / (1 + u * u);

    const float crumbs = std::max(1 + lumps(at / 24.0F, 4, seed + 20), 0.0F);
    const float relief = std::sqrt(rough) * (0.72F * headroom * mounds * risen + 0.022F * crumbs * risen);
    // What rolled on past the foot.
    const float beyond = -inward + 22 * rough * lumps(at / 34.0F, 4, seed + 24);
    const float spill =
        std::min(0.045F, cover / 6) * glm::smoothstep(4 + 44 * rough, -14.0F, beyond) * (1 - risen);
    return soft_min(body * risen + relief + spill, 1, std::clamp(1 - cover, 1e-6F, 0.3F));
  });
}

}  // namespace sandsweep
