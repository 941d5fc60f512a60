#include <algorithm>
#include <array>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

// Three rows of feathers, that curl up around the beetle. `at` is on the right half.
void wing(Carving& top, glm::vec2 at, glm::vec2 grain, const Material& metal) {
  struct Row {
    float from;
    float to;
    int feathers;  // In a whole turn.
    float paleness;
  };
  const float radius = glm::length(at);
  const float turns = std::atan2(at.x, -at.y) / kTurn;
  for (const Row row : {Row{0.62F, 0.985F, 44, 0.12F}, {0.5F, 0.73F, 36, 0.62F}, {0.2F, 0.57F, 28, -0.05F}}) {
    // Slanting the feathers sweeps them toward the wing's tip.
    const Sector feather(turned(at, 0.11F * (radius - 0.5F)), row.feathers);
    const float place = static_cast<float>(feather.index) / static_cast<float>(row.feathers);
    if (place < 0.1F || place > 0.51F || turns < 0.03F || radius < row.from) continue;
    const float half_width = kTurn / 2 / static_cast<float>(row.feathers) * radius;
    const float tip = row.to - 0.13F * glm::smoothstep(0.25F, 0.5F, place) * (row.to - 0.5F) * 2;
    const float from_quill =
        std::hypot(feather.aside, std::max(radius - tip + half_width, 0.0F)) / half_width;
    const float base = 0.03F + 0.12F * (1 - row.to);
    if (from_quill < 1.02F) top.lay(base, 0.014F, rounded(from_quill - 0.9F, 0.16F), metal);
    top.lay(base, 0.022F, rounded(from_quill, 0.82F) - 0.12F * line(feather.aside, 0.005F),
            jade(grain, row.paleness));
  }
}

void legs(Carving& top, glm::vec2 at, const Material& metal) {
  using Joints = std::array<glm::vec2, 4>;
  for (const Joints& leg : {Joints{{{0.17F, -0.2F}, {0.33F, -0.34F}, {0.29F, -0.54F}, {0.19F, -0.66F}}},
                            Joints{{{0.25F, 0.02F}, {0.42F, 0.03F}, {0.48F, 0.2F}, {0.46F, 0.33F}}},
                            Joints{{{0.22F, 0.3F}, {0.37F, 0.44F}, {0.3F, 0.64F}, {0.17F, 0.73F}}}}) {
    for (size_t i = 0; i < 3; ++i) {
      const float radius = 0.036F - 0.008F * static_cast<float>(i);
      top.wire(0.11F, distance_to_segment(at, leg[i], leg[i + 1]), radius, metal);
      top.wire(0.113F, glm::distance(at, leg[i + 1]), radius * 1.15F, metal);
    }
  }
}

void beetle(Carving& top, glm::vec2 at, const Material& stone, const Material& metal) {
  const glm::vec2 back = at - glm::vec2(0, 0.17F);
  const float seam = at.y - 0.03F + 0.7F * at.x * at.x;
  const float flutes = std::abs(std::sin(at.x / std::max(rounded(back.y, 0.46F), 0.1F) * 52));
  const float cuts = 0.1F * line(at.x, 0.014F) + 0.018F * (1 - std::sqrt(flutes));
  if (seam > 0) top.lay(0.11F, 0.2F, dome(back, {0.3F, 0.42F}) - cuts - 0.2F * line(seam, 0.025F), stone);
  if (seam <= 0)
    top.lay(0.11F, 0.19F, dome(at + glm::vec2(0, 0.06F), {0.28F, 0.21F}) - 0.2F * line(seam, 0.025F), stone);
  top.wire(0.11F, (glm::length(back / glm::vec2(0.31F, 0.43F)) - 1) * 0.35F, 0.018F, metal);
  const glm::vec2 head = at + glm::vec2(0, 0.3F);
  top.lay(0.11F, 0.11F, dome(head, {0.14F, 0.11F}), stone);
  top.lay(
      0.11F, 0.05F,
      dome(head, glm::vec2(0.175F) - 0.45F * std::abs(Sector(head, 14).aside)) * glm::step(head.y, -0.04F),
      stone);
  top.wire(0.17F, glm::distance(head, glm::vec2(0.115F, -0.01F)), 0.03F, metal);
}

}  // namespace

Surface winged_scarab(glm::vec2 at) {
  const glm::vec2 half(std::abs(at.x), at.y);
  const Material metal = silver(at);
  Carving top;
  wing(top, half, at, metal);
  legs(top, half, metal);
  beetle(top, half, jade(at * 1.4F, 0.3F), metal);
  const glm::vec2 sun = at + glm::vec2(0, 0.72F);
  top.wire(0.11F, glm::length(sun) - 0.195F, 0.026F, metal);
  top.lay(0.1F, 0.12F, rounded(glm::length(sun), 0.18F), carnelian(sun / 0.18F));
  return top;
}

}  // namespace sandsweep::examples
