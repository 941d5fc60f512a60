#include "app/examples/prizes/casting.hpp"

#include <algorithm>

#include "app/authoring/document/blur.hpp"
#include "app/authoring/generate/ground.hpp"
#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"

namespace sandsweep::examples {
namespace {

// Finer steps than these cannot be seen, and would only make the file larger.
constexpr float kColourStep = 4;
constexpr float kHeightLevels = 512;

// One pixel of a prize.
struct Patch {
  float cover = 0;
  float height = 0;
  glm::vec3 colour{};
  float metal = 0;
  float gem = 0;
};

// Short, straight and shallow, in every direction. From 0 to 1.
float scratches(glm::vec2 at) {
  float deepest = 0;
  for (uint32_t set = 0; set < 5; ++set) {
    const glm::vec2 place = turned(at, 0.03F + 0.107F * static_cast<float>(set)) * glm::vec2(5, 130);
    deepest = std::max(deepest, glm::smoothstep(0.9F, 0.98F, smooth_noise(place, 200 + set)));
  }
  return deepest;
}

Surface battered(const std::function<Surface(glm::vec2)>& shape, glm::vec2 at, float battering) {
  Surface surface = shape(at + battering * 0.006F * ground::drift(at * 3.0F, 2, 210));
  if (surface.height <= 0) return surface;
  const float dents = 0.0035F * pimples(turned(at, 0.1F) * 13.0F, 0.22F, 220) + 0.0009F * scratches(at);
  const float buckle = 0.006F * ground::lumps(at * 3.5F, 2, 230);
  surface.height = std::max(surface.height + battering * (buckle - dents * surface.material.metal), 0.001F);
  return surface;
}

// Polished stone takes a little of a gem's shine.
float gem_share(const Material& material) {
  return material.gloss > 1 || material.glow != glm::vec3(0) ? 1 : material.gloss > 0.6F ? 0.25F : 0;
}

// Lit pictures take colours above 1. A surface cannot give back more than it gets.
glm::vec3 albedo_of(const Material& material) {
  const glm::vec3 colour = material.colour + material.glow;
  const float brightest = std::max({colour.r, colour.g, colour.b});
  const glm::vec3 kept = colour / std::max(brightest / 0.92F, 1.0F);
  // Bare metal is paler than it looks, since it mirrors itself.
  return glm::mix(kept, glm::pow(kept, glm::vec3(0.8F)), material.metal);
}

Grid<Patch> patches_of(const std::function<Surface(glm::vec2)>& shape, const Casting& casting) {
  constexpr std::array<glm::vec2, 4> kSamples{
      {{0.375F, 0.125F}, {0.875F, 0.375F}, {0.625F, 0.875F}, {0.125F, 0.625F}}};
  Grid<Patch> patches({casting.side, casting.side});
  const float step = 2 / static_cast<float>(casting.side);
  for (int y = 0; y < casting.side; ++y) {
    for (int x = 0; x < casting.side; ++x) {
      Patch sum;
      for (const glm::vec2 sample : kSamples) {
        const auto [height, material] =
            battered(shape, (glm::vec2(x, y) + sample) * step - 1.0F, casting.battering);
        if (height <= 0) continue;
        sum = {sum.cover + 1, sum.height + height, sum.colour + albedo_of(material),
               sum.metal + material.metal, sum.gem + gem_share(material)};
      }
      if (sum.cover == 0) continue;
      patches.at(x, y) = {sum.cover / kSamples.size(), sum.height / sum.cover, sum.colour / sum.cover,
                          sum.metal / sum.cover, sum.gem / sum.cover};
    }
  }
  return patches;
}

// The mean height of the object around each pixel. `reach` is in the shape's units.
Grid<float> height_around(const Grid<Patch>& patches, double reach) {
  const double deviation = reach * patches.width() / 2;
  Grid<float> mean = blurred(patches.map([](const Patch& own) { return own.height * own.cover; }), deviation);
  const Grid<float> cover = blurred(patches.map([](const Patch& own) { return own.cover; }), deviation);
  std::ranges::transform(mean.values(), cover.values(), mean.values().begin(),
                         [](float sum, float weight) { return sum / std::max(weight, 0.001F); });
  return mean;
}

// Dirt gathers in crevices and in stains, and handling rubs the high points bright.
void weather(Grid<Patch>& patches, const Casting& casting) {
  const double texel = 2 / (casting.size * sand::kReferenceSide);
  const Grid<float> near = height_around(patches, 1.5 * texel);
  const Grid<float> far = height_around(patches, 5 * texel);
  for (int y = 0; y < patches.height(); ++y) {
    for (int x = 0; x < patches.width(); ++x) {
      Patch& patch = patches.at(x, y);
      if (patch.cover == 0) continue;
      const glm::vec2 at = glm::vec2(x, y) * 2.0F / static_cast<float>(casting.side);
      const float sunk =
          (1.2F * near.at(x, y) + 0.33F * far.at(x, y) - 1.53F * patch.height) / static_cast<float>(texel);
      const float stain = ground::lumps(at * 3.0F, 5, 240);
      const float polish = 1 - 0.7F * patch.gem;
      const float dirt = casting.dirtiness * polish *
                         glm::smoothstep(-0.1F, 1.1F, sunk * (1 + 0.6F * stain) + 0.45F * stain);
      const float rubbed =
          (0.15F + 0.1F * patch.metal) * (1 - patch.gem) * glm::smoothstep(0.2F, 1.2F, -sunk);
      patch.colour = glm::mix(glm::mix(patch.colour, glm::sqrt(patch.colour), rubbed), casting.dirt, dirt);
      if (dirt > 0.62F) patch.metal = patch.gem = 0;
    }
  }
}

void flatten(Grid<Patch>& patches, float bulk) {
  const Grid<float> broad = height_around(patches, 0.12);
  for (size_t index = 0; index < patches.values().size(); ++index) {
    Patch& patch = patches.values()[index];
    // A rim that this would sink keeps a little of its height.
    patch.height =
        ground::soft_max(patch.height - (1 - bulk) * broad.values()[index], 0.25F * patch.height, 0.02F);
  }
}

// Without its empty margins, but with the same centre.
Grid<Patch> trimmed(const Grid<Patch>& patches) {
  glm::ivec2 margin(patches.width() / 2);
  for (int y = 0; y < patches.height(); ++y) {
    for (int x = 0; x < patches.width(); ++x) {
      const glm::ivec2 to_edge = glm::min(glm::ivec2(x, y), patches.width() - 1 - glm::ivec2(x, y));
      if (patches.at(x, y).cover > 0) margin = glm::min(margin, glm::max(to_edge - 2, 0));
    }
  }
  Grid<Patch> kept({patches.width() - 2 * margin.x, patches.height() - 2 * margin.y});
  for (int y = 0; y < kept.height(); ++y)
    std::copy_n(&patches.at(margin.x, margin.y + y), kept.width(), &kept.at(0, y));
  return kept;
}

Pixel<uint8_t> pixel_of(const Patch& patch) {
  const glm::vec3 shown = 255.0F * glm::pow(patch.colour, glm::vec3(1 / 2.2F));
  const glm::u8vec3 bytes(glm::min(glm::round(shown / kColourStep) * kColourStep, 255.0F));
  return {bytes.r, bytes.g, bytes.b, static_cast<uint8_t>(std::lround(255 * patch.cover))};
}

uint8_t finish_of(const Patch& patch) {
  return static_cast<uint8_t>(patch.metal > 0.5F ? 255 : 32 * std::lround(4 * patch.gem));
}

double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

}  // namespace

Prize cast(const std::function<Surface(glm::vec2)>& shape, const Casting& casting) {
  Grid<Patch> patches = patches_of(shape, casting);
  weather(patches, casting);
  flatten(patches, casting.bulk);
  patches = trimmed(patches);

  const auto scale = static_cast<float>(casting.size * sand::kReferenceSide / 2 / sand::kUnitHeight);
  const auto thickness = [&](const Patch& patch) {
    return casting.stands_on + (patch.cover > 0 ? patch.height * scale : 0);
  };
  const float relief = thickness(*std::ranges::max_element(patches.values(), {}, thickness));
  const auto level = [&](const Patch& patch) {
    return static_cast<uint16_t>(std::round(thickness(patch) / relief * (kHeightLevels - 1)) * 65536 /
                                 kHeightLevels);
  };
  Prize prize{
      .image = std::make_shared<const Image>(patches.map(pixel_of)),
      .size = to_thousandths(casting.size * std::max(patches.width(), patches.height()) / casting.side),
      .height = std::make_shared<const ThicknessMap>(patches.map(level)),
      .relief = to_thousandths(relief)};
  const Grid<uint8_t> finishes = patches.map(finish_of);
  if (std::ranges::max(finishes.values()) > 0)
    prize.finishes = std::make_shared<const Grid<uint8_t>>(finishes);
  return prize;
}

}  // namespace sandsweep::examples
