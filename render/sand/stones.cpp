#include "render/sand/stones.hpp"

#include "sim/core/integer_math.hpp"
#include "sim/core/pose.hpp"

namespace sandsweep::sand {
namespace {

constexpr double kSteepestGround = 0.2;
// Of a sunken prize's hollow, for each unit of its depth.
constexpr double kSteepestHollow = 1.3;
constexpr int kLeastStone = kUnitThickness / 14;
constexpr uint16_t kUnsorted = 8;  // Any value from this up is a height over the ground.

// `slope` is in the solver's units, over the width that thickness 1 is tall.
int rise_over_texel(double slope, Size canvas) {
  return static_cast<int>(slope * kReferenceSide / canvas.shorter() / kUnitHeight);
}

// How far the floor stands over the highest gentle ground that could lie under it.
Grid<uint16_t> heights_over_ground(const Terrain& terrain) {
  const Size size = terrain.size();
  const int gentle = rise_over_texel(kSteepestGround * kUnitThickness, size);
  const int in_hollow = gentle + rise_over_texel(kSteepestHollow * terrain.datum(), size);
  Grid<uint16_t> ground(size);
  for (int y = 0; y < size.height; ++y) std::copy_n(terrain.floor_row(y), size.width, &ground.at(0, y));
  for (const int way : {1, -1}) {
    for (int y = way > 0 ? 0 : size.height - 1; y >= 0 && y < size.height; y += way) {
      uint16_t* const row = &ground.at(0, y);
      const uint16_t* const before = &ground.at(0, std::clamp(y - way, 0, size.height - 1));
      int last = UINT16_MAX;
      for (int x = way > 0 ? 0 : size.width - 1; x >= 0 && x < size.width; x += way) {
        const int from = std::min<int>(last, before[x]);
        last = std::min<int>(row[x], std::max(from + gentle, std::min(from + in_hollow, terrain.datum())));
        row[x] = static_cast<uint16_t>(last);
      }
    }
  }
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const int over = terrain.floor_row(y)[x] - ground.at(x, y);
      ground.at(x, y) = static_cast<uint16_t>(over < kUnsorted ? 0 : over);
    }
  }
  return ground;
}

// A texel wider than the prize, as its height is.
void leave_out(const Prize& prize, const Terrain& terrain, Grid<uint16_t>& over) {
  const Pose pose(prize, over.size());
  const Rect all = Rect::of(over.size());
  const Rect texels = pose.texels().clipped(all);
  const Image& image = *prize.image;
  for (int y = texels.top; y < texels.bottom; ++y) {
    for (int x = texels.left; x < texels.right; ++x) {
      const ImagePoint at = pose.in_picture(x + 0.5, y + 0.5);
      if (at.x < 0 || at.x >= 1 || at.y < 0 || at.y >= 1) continue;
      if (image.at(static_cast<int>(at.x * image.width()), static_cast<int>(at.y * image.height())).a == 0)
        continue;
      if (terrain.stones().at(x, y) != 0) {
        over.at(x, y) = std::max(over.at(x, y), kHidingGround);
        continue;
      }
      const Rect around = Rect{x - 1, y - 1, x + 2, y + 2}.clipped(all);
      for (int row = around.top; row < around.bottom; ++row) {
        for (int column = around.left; column < around.right; ++column) {
          if (over.at(column, row) != 0 && terrain.stones().at(column, row) == 0) over.at(column, row) = 0;
        }
      }
    }
  }
}

}  // namespace

Grid<uint16_t> floor_kinds(const Terrain& terrain, std::span<const Prize> prizes) {
  Grid<uint16_t> kinds = heights_over_ground(terrain);
  for (const Prize& prize : prizes) leave_out(prize, terrain, kinds);

  const int width = kinds.width();
  uint16_t* const texels = kinds.values().data();
  const auto count = static_cast<int>(kinds.values().size());
  const auto floor_at = [&](int at) { return terrain.floor_row(at / width)[at % width]; };
  // At the canvas's edge, a texel is its own neighbour.
  const auto beside = [&](int at) {
    return std::array{at % width > 0 ? at - 1 : at, (at + 1) % width > 0 ? at + 1 : at,
                      at >= width ? at - width : at, at + width < count ? at + width : at};
  };
  const int least_drop = rise_over_texel(kSteepestGround / 3 * kUnitThickness, terrain.size());
  HeapVector<int> stone;
  for (int first = 0; first < count; ++first) {
    if (texels[first] < kUnsorted) continue;
    const auto kind =
        static_cast<uint16_t>(kFirstStone + mix32(static_cast<uint32_t>(first)) % kKindsOfStone);
    int tallest = std::exchange(texels[first], kind);
    stone.assign(1, first);
    for (size_t next = 0; next < stone.size();) {
      for (const int at : beside(stone[next++])) {
        if (texels[at] < kUnsorted) continue;
        tallest = std::max<int>(tallest, std::exchange(texels[at], kind));
        stone.push_back(at);
      }
    }
    // The lip of a hollow or a crack is steep too, but is level with the ground along half of its outline.
    int standing = 0;
    for (const int own : stone) {
      for (const int at : beside(own))
        standing += texels[at] == kind ? 0 : floor_at(own) - floor_at(at) > least_drop ? 1 : -2;
    }
    if (tallest >= kLeastStone && standing > 0) continue;
    for (const int at : stone) texels[at] = terrain.stones().at(at % width, at / width);
  }
  return kinds;
}

}  // namespace sandsweep::sand
