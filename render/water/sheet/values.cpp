#include "render/water/sheet/values.hpp"

#include "render/linear_colour.hpp"
#include "render/water/scene_values.hpp"
#include "sim/sand/settings.hpp"
#include "sim/water/surface/traces.hpp"

namespace sandsweep::water {
namespace {

// What is pale already would burn out.
float paling_of(const Look& look) {
  float brightest = look.ground_picture ? 0.55F : 0;
  for (const Colour colour : {look.floor_colour, look.silt_colour}) {
    for (const float channel : linear_colour(colour)) brightest = std::max(brightest, channel);
  }
  return std::clamp((0.7F - brightest) * 2.2F, 0.0F, 1.0F);
}

}  // namespace

SheetValues SheetValues::of(const Parameters& scene, const DrawOptions& options, Size layer) {
  constexpr float kMostShift = 0.04F;    // In shorter sides.
  constexpr double kCoverThickness = 5;  // What the height in the bed's cover spans.
  const auto narrow = [](double value) { return static_cast<float>(value); };
  const Look& look = scene.look;
  const Vec3 tank = scene.physics.tank;
  const double side = std::min(tank.x, tank.z);
  const Vec3 light = toward_light(look);
  const Vec2f extent{narrow(tank.x / side), narrow(tank.z / side)};
  const Vec2f window{options.right - options.left, options.top - options.bottom};
  return {.to_canvas = {window[0], window[1], options.left, options.bottom},
          .extent = extent,
          .most_shift = {kMostShift / extent[0] / window[0], kMostShift / extent[1] / window[1]},
          .light = {narrow(light.x), narrow(light.z), narrow(light.y)},
          .gloss = narrow(look.gloss),
          .absorption = absorption_of(look),
          .scattering = scattering_of(look),
          .liquid_colour = linear_colour(look.colour),
          .ripples = narrow(look.ripples),
          .silt_colour = linear_colour(look.silt_colour),
          .caustics = narrow(look.caustics),
          .bend = narrow((1 - 1 / look.refraction) / side / kMostShift),
          .per_spacing = narrow(1 / scene.physics.spacing),
          .tallest = narrow(kCoverThickness * side * sand::kUnitHeight / sand::kReferenceSide),
          .foam = narrow(look.foam),
          .texel = std::abs(window[0]) * extent[0] / static_cast<float>(layer.width),
          .grain = narrow(look.silt_grain),
          .silt_opacity = options.sand_opacity,
          .dries = scene.physics.silted ? paling_of(look) : 0.0F,
          .side = narrow(side)};
}

void SheetValues::set_tick(int64_t tick) {
  const auto lap = [&](int64_t ticks) {
    return static_cast<float>(tick % ticks) / static_cast<float>(ticks);
  };
  drift = {lap(310), lap(470)};
  // An origin counts for nothing as it is renewed. The two together keep the noise's contrast.
  const float first = 1 - std::abs(2 * lap(Traces::kDriftTicks) - 1);
  const float scale = 1 / std::sqrt(first * first + (1 - first) * (1 - first));
  phases = {first * scale, (1 - first) * scale};
}

}  // namespace sandsweep::water
