#include "render/water/plan.hpp"

#include "render/water/water_depth.hpp"

namespace sandsweep::water {
namespace {

// What a quality may spend. Medium's figures keep a Mali-G52 MC2 at about 6 ms for the whole of its screen.
struct Allowance {
  double layer_texels;
  double least_share;  // Of the pixels each way, so that a large screen is not blurred.
  double texels_per_particle;
  double small_texels;
};

constexpr std::array<Allowance, 3> kAllowances{
    {{150e3, 0.2, 5, 16e3}, {400e3, 0.3, 7, 30e3}, {1e9, 1, 8, 1e9}}};

// How the layer's texels compare in cost with the mesh's, seen from the top.
double cost_of_texel(const Parameters& scene, const DrawOptions& options) {
  const double screen = scene.look.surface == Surface::kScreen ? 1 : 0;
  if (options.view != View::kShaded) return 0.3;
  if (tints_floor_only(scene, options)) return 1 + 0.7 * screen;
  // From the side, a mesh leaves much of the layer empty.
  return from_top(scene, options) ? 1.5 + 0.7 * screen : 0.7 + 0.7 * screen;
}

Size scaled(Size size, double share) {
  return {static_cast<int>(std::ceil(size.width * share)), static_cast<int>(std::ceil(size.height * share))};
}

// In steps, so that a camera that moves seldom needs new targets.
Rect area_round(const Rect& tank, Size viewport) {
  constexpr int kStep = 32;
  const Rect pixels = tank.clipped(Rect::of(viewport));
  if (pixels.empty()) return {0, 0, 1, 1};
  const auto down = [](int at) { return at / kStep * kStep; };
  return Rect{down(pixels.left), down(pixels.top), down(pixels.right + kStep - 1),
              down(pixels.bottom + kStep - 1)}
      .clipped(Rect::of(viewport));
}

}  // namespace

bool from_top(const Parameters& scene, const DrawOptions& options) {
  return options.camera.value_or(scene.look.camera).viewpoint == Viewpoint::kTop;
}

bool is_sheet(const Parameters& scene, const DrawOptions& options) {
  return wants_sheet(scene) && from_top(scene, options) && options.view == View::kShaded;
}

bool tints(const Parameters& scene, const DrawOptions& options) {
  return from_top(scene, options) && options.backdrop && options.view == View::kShaded &&
         options.quality != Quality::kHigh;
}

bool tints_floor_only(const Parameters& scene, const DrawOptions& options) {
  return tints(scene, options) && scene.physics.emitters.empty() && scene.physics.obstacles.empty() &&
         scene.physics.control != Control::kJet;
}

bool smooths_outlines_only(const Parameters& scene, const DrawOptions& options) {
  return from_top(scene, options) && options.view == View::kShaded && options.quality == Quality::kMedium;
}

Plan::Plan(const Parameters& scene, const DrawOptions& options, Size viewport)
    : quality(options.quality),
      tinting(tints(scene, options)),
      view(scene, options, viewport),
      dry(view),
      area(area_round(tank_pixels(scene_values(scene, options, view), scene.physics, view), viewport)),
      layer(view),
      most_shift(0.45 * std::max(greatest_depth(scene.physics), 3 * scene.physics.spacing)) {
  const double scale = options.render_scale;
  dry = view.part(Rect::of(viewport), scaled(viewport, scale));

  const Allowance& allowance = kAllowances.at(static_cast<size_t>(quality));
  const Size pixels = area.size();
  const auto share_with = [&](double texels) {
    return std::sqrt(texels / static_cast<double>(pixels.area()));
  };
  const double share = scale * std::clamp(share_with(allowance.layer_texels / cost_of_texel(scene, options)),
                                          allowance.least_share, 1.0);
  layer = view.part(area, scaled(pixels, share));

  const double fine = std::clamp(allowance.texels_per_particle * view.pixel / scene.physics.spacing,
                                 quality == Quality::kHigh ? 0.25 : 0.0, 0.6);
  // Many small particles need a few texels each, whatever that costs.
  const double affordable = std::max(share_with(allowance.small_texels), 0.5 * fine);
  small = scaled(pixels, std::min({fine, affordable, share}));
}

void Plan::describe(SceneValues& values) const {
  const auto pair = [](double x, double y) {
    return SceneValues::Vec2f{static_cast<float>(x), static_cast<float>(y)};
  };
  const auto across = static_cast<float>(area.width());
  const auto upward = static_cast<float>(area.height());
  values.to_layer = {static_cast<float>(view.size.width) / across,
                     static_cast<float>(view.size.height) / upward, static_cast<float>(-area.left) / across,
                     static_cast<float>(-area.top) / upward};
  values.layer_texel = texel_of(layer.size);
  values.small_texel = texel_of(small);
  // From the top, z runs down the picture.
  values.most_shift = pair(most_shift / view.extent.x, -most_shift / view.extent.y);
  values.per_shift = static_cast<float>(1 / most_shift);
  // It is as wide on the screen from any side, and never too thin for the layer.
  const double slant = std::clamp(-0.55 * view.projection.forward.y, 0.03, 0.29);
  values.per_meniscus = static_cast<float>(slant / std::max(view.pixel, 0.6 * layer.pixel));
}

}  // namespace sandsweep::water
