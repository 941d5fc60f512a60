#include "app/authoring/generate/ground.hpp"
#include "app/authoring/paint/noise.hpp"

namespace sandsweep {
namespace {

// From trough to trough as `phase` runs from 0 to 1: a long climb from the wind's side, and a short drop.
float ripple_profile(float phase) {
  constexpr float kCrest = 0.7F;
  const float climb = phase < kCrest ? phase / kCrest : (1 - phase) / (1 - kCrest);
  // Troughs are round, and crests nearly sharp.
  return glm::mix(glm::smoothstep(0.0F, 1.0F, climb), climb * climb * (2 - climb), 0.55F);
}

}  // namespace

ThicknessMap generate_ripples(Size size, const RippleSettings& settings, JobControl* control) {
  using namespace ground;
  const glm::vec2 wind = heading(static_cast<float>(glm::radians(settings.direction)));
  const float wavelength = std::max(static_cast<float>(settings.wavelength), 1.0F);
  const auto wild = static_cast<float>(settings.irregularity);
  const uint32_t seed = noise_seed(settings.seed);
  return sampled(size, control, [&](glm::vec2 place) {
    const glm::vec2 at = along(place, wind) / wavelength;
    // The phase is shifted by this vector's angle. Around each of its zeros it gains a whole turn, which is
    // one more crest on one side than on the other: a fork, or an end.
    const glm::vec2 shift = drift(at / glm::vec2(4.2F, 5.5F), 1, seed) * std::min(2 * wild, 1.0F) +
                            glm::vec2(0.42F * (1 - wild) * (1 - wild) + 0.02F, 0);
    const float wander = 1.5F * gradient_noise(at / 11.0F, seed + 8) +
                         0.42F * lumps(at / glm::vec2(3.4F, 2.3F), 2, seed + 12) +
                         0.05F * gradient_noise(at / glm::vec2(1, 0.45F), seed + 16);
    const float phase = at.x + std::atan2(shift.y, shift.x) / kFullTurn + wild * 1.3F * wander;
    const float formed = std::tanh(glm::length(shift) * 9);
    const float strength = 1 - std::min(2 * wild, 1.0F) * (0.2F + 0.2F * lumps(at / 3.1F, 2, seed + 20));
    return static_cast<float>(settings.height) * std::min(strength, 1.0F) *
           glm::mix(0.55F, ripple_profile(glm::fract(phase)), formed);
  });
}

}  // namespace sandsweep
