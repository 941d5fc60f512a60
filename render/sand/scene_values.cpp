#include "render/sand/scene_values.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numbers>

#include "render/linear_colour.hpp"
#include "sim/sand/rules.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {
namespace {

// Keeps the travelling grains' offsets small enough for a float.
constexpr int64_t kTickPeriod = 256;
// Larger grains are enlarged from the tile, so that it holds enough of them.
constexpr float kMostTexelsAGrain = 4.5F;
constexpr float kLargestShuffledGrain = 2.5F;
constexpr float kBrightestGround = 1.5F;

template <typename Number>
float real(Number value) {
  return static_cast<float>(value);
}

SceneValues::Mapping followed_by(const SceneValues::Mapping& first, const SceneValues::Mapping& second) {
  return {first[0] * second[0], first[1] * second[1], first[2] * second[0] + second[2],
          first[3] * second[1] + second[3]};
}

void add_light(const Light& light, SceneValues& scene) {
  constexpr float kEye = 1.6F;
  const Light::Vector& toward = light.toward;
  const float between = std::hypot(toward[0], toward[1], toward[2] + kEye);
  scene.halfway = {toward[0] / between, toward[1] / between, (toward[2] + kEye) / between};
  scene.light_colour = light.colour;
  // The floor's shadows are as deep as the sand's, and of their hue.
  float most = 0.01F;
  for (size_t i = 0; i < 3; ++i) {
    scene.light[i] = toward[i];
    scene.sky_colour[i] = light.sky[i];
    scene.shadow_hue[i] =
        std::sqrt((light.sky[i] + 0.02F) / (light.sky[i] + 0.02F + 0.76F * light.colour[i]));
    most = std::max(most, scene.shadow_hue[i]);
  }
  for (float& share : scene.shadow_hue) share = (1 - share / most) * scene.sand_opacity;
  scene.shadow_depth = 1 - most;
}

// Where the passes at the simulation's resolution look. Whole texels keep every lookup on a texel's centre.
void add_taps(const Taps& taps, bool excavated, SceneValues& scene) {
  // A dig redraws more of itself, and what touches matters more in it than what is far.
  const float shadow_reach = excavated ? 0.7F * kShadowReach : kShadowReach;
  const float occlusion_reach = excavated ? 0.6F * kOcclusionReach : kOcclusionReach;
  const float texel = scene.texel_width;
  const auto tap = [&](float x, float y, float away) {
    return SceneValues::Tap{{std::round(x * away / texel) * scene.texel_size[0],
                             std::round(y * away / texel) * scene.texel_size[1]},
                            1 / away};
  };
  scene.neighbour = tap(1, 1, std::max(std::floor(1 / texel + 0.25F), 1.0F) * texel);

  const float level = std::max(std::hypot(scene.light[0], scene.light[1]), 0.001F);
  scene.neighbour.sun_slope = scene.light[2] / level;
  for (size_t i = 0; i < scene.sun_taps.size(); ++i) {
    const float share = real(std::min(i + 1, taps.sun)) / real(taps.sun);
    scene.sun_taps[i] =
        tap(scene.light[0] / level, scene.light[1] / level, 1 + (shadow_reach - 1) * share * share);
  }
  for (size_t i = 0; i < taps.sky; ++i) {
    const float angle = (real(i) + 0.5F) * std::numbers::pi_v<float> / real(taps.sky);
    // Two reaches need two pairs each, or they would favour a direction.
    const float reach = taps.sky < 4 ? 0.65F : i % 2 == 0 ? 1 : 0.45F;
    scene.sky_taps[i] = tap(std::cos(angle), std::sin(angle), occlusion_reach * reach);
  }
}

void add_material(const Material& material, size_t stratum, SceneValues& scene) {
  const float size = real(material.grain_size);
  const float contrast = real(material.grain_contrast);
  // Unless it must be enlarged, the tile has a texel for each pixel, and lies exactly on them.
  const float tile_texel = std::max(scene.pixel, size / kMostTexelsAGrain);
  const float texels_a_pixel = scene.pixel / tile_texel;
  scene.grains[stratum] = {size, tile_texel, real(material.glitter), real(material.impurities)};
  scene.sand[stratum] = {linear_colour(material.colour), real(0.25 * material.impurities)};
  scene.impurity[stratum] = {linear_colour(material.impurity_colour), real(material.clumps)};
  scene.gains[stratum] = {real(0.76 - 0.56 * material.sheen) / (scene.light[2] + 0.08F),
                          real(2.6 * material.sheen), std::clamp(size / scene.pixel, 0.3F, 1.0F),
                          texels_a_pixel};
  scene.tiling[stratum] = {-0.55F * contrast / (0.3F + 1.4F * contrast),
                           std::min(1.25F / texels_a_pixel - 0.25F, 3.2F),
                           real(size <= kLargestShuffledGrain), contrast};
}

// Grains count pixels from the canvas's corner, so they are the same whichever way up an engine draws. Strata
// scale the tile for themselves, so theirs cannot be wrapped beforehand.
void place_grains(bool excavated, SceneValues& scene) {
  // Rounded so that every GPU finds the same bits.
  constexpr SceneValues::Vec2 kLotSteps{1547.0F / 2048, 1167.0F / 2048};
  const float texels_a_pixel = excavated ? 1 : scene.gains[0].tile_scale;
  for (size_t axis = 0; axis < 2; ++axis) {
    const float step = scene.to_canvas[axis];
    const float start = std::round(scene.to_canvas[2 + axis] / std::abs(step) * texels_a_pixel);
    scene.to_grain_tile[axis] = std::copysign(texels_a_pixel, step) / scene.tile_side;
    scene.to_grain_tile[2 + axis] = (excavated ? start : std::fmod(start, scene.tile_side)) / scene.tile_side;
    scene.to_lot[axis] = std::copysign(kLotSteps[axis], step);
    scene.to_lot[2] += std::fmod(start * kLotSteps[axis], 1.0F);
  }
}

void add_textures(const Look& look, SceneValues& scene) {
  const auto repeats = [&](const Image* texture, float& detail) {
    if (texture == nullptr) return SceneValues::Vec2{};
    const float texel = real(look.texture_size) / real(texture->width());
    detail = std::log2(scene.pixel / texel);
    return SceneValues::Vec2{scene.extent[0] / texel / real(texture->width()),
                             scene.extent[1] / texel / real(texture->height())};
  };
  scene.colour_repeats = repeats(look.colour_texture.get(), scene.texture_detail[0]);
  scene.normal_repeats = repeats(look.normal_texture.get(), scene.texture_detail[1]);
  scene.colour_strength = look.colour_texture ? real(look.colour_texture_strength) : 0;
  scene.normal_strength = look.normal_texture ? real(look.normal_texture_strength) : 0;
  if (!look.colour_texture && !look.normal_texture) return;
  for (SceneValues::Tone& sand : scene.sand) {
    for (float& channel : sand.colour) channel = std::sqrt(channel);
  }
}

// The ground is baked as one brightness. A plank's dark rings are redder than the wood between them.
void add_backdrop(const Look& look, SceneValues& scene) {
  constexpr SceneValues::Vec3 kRingTint{0.22F, -0.04F, -0.2F};
  constexpr float kBetweenRings = 1;
  const std::array colour{look.backdrop.r, look.backdrop.g, look.backdrop.b};
  for (size_t i = 0; i < colour.size(); ++i) {
    const float full = real(colour[i]) / 255 * kBrightestGround * scene.show_backdrop;
    const float tint = kRingTint[i] * scene.backdrop_streaks;
    scene.ground_tone[i] = full * (1 + tint * kBetweenRings);
    scene.ground_tint[i] = -full * tint * kBrightestGround;
  }
}

}  // namespace

