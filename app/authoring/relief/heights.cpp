#include "app/authoring/relief/heights.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <limits>

#include "app/authoring/document/blur.hpp"
#include "app/authoring/document/resize.hpp"
#include "app/authoring/relief/membrane.hpp"
#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

constexpr double kHighest = 0.8;
constexpr int kPillowSide = 256;
constexpr int kEngravingSide = 512;
constexpr int kIntegratedSide = 1024;

int longer_side(Size size) { return std::max(size.width, size.height); }

Size with_longer_side(Size shape, int side) {
  return shape.scaled(static_cast<double>(side) / longer_side(shape));
}

// From 0 to 1.
Grid<float> opacity_of(const Image& picture, Size size) {
  return resized(picture.map([](Pixel<uint8_t> pixel) { return pixel.a; }), size).map([](uint8_t alpha) {
    return static_cast<float>(alpha) / 255;
  });
}

uint16_t height_level(double share) {
  return static_cast<uint16_t>(std::lround(std::clamp(share, 0.0, 1.0) * UINT16_MAX));
}

// The rise for each texel to the right and down, if green points up.
Grid<glm::dvec2> slopes_of(const DeepImage& normals, const Grid<float>& opacity) {
  using Deep = Pixel<uint16_t>;
  const auto channel = [&](uint16_t Deep::*own) {
    return resized(normals.map([own](const Deep& pixel) { return pixel.*own; }), opacity.size());
  };
  const ThicknessMap red = channel(&Deep::r);
  const ThicknessMap green = channel(&Deep::g);
  const ThicknessMap blue = channel(&Deep::b);
  // A wall would have no end of slope.
  constexpr double kLeastUpward = 0.15;
  Grid<glm::dvec2> slopes(opacity.size(), glm::dvec2(0));
  int plausible = 0;
  int counted = 0;
  for (size_t i = 0; i < slopes.values().size(); ++i) {
    if (opacity.values()[i] < 0.5F) continue;
    ++counted;
    const glm::dvec3 normal =
        glm::dvec3(red.values()[i], green.values()[i], blue.values()[i]) / 32767.5 - 1.0;
    if (normal.z < -0.05 || std::abs(glm::length(normal) - 1) > 0.3) continue;
    if (red.values()[i] != blue.values()[i] || green.values()[i] != blue.values()[i]) ++plausible;
    slopes.values()[i] = glm::dvec2(-normal.x, normal.y) / std::max(normal.z, kLeastUpward);
  }
  if (2 * plausible < counted) {
    throw InputError(message("height.not_normals",
                             "this is not a normal map, which is mostly lilac where the prize is; import a "
                             "grey picture as a height map"));
  }
  return slopes;
}

// A real surface has no curl, so the reading with far less of it is the right one.
bool green_points_down(const Grid<glm::dvec2>& slopes) {
  double if_up = 0;
  double if_down = 0;
  for (int y = 0; y + 1 < slopes.height(); ++y) {
    for (int x = 0; x + 1 < slopes.width(); ++x) {
      const glm::dvec2 diagonal = slopes.at(x + 1, y + 1) - slopes.at(x, y);
      const glm::dvec2 other = slopes.at(x + 1, y) - slopes.at(x, y + 1);
      if (slopes.at(x, y) * slopes.at(x + 1, y) * slopes.at(x, y + 1) * slopes.at(x + 1, y + 1) ==
          glm::dvec2(0))
        continue;
      if_up += std::abs(diagonal.x - other.x - diagonal.y - other.y);
      if_down += std::abs(diagonal.x - other.x + diagonal.y + other.y);
    }
  }
  return if_down < 0.8 * if_up;
}

}  // namespace

