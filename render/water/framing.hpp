#pragma once

#include "render/draw_options.hpp"
#include "sim/water/projection.hpp"

namespace sandsweep::water {

// How the projection's picture falls on the viewport. A place runs from 0 to 1 across it, from its bottom
// left.
struct Framing {
  // The window and the viewport must have some area.
  Framing(const Parameters& scene, const DrawOptions& options, Size viewport);

  [[nodiscard]] double depth_of(Vec3 point) const { return dot(point - projection.eye, projection.forward); }
  // How far the point lies right of and above the projection's axis, in the units of its half_width.
  [[nodiscard]] ImagePoint aside_of(Vec3 point) const;
  // The pixels that a box covers, from the viewport's bottom left.
  [[nodiscard]] Rect pixels_of(Vec3 low, Vec3 high) const;
  // How it falls on a target of `texels` that covers only those pixels.
  [[nodiscard]] Framing part(const Rect& pixels, Size texels) const;
  [[nodiscard]] bool mirrored() const { return (extent.x < 0) != (extent.y < 0); }

  Projection projection;
  Size size;
  ImagePoint corner;  // The aside of place (0, 0),
  ImagePoint extent;  // and the change from there to place (1, 1).
  double scale;       // Metres for each unit of aside, at the tank's centre.
  double pixel;       // In metres, there.
};

template <typename Visit>
void for_each_corner(Vec3 low, Vec3 high, const Visit& visit) {
  for (const double x : {low.x, high.x}) {
    for (const double y : {low.y, high.y}) {
      for (const double z : {low.z, high.z}) visit(Vec3{x, y, z});
    }
  }
}

}  // namespace sandsweep::water
