#include "render/water/outlines.hpp"

namespace sandsweep::water {
namespace {

constexpr int kOutlineTile = 48;
constexpr size_t kMostOutlineTiles = 240;

// Over 1 if there may be an outline.
float steepness_under(const Rect& tile, const SplatGrid& columns, double spacing, const Framing& framing) {
  const Vec3 tank = framing.projection.tank;
  const Size size = columns.size();
  const auto cell = [](double share, int cells) {
    return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0));
  };
  const auto column = [&](int x) {
    return cell(0.5 + (framing.corner.x + framing.extent.x * x / framing.size.width) / tank.x, size.width);
  };
  const auto row = [&](int y) {
    return cell(0.5 - (framing.corner.y + framing.extent.y * y / framing.size.height) / tank.z, size.height);
  };
  const auto [left, right] = std::minmax({column(tile.left), column(tile.right)});
  const auto [top, bottom] = std::minmax({row(tile.top), row(tile.bottom)});
  const Rect cells = Rect{left, top, right + 1, bottom + 1}.grown({1, 1}).clipped(Rect::of(size));
  float least = std::numeric_limits<float>::max();
  float most = 0;
  for (int y = cells.top; y < cells.bottom; ++y) {
    for (int x = cells.left; x < cells.right; ++x) {
      const float depth =
          columns.cells()[static_cast<size_t>(y) * static_cast<size_t>(size.width) + static_cast<size_t>(x)]
              .x;
      least = std::min(least, depth);
      most = std::max(most, depth);
    }
  }
  const auto particle = static_cast<float>(spacing);
  return (most - least) / std::clamp(0.5F * least, 0.06F * particle, 0.9F * particle);
}

}  // namespace

void Outlines::find(const SplatGrid& columns, double spacing, const Framing& framing, const Rect& pixels) {
  tiles_.clear();
  ranking_.clear();
  for (int y = pixels.top; y < pixels.bottom; y += kOutlineTile) {
    for (int x = pixels.left; x < pixels.right; x += kOutlineTile) {
      const Rect tile = Rect{x, y, x + kOutlineTile, y + kOutlineTile}.clipped(pixels);
      tiles_.push_back({tile, steepness_under(tile, columns, spacing, framing)});
      if (tiles_.back().steepness > 1) ranking_.push_back(-tiles_.back().steepness);
    }
  }
  float bar = 1;
  if (const size_t most = std::max(kMostOutlineTiles, tiles_.size() / 5); ranking_.size() > most) {
    std::nth_element(ranking_.begin(), ranking_.begin() + static_cast<ptrdiff_t>(most), ranking_.end());
    bar = -ranking_[most];
  }

  for (HeapVector<Rect>& rects : rects_) rects.clear();
  for (const Tile& tile : tiles_) {
    HeapVector<Rect>& rects = rects_[tile.steepness > bar ? 1 : 0];
    if (!rects.empty() && rects.back().top == tile.pixels.top && rects.back().right == tile.pixels.left) {
      rects.back().right = tile.pixels.right;
    } else {
      rects.push_back(tile.pixels);
    }
  }
}

}  // namespace sandsweep::water
