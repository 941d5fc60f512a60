#include "app/tuning/cost/meter/coverage.hpp"

#include <cmath>

namespace sandsweep::tuning {
namespace {

// A triangle gains at most one corner from each side of a rectangle.
struct Polygon {
  std::array<ImagePoint, 8> corners{};
  size_t count = 0;
};

// Sutherland and Hodgman's step. It keeps the part where `way` times the distance past `edge` is positive.
Polygon cut_at(const Polygon& polygon, double ImagePoint::*axis, double edge, double way) {
  Polygon kept;
  for (size_t i = 0; i < polygon.count && kept.count + 1 < kept.corners.size(); ++i) {
    const ImagePoint from = polygon.corners[i];
    const ImagePoint to = polygon.corners[(i + 1) % polygon.count];
    const double before = way * (from.*axis - edge);
    const double after = way * (to.*axis - edge);
    if (before >= 0) kept.corners[kept.count++] = from;
    if (before * after >= 0) continue;
    const double share = before / (before - after);
    kept.corners[kept.count++] = {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
  }
  return kept;
}

}  // namespace

double signed_area(const Triangle& triangle) {
  const auto& [a, b, c] = triangle;
  return ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
}

Coverage coverage_of(const Triangle& triangle, const Rect& within) {
  Polygon part{{triangle[0], triangle[1], triangle[2]}, 3};
  part = cut_at(cut_at(part, &ImagePoint::x, within.left, 1), &ImagePoint::x, within.right, -1);
  part = cut_at(cut_at(part, &ImagePoint::y, within.top, 1), &ImagePoint::y, within.bottom, -1);
  ImagePoint low = part.corners[0];
  ImagePoint high = low;
  double area = 0;
  for (size_t i = 1; i < part.count; ++i) {
    const ImagePoint corner = part.corners[i];
    low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
    high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    area += signed_area({part.corners[0], part.corners[i - 1], corner});
  }
  if (!std::isnormal(area)) return {};
  const auto pixel = [](double at) { return static_cast<int>(std::lround(at)); };
  // The four centres of a quad span one pixel each way, which widens the triangle by as much.
  return {{pixel(low.x), pixel(low.y), pixel(high.x), pixel(high.y)},
          std::abs(area) + (high.x - low.x) + (high.y - low.y) + 1};
}

template <typename Visit>
void Outline::for_each_cell(Triangle triangle, const Rect& viewport, const Visit& visit) {
  for (ImagePoint& corner : triangle) {
    corner = {(corner.x - viewport.left) * kSide / viewport.width(),
              (corner.y - viewport.top) * kSide / viewport.height()};
  }
  if (signed_area(triangle) < 0) std::swap(triangle[0], triangle[1]);
  const auto [a, b, c] = triangle;
  const auto cell = [](double at) { return static_cast<int>(std::lround(std::clamp<double>(at, 0, kSide))); };
  const Rect box{cell(std::min({a.x, b.x, c.x})), cell(std::min({a.y, b.y, c.y})),
                 cell(std::max({a.x, b.x, c.x})), cell(std::max({a.y, b.y, c.y}))};
  for (int y = box.top; y < box.bottom; ++y) {
    for (int x = box.left; x < box.right; ++x) {
      const ImagePoint centre{x + 0.5, y + 0.5};
      if (std::min({signed_area({a, b, centre}), signed_area({b, c, centre}), signed_area({c, a, centre})}) >=
          0)
        visit(static_cast<size_t>(y) * kSide + static_cast<size_t>(x));
    }
  }
}

void Outline::add(const Triangle& triangle, const Rect& viewport) {
  for_each_cell(triangle, viewport, [this](size_t cell) { cells_.set(cell); });
}

double Outline::share_of(const Triangle& triangle, const Rect& viewport) const {
  int all = 0;
  int covered = 0;
  for_each_cell(triangle, viewport, [&](size_t cell) {
    ++all;
    covered += cells_[cell] ? 1 : 0;
  });
  return static_cast<double>(covered) / std::max(all, 1);
}

}  // namespace sandsweep::tuning
