#include "render/water/framing.hpp"

namespace sandsweep::water {
namespace {

double whole_aspect(const DrawOptions& options, Size viewport) {
  return std::abs(viewport.width * (double{options.bottom} - options.top) /
                  (viewport.height * (double{options.right} - options.left)));
}

}  // namespace

Framing::Framing(const Parameters& scene, const DrawOptions& options, Size viewport)
    : projection(options.camera.value_or(scene.look.camera), scene.physics.tank,
                 whole_aspect(options, viewport)),
      size(viewport),
      corner{(2.0 * options.left - 1) * projection.half_width,
             (1 - 2.0 * options.bottom) * projection.half_height},
      extent{2 * (double{options.right} - options.left) * projection.half_width,
             2 * (double{options.bottom} - options.top) * projection.half_height},
      scale(projection.perspective ? depth_of(projection.tank * 0.5) : 1),
      pixel(scale * std::sqrt(std::abs(extent.x / size.width * extent.y / size.height))) {}

ImagePoint Framing::aside_of(Vec3 point) const {
  const Vec3 offset = point - projection.eye;
  const double shrink = projection.perspective ? 1 / std::max(dot(offset, projection.forward), 1e-6) : 1;
  return {dot(offset, projection.right) * shrink, dot(offset, projection.up) * shrink};
}

Framing Framing::part(const Rect& pixels, Size texels) const {
  const ImagePoint step{extent.x / size.width, extent.y / size.height};
  Framing part = *this;
  part.size = texels;
  part.corner = {corner.x + step.x * pixels.left, corner.y + step.y * pixels.top};
  part.extent = {step.x * pixels.width(), step.y * pixels.height()};
  part.pixel *= std::sqrt(1.0 * pixels.width() / texels.width * pixels.height() / texels.height);
  return part;
}

Rect Framing::pixels_of(Vec3 low, Vec3 high) const {
  Rect covered;
  for_each_corner(low, high, [&](Vec3 point) {
    const ImagePoint aside = aside_of(point);
    const auto x = static_cast<int>(std::clamp((aside.x - corner.x) / extent.x, -1.0, 2.0) * size.width);
    const auto y = static_cast<int>(std::clamp((aside.y - corner.y) / extent.y, -1.0, 2.0) * size.height);
    covered = covered.joined({x, y, x + 1, y + 1});
  });
  return covered;
}

}  // namespace sandsweep::water