void SceneValues::set_tick(int64_t now) { tick = real(now % kTickPeriod); }

void SceneValues::give_to(const gl::Program& program) const {
  constexpr size_t kExact = offsetof(SceneValues, light) / sizeof(float);
  std::array<float, sizeof(SceneValues) / sizeof(float)> all{};
  static_assert(kExact == size_t{30} * 4 && all.size() == kExact + size_t{25} * 4,
                "scene.glsl declares so many");
  std::memcpy(all.data(), this, sizeof all);
  program.use(std::span(all).first(kExact), std::span(all).subspan(kExact));
}

SceneValues scene_values(const Look& look, const DrawOptions& options, Size canvas, const Rect& viewport,
                         const Resolution& resolution, const PrizeLayer& prizes, const FloorLayer* floor) {
  const size_t strata = floor == nullptr ? 1 : floor->terrain().strata();
  const float texel = real(kReferenceSide) / real(canvas.shorter());
  const SceneValues::Vec2 extent{real(canvas.width) * texel, real(canvas.height) * texel};
  const SceneValues::Vec2 pixels{real(resolution.picture.width), real(resolution.picture.height)};
  const SceneValues::Mapping to_canvas{(options.right - options.left) / pixels[0],
                                       (options.top - options.bottom) / pixels[1], options.left,
                                       options.bottom};
  const float pixel = std::abs(to_canvas[0]) * extent[0];
  const SceneValues::Mapping to_layer = prizes.from_canvas();
  SceneValues scene{
      .to_canvas = to_canvas,
      .to_viewport = {1 / pixels[0], 1 / pixels[1]},
      .to_prize_layer = followed_by(to_canvas, to_layer),
      .to_patch_tile = followed_by(to_canvas, {extent[0] / kPatchTileSide, extent[1] / kPatchTileSide}),
      .canvas_to_prize_layer = to_layer,
      .origin = {real(resolution.kept ? 0 : viewport.left), real(resolution.kept ? 0 : viewport.top)},
      .extent = extent,
      .prize_detail = std::log2(std::abs(to_canvas[0]) * real(PrizeLayer::size_for(canvas).width)) - 0.6F,
      .pixel = pixel,
      .tile_side = real(grain_tile_size(strata).width),
      .tile_share = 1 / real(strata),
      .lift = floor == nullptr ? 0 : real(floor->lift()),
      .backdrop_roughness = real(look.backdrop_roughness),
      .backdrop_streaks = real(look.backdrop_streaks),
      .ground_pixel = pixel * pixels[0] / real(std::max(resolution.ground.width, 1)),
      .prize_relief = options.prizes ? real(1.8 * look.prize_relief) : 0,
      .texel_width = texel,
      .speed_unit = texel / real(1 << Rules({}, canvas).velocity_bits),
      .view = real(static_cast<int>(options.view)),
      .canvas = {real(canvas.width), real(canvas.height)},
      .texel_size = {1 / real(canvas.width), 1 / real(canvas.height)},
      .sand_opacity = options.sand_opacity,
      .show_backdrop = real(options.backdrop && (floor == nullptr || !look.transparent_ground)),
      .show_prizes = real(options.prizes),
      .dither = resolution.packed ? SceneValues::Vec2{1.0F / 31, 1.0F / 63} : SceneValues::Vec2{},
      .has_picture = real(look.ground_picture != nullptr),
      .ground_grit = look.ground_picture ? 0 : real(0.03 + 0.12 * look.backdrop_roughness),
      .stone = {linear_colour(look.stone_colour)}};
  add_light(Light(look, floor == nullptr ? 0 : strata), scene);
  for (size_t stratum = 0; stratum < strata; ++stratum) add_material(look.material(stratum), stratum, scene);
  add_textures(look, scene);
  add_taps(kTaps[static_cast<size_t>(options.quality)], floor != nullptr, scene);
  place_grains(floor != nullptr, scene);
  add_backdrop(look, scene);
  return scene;
}

}  // namespace sandsweep::sand
