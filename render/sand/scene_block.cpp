#include "render/sand/scene_block.hpp"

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

}  // namespace

SceneBlock scene_block(const Look& look, const DrawOptions& options, Size canvas, const Rect& viewport,
                       int velocity_bits, int64_t tick) {
  const float texel = real(kReferenceSide) / real(canvas.shorter());
  const float step = (options.right - options.left) / real(viewport.width());
  return {.window = {options.left, options.bottom, step,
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
}

}  // namespace sandsweep::sand