ThicknessMap inflated(const Image& picture) {
  const Size size = with_longer_side(picture.size(), kPillowSide);
  // The outline is placed between texels, since steps in it would show as ribs under the light.
  const Grid<float> opacity = blurred(opacity_of(picture, size), 0.8);
  const double outline = std::ranges::max(opacity.values()) / 2;
  const auto inside_by = [&](int x, int y) {
    const bool there = x >= 0 && y >= 0 && x < size.width && y < size.height;
    return (there ? opacity.at(x, y) : 0) - outline;
  };
  Grid<Springs> springs(size);
  Grid<double> load(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double own = inside_by(x, y);
      if (own <= 0) continue;
      load.at(x, y) = 1;
      Springs& at = springs.at(x, y);
      at.east = inside_by(x + 1, y) > 0 ? 1 : 0;
      at.south = inside_by(x, y + 1) > 0 ? 1 : 0;
      for (const double next :
           {inside_by(x + 1, y), inside_by(x - 1, y), inside_by(x, y + 1), inside_by(x, y - 1)}) {
        if (next <= 0) at.anchor += std::min((own - next) / own, 100.0);
      }
    }
  }
  const Grid<double> membrane = settled_membrane(std::move(springs), std::move(load));
  const double top = std::ranges::max(membrane.values());
  if (top <= 0) return ThicknessMap(size);
  // The root makes a disc a dome. The offset keeps its rim from standing upright.
  const auto rounded = [top](double height) { return std::sqrt(std::max(height, 0.0) / top + 0.01) - 0.1; };
  return membrane.map([&](double height) { return height_level(kHighest * rounded(height) / rounded(top)); });
}

ThicknessMap slab_of(const Image& picture) {
  return inflated(picture).map(
      [](uint16_t level) { return height_level(kHighest * std::tanh(9.0 * level / UINT16_MAX)); });
}

ThicknessMap integrated(const DeepImage& normals, const Image& picture) {
  const Size size = with_longer_side(picture.size(), std::min(longer_side(normals.size()), kIntegratedSide));
  const Grid<float> opacity = opacity_of(picture, size);
  const Grid<glm::dvec2> slopes = slopes_of(normals, opacity);
  const glm::dvec2 sign(1, green_points_down(slopes) ? -1 : 1);

  // Around the prize the surface only follows, and joins its separate parts.
  constexpr double kSlack = 1e-3;
  Grid<Springs> springs(size, {.anchor = 1e-10});
  Grid<double> load(size);
  const auto join = [&](int x, int y, int axis) {
    const glm::ivec2 next{x + 1 - axis, y + axis};
    if (next.x == size.width || next.y == size.height) return 0.0;
    if (std::min(opacity.at(x, y), opacity.at(next.x, next.y)) < 0.5F) return kSlack;
    const double rise = sign[axis] * (slopes.at(x, y)[axis] + slopes.at(next.x, next.y)[axis]) / 2;
    load.at(x, y) -= rise;
    load.at(next.x, next.y) += rise;
    return 1.0;
  };
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      springs.at(x, y).east = join(x, y, 0);
      springs.at(x, y).south = join(x, y, 1);
    }
  }
  const Grid<double> surface = settled_membrane(std::move(springs), std::move(load));
  double low = std::numeric_limits<double>::max();
  double high = -low;
  for (size_t i = 0; i < surface.values().size(); ++i) {
    if (opacity.values()[i] < 0.5F) continue;
    low = std::min(low, surface.values()[i]);
    high = std::max(high, surface.values()[i]);
  }
  // In 8 bits a flat map leans a little, which must not be stretched into a ramp.
  const double range = std::max(high - low, 0.02 * longer_side(size));
  return surface.map(
      [&](double height) { return height_level(1 - (std::max(high, height) - height) / range); });
}

ThicknessMap height_to_paint(const Prize& prize) {
  const int side = std::max(prize.height ? longer_side(prize.height->size()) : 0, kEngravingSide);
  const Size size = with_longer_side(prize.image->size(), side);
  return prize.height ? resized(*prize.height, size) : ThicknessMap(size, UINT16_MAX / 2);
}

}  // namespace sandsweep
