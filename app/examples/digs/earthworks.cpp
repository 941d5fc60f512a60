#include "app/examples/digs/earthworks.hpp"

#include "app/authoring/document/blur.hpp"
#include "sim/sand/terrain/terrain.hpp"

namespace sandsweep::examples {
namespace {

// Finer steps than these cannot be seen, and would only make the file larger.
constexpr float kSurfaceLevels = 512;
constexpr float kBuriedLevels = 64;
constexpr float kFloorLevels = 256;

// Rounded to one of `levels`, below 1.
float stepped(float share, float levels) {
  return std::clamp(std::round(share * levels), 0.0F, levels - 1) / levels;
}

uint16_t sample_of(float share) { return static_cast<uint16_t>(share * 65536); }

void for_each_spot(Size size, const std::function<void(const Spot&)>& visit) {
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) visit({x, y, ground::place_of(x, y, size)});
  }
}

// Raises each texel to the cones that stand on all the others.
void raise_to_cones(Grid<float>& heights, float fall) {
  constexpr std::array<glm::ivec2, 8> kEarlier{
      {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {-2, -1}, {2, -1}, {-1, -2}, {1, -2}}};
  const glm::ivec2 last(heights.width() - 1, heights.height() - 1);
  for (const int way : {1, -1}) {
    for_each_spot(heights.size(), [&](const Spot& spot) {
      const glm::ivec2 at = way > 0 ? glm::ivec2(spot.x, spot.y) : last - glm::ivec2(spot.x, spot.y);
      for (const glm::ivec2 step : kEarlier) {
        const glm::ivec2 from = glm::clamp(at + way * step, glm::ivec2(0), last);
        heights.at(at.x, at.y) = std::max(heights.at(at.x, at.y),
                                          heights.at(from.x, from.y) - fall * glm::length(glm::vec2(step)));
      }
    });
  }
}

}  // namespace

Preset begin_dig(Size canvas, sand::Parameters scene, std::initializer_list<sand::StratumSettings> strata,
                 std::vector<Prize> prizes) {
  scene.physics.model = 2;

  sand::set_strata(scene, {strata.begin(), strata.size()});
  return {.settings = {.medium = scene, .reveal = {.complete = 0.9, .auto_clear = true}},
          .prizes = std::move(prizes),
          .thickness = ThicknessMap(canvas),
          .upper_strata = std::vector(strata.size() - 1, ThicknessMap(canvas))};
}

void lay_floor(Preset& dig, const std::function<Footing(const Spot&)>& footing_at) {
  const auto white =
      static_cast<float>(*std::get<double*>(find_setting(dig.settings, "floor.height")->of(dig.settings)));
  dig.floor = ThicknessMap(dig.thickness.size());
  Image picture(dig.thickness.size());
  for_each_spot(picture.size(), [&](const Spot& spot) {
    const Footing footing = footing_at(spot);
    dig.floor.at(spot.x, spot.y) = sample_of(stepped(footing.height / white, kFloorLevels));
    const glm::u8vec4 bytes(glm::clamp(glm::round(footing.tint), 0.0F, 255.0F));
    picture.at(spot.x, spot.y) = {bytes.r, bytes.g, bytes.b, bytes.a};
  });
  if (std::ranges::none_of(picture.values(), [](Pixel<uint8_t> pixel) { return pixel.a > 0; })) return;
  const std::span textures = format_of(dig.settings).textures();
  std::ranges::find(textures, "look.ground_picture", &TextureSetting::key)->in(dig.settings) =
      std::make_shared<const Image>(std::move(picture));
}

void lay_strata(Preset& dig, const std::function<Tops(const Spot&)>& tops_at) {
  const size_t count = 1 + dig.upper_strata.size();
  for_each_spot(dig.thickness.size(), [&](const Spot& spot) {
    const Tops tops = tops_at(spot);
    const float surface = std::ranges::max(tops);
    float reached = 0;
    for (size_t stratum = 0; stratum < count; ++stratum) {
      const bool buried = tops[stratum] < surface - 1 / kBuriedLevels;
      const float thickness = stepped(tops[stratum] - reached, buried ? kBuriedLevels : kSurfaceLevels);
      (stratum == 0 ? dig.thickness : dig.upper_strata[stratum - 1]).at(spot.x, spot.y) =
          sample_of(thickness);
      reached += thickness;
    }
  });
}

Grid<float> drape_over_prizes(const Preset& dig, float cover, float slope) {
  constexpr float kSoftness = 7;
  const Size size = dig.thickness.size();
  const sand::Terrain terrain({.lowest = dig.thickness, .prizes = dig.prizes}, {.model = 2});
  Grid<float> heights(size, -2);
  for_each_spot(size, [&](const Spot& spot) {
    const int rise = terrain.floor(spot.x, spot.y) - terrain.datum();
    if (rise > 0) heights.at(spot.x, spot.y) = cover + static_cast<float>(rise) / sand::kUnitThickness;
  });
  raise_to_cones(heights, slope * ground::texel_of(size));
  // Blurring lowers a cone's tip by about this much.
  const float blunted = 1.25F * kSoftness * slope;
  return blurred(heights.map([&](float height) { return height + blunted; }),
                 kSoftness / ground::texel_of(size));
}

Prize placed(Prize prize, glm::dvec2 centre, double angle, double depth) {
  prize.x = centre.x;
  prize.y = centre.y;
  prize.angle = angle;
  prize.depth = depth;
  return prize;
}

}  // namespace sandsweep::examples
