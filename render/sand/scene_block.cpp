#include "render/sand/scene_block.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sim/sand/settings.hpp"

namespace sandsweep::sand {
namespace {

// Keeps the travelling grains' offsets small enough for a float.
constexpr int64_t kTickPeriod = 256;

template <typename Number>
float real(Number value) {
  return static_cast<float>(value);
}

// A gamma of 2 costs the shader one square root to undo.
SceneBlock::Vec3 linear(Colour colour) {
  const auto channel = [](int value) { return real(value * value) / (255 * 255); };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

SceneBlock::Vec3 toward_light(const Look& look) {
  constexpr double kRadians = std::numbers::pi / 180;
  const double level = std::cos(look.light_elevation * kRadians);
  return {real(level * std::sin(look.light_direction * kRadians)),
          real(-level * std::cos(look.light_direction * kRadians)),
          real(std::sin(look.light_elevation * kRadians))};
}

SceneBlock::Vec2 tile_of(const Image* texture, double width) {
  return {real(width), real(texture != nullptr ? width * texture->height() / texture->width() : width)};
}

// Where the passes at the simulation's resolution look. Whole texels keep every lookup on a texel's centre.
SceneBlock with_taps(SceneBlock scene, Size canvas) {
  scene.texel_size = {1 / real(canvas.width), 1 / real(canvas.height)};
  const auto tap = [&](float x, float y, float away) {
    return SceneBlock::Tap{{std::round(x * away / scene.texel) * scene.texel_size[0],
                            std::round(y * away / scene.texel) * scene.texel_size[1]},
                           1 / away};
  };
  scene.neighbour = tap(1, 1, std::max(std::floor(1 / scene.texel + 0.25F), 1.0F) * scene.texel);

  const float level = std::max(std::hypot(scene.light[0], scene.light[1]), 0.001F);
  scene.sun_slope = scene.light[2] / level;
  for (size_t i = 0; i < scene.sun_taps.size(); ++i) {
    const float share = real(i + 1) / real(scene.sun_taps.size());
    scene.sun_taps[i] =
        tap(scene.light[0] / level, scene.light[1] / level, 1 + (kShadowReach - 1) * share * share);
  }
  for (size_t i = 0; i < scene.sky_taps.size(); ++i) {
    const float angle = (real(i) + 0.5F) * std::numbers::pi_v<float> / real(scene.sky_taps.size());
    scene.sky_taps[i] = tap(std::cos(angle), std::sin(angle), kOcclusionReach * (i % 2 == 0 ? 1 : 0.45F));
  }
  return scene;
}

}  // namespace

SceneBlock scene_block(const Look& look, const DrawOptions& options, Size canvas, const Rect& viewport,
                       int velocity_bits, int64_t tick) {
  const float texel = real(kReferenceSide) / real(canvas.shorter());
  const float step = (options.right - options.left) / real(viewport.width());
  const SceneBlock scene{.window = {options.left, options.bottom, step,
                                    (options.top - options.bottom) / real(viewport.height())},
                         .origin = {real(viewport.left), real(viewport.top)},
                         .extent = {real(canvas.width) * texel, real(canvas.height) * texel},
                         .light = toward_light(look),
                         .grain_size = real(look.grain_size),
                         .light_colour = linear(look.light_colour),
                         .glitter = real(look.glitter),
                         .sand_colour = linear(look.colour),
                         .impurities = real(look.impurities),
                         .impurity_colour = linear(look.impurity_colour),
                         .grain_contrast = real(look.grain_contrast),
                         .shadow_colour = linear(look.shadow_colour),
                         .clumps = real(look.clumps),
                         .backdrop_colour = linear(look.backdrop),
                         .backdrop_roughness = real(look.backdrop_roughness),
                         .backdrop_streaks = real(look.backdrop_streaks),
                         .sheen = real(look.sheen),
                         .prize_relief = real(look.prize_relief),
                         .texel = texel,
                         .colour_tile = tile_of(look.colour_texture.get(), look.texture_size),
                         .normal_tile = tile_of(look.normal_texture.get(), look.texture_size),
                         .colour_strength = look.colour_texture ? real(look.colour_texture_strength) : 0,
                         .normal_strength = look.normal_texture ? real(look.normal_texture_strength) : 0,
                         .pixel = std::abs(step) * real(canvas.width) * texel,
                         .speed_unit = texel / real(1 << velocity_bits),
                         .tick = real(tick % kTickPeriod),
                         .show_backdrop = real(options.backdrop),
                         .show_prizes = real(options.prizes),
                         .sand_opacity = options.sand_opacity,
                         .view = static_cast<int>(options.view)};
  return with_taps(scene, canvas);
}

}  // namespace sandsweep::sand
