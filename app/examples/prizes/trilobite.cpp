#include <algorithm>

#include "app/authoring/generate/ground.hpp"
#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/curve.hpp"
#include "app/examples/prizes/prizes.hpp"

// Each part is described on the right half, with the head at the top.
namespace sandsweep::examples {
namespace {

struct BodySegment {
  float y;
  float axis;  // The half width of its ring.
  float half_length;
  Curve rib;
};

// Toward the tail they shrink, and their ribs fan backward.
std::vector<BodySegment> body_segments() {
  constexpr int kCount = 16;
  std::vector<BodySegment> segments;
  float y = -0.345F;
  for (int index = 0; index < kCount; ++index) {
    const float back = static_cast<float>(index) / (kCount - 1);
    const float length = 0.088F - 0.042F * back * back;
    const float reach = 0.53F * rounded(back - 0.15F, 0.862F) + 0.012F * white_noise(index, 0, 120);
    const float sweep = 0.11F + 0.15F * back;
    segments.push_back({y, 0.165F - 0.115F * back * back, length / 2,
                        Curve({{0, y},
                               {0.48F * reach, y + 0.2F * sweep * back},
                               {0.84F * reach, y + sweep * (0.25F + 0.3F * back)},
                               {reach, y + sweep}})});
    y += length;
  }
  return segments;
}

// The arch of the whole shell.
float vault(glm::vec2 at) { return 0.075F * std::max(1 - at.x * at.x / 0.34F - at.y * at.y / 1.2F, 0.0F); }

void trunk(Carving& top, glm::vec2 at, const Material& shell) {
  static const std::vector<BodySegment> segments = body_segments();
  const float base = 0.012F + vault(at);
  top.lay(base - 0.006F, 0.008F,
          pillow(1 - glm::length((at - glm::vec2(0, 0.02F)) / glm::vec2(0.47F, 0.88F)), 0.1F), shell);
  for (const BodySegment& segment : segments) {
    if (at.y < segment.y - 0.1F || at.y > segment.y + 0.32F) continue;
    const auto [distance, along] = segment.rib.nearest(at);
    const float width = segment.half_length * (0.22F + 0.8F * pillow(1 - along, 0.5F));
    const float furrow = line(distance, 0.3F * width) * glm::smoothstep(0.75F, 0.4F, along);
    const float out = glm::smoothstep(0.7F * segment.axis, 1.5F * segment.axis, at.x);
    top.lay(base, 0.03F * out, rounded(distance, width) * (1 - 0.25F * furrow), shell);

    const float bowed = at.y - segment.y + 0.5F * at.x * at.x - 0.008F;
    const float arch = rounded(at.x, segment.axis);
    const float ring = rounded(bowed, 1.04F * segment.half_length);
    if (ring > 0) top.lay(base, 0.36F * segment.axis + 0.03F * ring, arch, shell);
  }
}

void head_shield(Carving& top, glm::vec2 at, glm::vec2 grain, const Material& shell) {
  static const Curve outline({{-0.3F, -0.87F},
                              {0, -0.94F},
                              {0.3F, -0.87F},
                              {0.51F, -0.7F},
                              {0.625F, -0.46F},
                              {0.69F, -0.15F},
                              {0.695F, 0.15F},
                              {0.65F, 0.42F},
                              {0.64F, 0.4F},
                              {0.635F, 0.12F},
                              {0.59F, -0.17F},
                              {0.52F, -0.33F},
                              {0.4F, -0.385F},
                              {0, -0.385F},
                              {-0.4F, -0.385F}},
                             Curve::Ends::kJoined);
  const float inset = outline.inset(at);
  if (inset <= 0) return;
  const float base = 0.02F + vault(at);
  const float warts = pimples(turned(grain, 0.07F) * 23.0F, 0.8F, 121);
  top.lay(base, 0.03F, rounded(inset - 0.028F, 0.028F), shell);
  top.lay(base + 0.008F + 0.004F * warts, 0.04F, pillow(inset - 0.05F, 0.13F), shell);

  const glm::vec2 brow = at + glm::vec2(0, 0.675F);
  const float lobes = glm::smoothstep(0.04F, 0.2F, brow.y) * glm::smoothstep(0.02F, 0.09F, at.x) *
                      (1 - std::abs(std::sin((brow.y + 0.25F * at.x) * 44)));
  top.lay(base + 0.02F + 0.012F * warts, 0.115F - 0.04F * lobes,
          dome(brow, {0.195F - 0.24F * brow.y, 0.215F}), shell);
  top.lay(base + 0.01F, 0.09F, dome({at.x, at.y + 0.425F + 0.5F * at.x * at.x}, {0.18F, 0.045F}), shell);

  // Each eye is a crescent of lenses around a lobe.
  const glm::vec2 eye = turned(at - glm::vec2(0.325F, -0.585F), 0.05F);
  const glm::vec2 lattice = eye * 150.0F;
  const float lenses =
      std::cos(1.15F * lattice.y * 2) + 2 * std::cos(2 * lattice.x) * std::cos(1.15F * lattice.y);
  top.lay(base + 0.03F + 0.0009F * lenses, 0.07F, dome(eye, {0.085F, 0.115F}),
          {shell.colour * glm::vec3(1.9F, 1.6F, 1.1F) * (1 + 0.18F * lenses), 0, 1.2F});
  top.lay(base + 0.06F, 0.05F, dome(eye + glm::vec2(0.035F, 0), {0.058F, 0.08F}), shell);
}

}  // namespace

Surface trilobite(glm::vec2 at) {
  at = 1.05F * at + glm::vec2(0, 0.05F);
  // It died a little curled, and the rock has since sheared it.
  const glm::vec2 body =
      at + glm::vec2(0.1F * (at.y + 0.3F) * std::max(at.y + 0.3F, 0.0F) - 0.02F, 0.04F * at.x);
  const glm::vec2 half(std::abs(body.x), body.y);
  const float rust = glm::smoothstep(-0.3F, 0.9F, ground::lumps(at * 3.2F, 4, 122));
  const Material shell{glm::mix(glm::vec3(0.07F, 0.05F, 0.036F), glm::vec3(0.22F, 0.105F, 0.04F), rust), 0,
                       0.8F};
  Carving top;
  trunk(top, half, shell);
  head_shield(top, half, at, shell);
  if (top.height <= 0) return {};

  // Here and there the shell has flaked off its stone core.
  const float flaked = glm::smoothstep(0.66F, 0.72F, ground::lumps(at * 4.5F, 4, 126));
  const float crack = line(at.y - 0.2F + 0.45F * at.x + 0.06F * ground::lumps(at * 5.0F, 3, 130), 0.007F);
  top.height *= 1 - 0.05F * flaked - 0.12F * crack;
  top.material.colour =
      glm::mix(top.material.colour, glm::vec3(0.3F, 0.22F, 0.13F), std::max(flaked, 0.7F * crack));

  top.material.gloss *= 1 - flaked;
  return top;
}

}  // namespace sandsweep::examples
