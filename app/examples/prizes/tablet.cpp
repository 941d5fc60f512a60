#include <algorithm>
#include <string_view>

#include "app/authoring/generate/ground.hpp"
#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/prizes.hpp"
#include "app/examples/prizes/script.hpp"

namespace sandsweep::examples {
namespace {

constexpr float kTabletHalfWidth = 0.7F;
constexpr float kFirstRule = -0.4F;
constexpr float kLineHeight = 0.25F;
constexpr int kLines = 5;
constexpr std::string_view kText =
    "ahovbi"
    "gwcqa "
    "dtlbkn"
    "rfhsp "
    "vamjcu";
constexpr float kChisel = 0.021F;  // Half a stroke's width. A bristle cannot enter it.

// From a slab with an arched top, as the mason left it.
float inset_in_slab(glm::vec2 at) {
  const float arch = 1.0F - glm::distance(at, glm::vec2(0, 0.03F));
  const float sides = ground::soft_min(kTabletHalfWidth - std::abs(at.x), 0.95F - at.y, 0.08F);
  return at.y < 0 ? ground::soft_min(sides, arch, 0.15F) : sides;
}

float distance_to_text(glm::vec2 at) {
  constexpr float kLetterWidth = 0.198F;
  const float row = std::floor((at.y - kFirstRule) / kLineHeight);
  // Lines of six letters and of five alternate, so that they do not fall into columns.
  const float letters = std::fmod(row, 2.0F) == 0 ? 6 : 5;
  const float pitch = kLetterWidth * 6 / letters;
  const float column = std::floor(at.x / pitch + letters / 2);
  if (row < 0 || row >= kLines || column < 0 || column >= letters) return 1;
  const auto index = static_cast<int>(6 * row + column);
  const auto slip = [&](uint32_t which) { return white_noise(index, 0, 140 + which) - 0.5F; };
  const glm::vec2 middle((column + 0.5F - letters / 2) * pitch + 0.012F * slip(0),
                         kFirstRule + (row + 0.5F) * kLineHeight + 0.01F * slip(1));
  const glm::vec2 half(0.29F * pitch, 0.068F);
  return distance_to_letter(turned(at - middle, 0.02F * slip(2)) / half,
                            kText[static_cast<size_t>(index)] - 'a') *
         0.064F;
}

// A rayed sun between two crescents, above the text.
float distance_to_emblem(glm::vec2 at) {
  const glm::vec2 sun = at + glm::vec2(0, 0.655F);
  const float radius = glm::length(sun);
  const float ray = std::hypot(Sector(sun, 12).aside, std::max(std::abs(radius - 0.165F) - 0.025F, 0.0F));
  const glm::vec2 moon(std::abs(at.x) - 0.39F, at.y + 0.58F);
  const float crescent =
      std::max(glm::length(moon) - 0.085F, 0.1F - glm::distance(moon, glm::vec2(-0.042F, -0.03F)));
  return std::min({std::abs(radius - 0.082F), 0.8F * radius, 1.25F * ray, std::max(crescent, 0.0F)});
}

// A groove with steep walls and a round bottom, from 0 to 1 deep.
float chiselled(float distance, float half_width) {
  return glm::smoothstep(1.15F * half_width, 0.25F * half_width, std::abs(distance));
}

}  // namespace

Surface tablet(glm::vec2 at) {
  const float rough = ground::lumps(at * 4.5F, 4, 150);
  const float broken = 1.06F - glm::dot(at, glm::vec2(0.78F, 0.62F)) + 0.045F * rough;
  const float dressed = inset_in_slab(at);
  const float inset = std::min(dressed - 0.02F * glm::smoothstep(0.2F, 0.9F, rough), broken - 0.1F);
  if (inset <= 0) return {};

  // Flakes have come away from the edges, and taken the carving with them.
  const float spall =
      0.12F * ground::lumps(at * 3.1F, 3, 154) - 0.015F + 0.09F * glm::smoothstep(0.3F, 0.1F, broken);
  const float flaked = glm::smoothstep(0.0F, 0.012F, spall - inset);
  const glm::vec2 worn = at + 0.0035F * ground::drift(at * 16.0F, 2, 158);
  const float rule = std::round(std::clamp((at.y - kFirstRule) / kLineHeight, 0.0F, kLines - 1.0F));
  const float ruled = dressed > 0.06F ? chiselled(worn.y - kFirstRule - rule * kLineHeight, 0.008F) : 0;
  const float width = kChisel * (1 + 0.16F * ground::lumps(at * 9.0F, 1, 166));
  const float carved =
      (1 - flaked) * std::max({chiselled(std::min(distance_to_text(worn), distance_to_emblem(worn)), width),
                               0.4F * ruled, 0.6F * chiselled(inset_in_slab(worn) - 0.06F, 0.011F)});
  const float crack =
      chiselled(at.y + 0.05F + 0.62F * at.x + 0.07F * ground::lumps(at * 3.0F, 4, 170), 0.007F) *
      glm::smoothstep(0.5F, -0.3F, at.x);
  const float pits = pimples(turned(at, 0.13F) * 31.0F, 0.1F, 174);

  const float height = 0.03F + 0.045F * pillow(inset, 0.04F) - 0.027F * std::max(carved, 0.6F * crack) -
                       flaked * (0.01F + 0.22F * (spall - inset) - 0.006F * rough) - 0.005F * pits +
                       0.0014F * ground::lumps(at * 17.0F, 2, 178);
  const float bedding = ground::lumps(turned(at, 0.08F) * glm::vec2(1.5F, 5), 5, 182);
  const glm::vec3 slate =
      glm::mix(glm::vec3(0.06F, 0.075F, 0.078F), glm::vec3(0.13F, 0.135F, 0.115F), 0.5F + 0.5F * bedding);
  const float speckle = 0.8F + 0.4F * smooth_noise(at * 95.0F, 188);
  return {std::max(height, 0.004F), {slate * speckle * (1 + 0.4F * flaked)}};
}

}  // namespace sandsweep::examples
