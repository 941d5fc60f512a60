#include <array>
#include <vector>

#include "app/authoring/generate/prize_distance.hpp"
#include "app/authoring/paint/noise.hpp"
#include "sim/core/integer_math.hpp"

namespace sandsweep {
namespace {

struct StoneSite {
  glm::vec2 centre;
  float radius;  // The stone lies wholly within it.
};

// The largest go first, and the smaller ones fill in between them.
std::vector<StoneSite> scatter_stones(Size size, const StoneSettings& settings,
                                      std::span<const Prize> prizes) {
  constexpr int kTries = 60;
  constexpr float kClearance = 1.5F;
  const ground::PrizeDistance to_prizes(settings.avoid_prizes ? prizes : std::span<const Prize>(), size);
  const uint32_t seed = ground::noise_seed(settings.seed);
  const glm::vec2 extent = glm::vec2(size.width, size.height) * ground::texel_of(size);
  const auto least = static_cast<float>(std::max(std::min(settings.smallest, settings.largest), 1.0) / 2);
  const auto most = static_cast<float>(std::max({settings.smallest, settings.largest, 1.0}) / 2);
  std::vector<StoneSite> sites;
  for (int index = 0; index < settings.count; ++index) {
    const float rank =
        (static_cast<float>(index) + white_noise(index, 0, seed)) / static_cast<float>(settings.count);
    const float radius = 1 / glm::mix(1 / most, 1 / least, rank);
    for (int attempt = 0; attempt < kTries; ++attempt) {
      const auto dice = [&](uint32_t which) { return white_noise(index, attempt, seed + which); };
      const glm::vec2 centre = (glm::vec2(dice(1), dice(2)) - 0.5F) * extent;
      // Stones gather in drifts, with thinner ground between.
      if (attempt < kTries / 2 && dice(3) > 0.3F + 1.1F * gradient_noise(centre / 170.0F, seed + 4)) continue;
      if (!to_prizes.empty() && to_prizes.at(centre) < radius + kClearance) continue;
      const auto touches = [&](const StoneSite& other) {
        const glm::vec2 apart = other.centre - centre;
        const float needed = other.radius + radius + kClearance;
        return glm::dot(apart, apart) < needed * needed;
      };
      if (std::ranges::any_of(sites, touches)) continue;
      sites.push_back({centre, radius});
      break;
    }
  }
  return sites;
}

// An ellipsoid with flats worn on its sides and its top. It fits in a circle of radius 1.
class Pebble {
 public:
  Pebble(uint32_t seed, float angularity) : seed_(seed) {
    int thrown = 0;
    const auto dice = [&] { return white_noise(thrown++, 0, seed); };
    axis_ = ground::heading(ground::kFullTurn * dice());
    width_ = 0.66F + 0.32F * dice();
    tallness_ = 0.7F + 0.3F * dice();
    wear_ = glm::mix(0.95F, 0.14F, std::clamp(angularity + 0.5F * (dice() - 0.5F), 0.0F, 1.0F));
    const auto ring = [&](std::span<glm::vec3> flats, float nearest, float spread) {
      float turn = dice();
      for (glm::vec3& flat : flats) {
        turn += 1 / static_cast<float>(flats.size());
        const glm::vec2 normal = ground::heading(ground::kFullTurn * (turn + 0.16F * dice()));
        flat = glm::vec3(normal, nearest + spread * dice());
      }
    };
    ring(sides_, 0.8F - 0.15F * angularity, 0.35F);
    ring(tops_, 0.15F, 0.6F);
  }

  // From 0 to 1. Its edge fades over `blur`.
  [[nodiscard]] float height(glm::vec2 place, float blur) const {
    const glm::vec2 at = ground::along(place, axis_) / glm::vec2(1, width_);
    const float round = glm::dot(at, at);
    if (round >= 1) return 0;
    // Squared, and 1 at the outline.
    float out = round;
    for (const glm::vec3& side : sides_) {
      const float toward = std::max(glm::dot(at, glm::vec2(side)) / side.z, 0.0F);
      out = ground::soft_max(out, toward * toward, wear_ * std::sqrt(round) + 0.001F);
    }
    out *= 1.05F + 0.05F * ground::lumps(at * 1.7F, 2, seed_);
    if (out >= 1) return 0;
    float top = std::pow(1 - out, 0.55F);
    for (const glm::vec3& flat : tops_)
      top =
          ground::soft_min(top, 0.78F + 0.3F * flat.z - flat.z * glm::dot(at, glm::vec2(flat)), 0.5F * wear_);
    top *= 1.1F + 0.05F * ground::lumps(at * 1.6F, 4, seed_ + 4);
    return std::min(tallness_ * top, 1.0F) * glm::smoothstep(0.0F, 2 * blur, 1 - std::max(out, round));
  }

 private:
  uint32_t seed_;
  glm::vec2 axis_{};
  float width_ = 1;
  float tallness_ = 1;
  float wear_ = 1;
  std::array<glm::vec3, 5> sides_{};  // Each one's normal, and its distance from the middle.
  std::array<glm::vec3, 3> tops_{};   // The way that each one falls, and how steeply.
};

}  // namespace

ThicknessMap generate_stones(Size size, const StoneSettings& settings, std::span<const Prize> prizes,
                             JobControl* control) {
  using namespace ground;
  ThicknessMap map(size);
  const auto largest = static_cast<float>(std::max({settings.smallest, settings.largest, 1.0}) / 2);
  int index = 0;
  for (const auto& [centre, radius] : scatter_stones(size, settings, prizes)) {
    if (control != nullptr) control->check();
    const Pebble pebble(mix32(noise_seed(settings.seed)) + 16 * static_cast<uint32_t>(index++),
                        static_cast<float>(settings.angularity));
    const float height = static_cast<float>(settings.height) * std::pow(radius / largest, 0.8F);
    const glm::ivec2 low(glm::floor(texel_at(centre - radius, size)));
    const glm::ivec2 high(glm::ceil(texel_at(centre + radius, size)));
    const Rect box = Rect{low.x, low.y, high.x + 1, high.y + 1}.clipped(Rect::of(size));
    for (int y = box.top; y < box.bottom; ++y) {
      for (int x = box.left; x < box.right; ++x) {
        const float own = pebble.height((place_of(x, y, size) - centre) / radius, texel_of(size) / radius);
        map.at(x, y) = std::max(map.at(x, y), level_of(height * own));
      }
    }
  }
  return map;
}

}  // namespace sandsweep
