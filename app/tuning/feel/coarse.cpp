#include "app/tuning/feel/coarse.hpp"

#include <algorithm>
#include <cmath>

#include "app/tuning/feel/dig_runner.hpp"
#include "app/tuning/painted_maps.hpp"

namespace sandsweep::feel {
namespace {

// In texels.
constexpr double kLeastRadius = 3;
constexpr double kLeastPrize = 16;
constexpr int kLeastBedSide = 384;

// Averaging would turn scattered grains into a film.
template <typename T>
Grid<T> sampled(const Grid<T>& grid, Size size) {
  Grid<T> small(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      small.at(x, y) = grid.at((2 * x + 1) * grid.width() / (2 * size.width),
                               (2 * y + 1) * grid.height() / (2 * size.height));
    }
  }
  return small;
}

}  // namespace

Preset coarse(const Preset& preset, int side) {
  // Particles cost the same over any bed, so a small one would save next to nothing.
  if (kind_of(preset.settings).has_liquid) side = std::max(side, kLeastBedSide);
  const Size canvas = preset.canvas();
  double finest = brush_radius(preset.settings) / kLeastRadius;
  for (const Prize& prize : preset.prizes) finest = std::min(finest, prize.size / kLeastPrize);
  const double wanted = side / std::sqrt(canvas.width * canvas.height);
  const double scale = std::clamp(1 / (finest * canvas.shorter()), wanted, 3 * wanted);
  if (scale >= 1) return preset;
  const auto shrink = [&](int texels) { return std::max(static_cast<int>(std::lround(texels * scale)), 1); };
  Preset small = preset;
  for (ThicknessMap* map : tuning::painted_maps(small))
    *map = sampled(*map, {shrink(canvas.width), shrink(canvas.height)});
  return small;
}

}  // namespace sandsweep::feel
