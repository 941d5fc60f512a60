#include "render/sand/resolution.hpp"

#include <cmath>

namespace sandsweep::sand {
namespace {

// Medium keeps a picture of at most 5 MiB, which holds a phone's 1080 × 2400 in 16 bits. Low has half the
// width.
constexpr double kMostPackedPixels = 2.6e6;
constexpr double kMostPlainPixels = kMostPackedPixels / 2;
// A phone spends less on moving 16 bits than 32. In a smaller picture the dither could show.
constexpr double kLeastPackedPixels = 0.8e6;
constexpr double kMostLowPixels = kMostPackedPixels / 4;
// The backdrop is soft, and the prizes' shadows are softer.
constexpr double kMostGroundPixels = 1.2e6;
constexpr double kMostShadowPixels = kMostGroundPixels / 4;
constexpr double kLeastColouredPixels = kMostGroundPixels / 3;
constexpr double kMostBytes = 6.6e6;  // Of the picture and a coloured ground.

Size scaled_by(Size size, double scale) { return scale >= 1 ? size : size.scaled(scale); }

Size with_at_most(Size size, double pixels) {
  return scaled_by(size, std::sqrt(pixels / static_cast<double>(size.area())));
}

}  // namespace

Resolution Resolution::of(const DrawOptions& options, Size viewport, bool can_pack) {
  if (viewport.area() == 0) return {};
  if (options.view != View::kShaded) return {.picture = viewport};
  const bool host_keeps = options.only_changes && options.backdrop;
  Resolution resolution{.picture = scaled_by(viewport, options.render_scale)};
  Size& picture = resolution.picture;
  if (options.quality == Quality::kLow) {
    picture = with_at_most(picture, kMostLowPixels);
  } else if (options.quality == Quality::kMedium && !(host_keeps && picture == viewport)) {
    picture = with_at_most(picture, options.backdrop ? kMostPackedPixels : kMostPlainPixels);
    resolution.packed =
        can_pack && options.backdrop && static_cast<double>(picture.area()) > kLeastPackedPixels;
  }
  // Shading costs many times more than copying, so the picture is kept for a host that does not keep it.
  resolution.kept = !host_keeps || picture != viewport;
  if (!options.backdrop) {
    resolution.ground = with_at_most(picture, kMostShadowPixels);
  } else {
    resolution.ground =
        options.quality == Quality::kHigh ? picture : with_at_most(picture, kMostGroundPixels);
  }
  return resolution;
}

void Resolution::fit_coloured_ground(Quality quality, bool has_picture) {
  const double spare = kMostBytes / 4 - (kept ? static_cast<double>(picture.area()) / (packed ? 2 : 1) : 0);
  const double pixels =
      has_picture ? kMostGroundPixels : std::clamp(spare, kLeastColouredPixels, kMostGroundPixels);
  ground = quality == Quality::kHigh ? picture : with_at_most(picture, pixels);
}

}  // namespace sandsweep::sand
