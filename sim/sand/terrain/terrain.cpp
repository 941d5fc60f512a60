#include "sim/sand/terrain/terrain.hpp"

#include <cmath>
#include <stdexcept>

#include "sim/core/digest.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"
#include "sim/sand/terrain/closing.hpp"

namespace sandsweep::sand {
namespace {

// In reference texels. A hollow is level for a little way around its prize, and then its wall rises.
constexpr int kHollowLedge = 5;
constexpr int kHollowReach = 30;
constexpr int kBristleReach = 10;
constexpr int kBristleRise = 2800;  // So it dips 0.03 into a groove that is 6 texels wide.
// A prize that the ground covers by less than this still shows.
constexpr int kEmbedded = kUnitThickness / 50;
constexpr int kNoBottom = UINT8_MAX;

int in_texels(int reference, Size canvas) {
  return std::max((reference * canvas.shorter() + kReferenceSide / 2) / kReferenceSide, 1);
}

// Few enough for a short step, and many beside the rows that are looked at around them.
int band_rows(Size canvas) { return std::max(10 * in_texels(kBristleReach, canvas), 64); }

int in_units(double thickness) { return static_cast<int>(std::lround(thickness * kUnitThickness)); }

int datum_of(const Site& site) {
  int deepest = 0;
  for (const Prize& prize : site.prizes) deepest = std::max(deepest, in_units(prize.depth));
  return deepest;
}

// From 0 to 1.
double cover_at(const Prize& prize, ImagePoint at) {
  if (at.x < 0 || at.x >= 1 || at.y < 0 || at.y >= 1) return 0;
  return level_at(*prize.image, at, [](Pixel<uint8_t> pixel) { return pixel.a; }) / 255;
}

// For each texel of `area`, how many rows away the prize is, up to `most`.
Grid<uint8_t> rows_to_prize(const Prize& prize, Size canvas, const Rect& area, int most) {
  const Pose pose(prize, canvas);
  Grid<uint8_t> rows(area.size(), static_cast<uint8_t>(most));
  const Rect solid = pose.texels().clipped(area);
  for (int y = solid.top; y < solid.bottom; ++y) {
    for (int x = solid.left; x < solid.right; ++x) {
      if (cover_at(prize, pose.in_picture(x + 0.5, y + 0.5)) >= 0.5) rows.at(x - area.left, y - area.top) = 0;
    }
  }
  const auto follow = [&](int y, int before) {
    for (int x = 0; x < rows.width(); ++x)
      rows.at(x, y) = std::min(rows.at(x, y), static_cast<uint8_t>(rows.at(x, before) + 1));
  };
  for (int y = 1; y < rows.height(); ++y) follow(y, y - 1);
  for (int y = rows.height() - 2; y >= 0; --y) follow(y, y + 1);
  return rows;
}

}  // namespace

Terrain::Terrain(const Site& site, const Physics& physics) : Terrain(site, physics, InSteps{}) {
  while (!lay_more(site)) continue;
}

Terrain::Terrain(const Site& site, const Physics& physics, InSteps /*tag*/) : surface_(site.lowest.size()) {
  if (!physics.excavates()) return;
  floor_ = PaddedPlane<uint16_t>(size());
  shelter_ = PaddedPlane<uint8_t>(size());
  stones_ = PackedMask(size());
  take_settings(site, physics);
}

bool Terrain::lay_more(const Site& site) {
  const bool laying = rows_laid_ < size().height;
  int& done = laying ? rows_laid_ : rows_sheltered_;
  const Rect band{0, done, size().width, std::min(done + band_rows(size()), size().height)};
  laying ? lay(site, band) : find_shelter(site, band);
  done = band.bottom;
  return (excavated() ? rows_sheltered_ : rows_laid_) == size().height;
}

Rect Terrain::reach_of(const Prize& prize, Size canvas) {
  const int margin = in_texels(kHollowReach, canvas);
  return Pose(prize, canvas).texels().grown({margin, margin}).clipped(Rect::of(canvas));
}

Rect Terrain::update(const Site& site, const Physics& physics, const Rect& changed) {
  const Rect rect = excavated() && take_settings(site, physics) ? Rect::of(size()) : changed;
  if (rect.empty()) return {};
  const uint64_t floor_before = floor_digest(rect);
  lay(site, rect);
  // Most painting leaves the floor alone, and shelter takes longest to find.
  if (floor_digest(rect) == floor_before) return rect;
  const int reach = 2 * in_texels(kBristleReach, size());
  const Rect sheltered = rect.grown({reach, reach}).clipped(Rect::of(size()));
  for_each_band(sheltered, band_rows(size()), [&](const Rect& band) { find_shelter(site, band); });
  return sheltered;
}

uint64_t Terrain::floor_digest(const Rect& rect) const {
  uint64_t sum = 0;
  for (int y = rect.top; y < rect.bottom && excavated(); ++y)
    sum = digest_bytes(floor_.row(y) + rect.left, sizeof(uint16_t) * static_cast<size_t>(rect.width()), sum);
  return sum;
}

bool Terrain::take_settings(const Site& site, const Physics& physics) {
  const auto fits = [&](const ThicknessMap& map) { return map.size() == size(); };
  if (site.upper.size() != physics.upper_count || !std::all_of(site.upper.begin(), site.upper.end(), fits) ||
      (site.has_floor() && !fits(*site.floor)))
    throw std::invalid_argument("each stratum and the floor need a picture of the canvas's size");
  if (physics.strata() == strata_ && datum_of(site) == datum_ && physics.floor_height == floor_height_)
    return false;

  for (size_t stratum = 1; stratum < kMaxStrata && physics.strata() != strata_; ++stratum)
    bottoms_[stratum - 1] =
        stratum < physics.strata() ? PaddedPlane<uint8_t>(size()) : PaddedPlane<uint8_t>();
  strata_ = physics.strata();
  datum_ = datum_of(site);
  floor_height_ = physics.floor_height;
  bottom_step_ = static_cast<int>(physics.upper_count) * kUnitThickness / (kNoBottom - 1) + 1;
  return true;
}

void Terrain::lay(const Site& site, const Rect& rect) {
  if (excavated()) lay_floor(site, rect);
  lay_strata(site, rect);
}

void Terrain::lay_floor(const Site& site, const Rect& rect) {
  Grid<uint16_t> ground(rect.size());
  for (const Prize& prize : site.prizes) dig_hollow(prize, rect, ground);
  const auto white = static_cast<uint32_t>(in_units(floor_height_));
  for (int y = rect.top; y < rect.bottom; ++y) {
    uint16_t* const row = &ground.at(0, y - rect.top);
    for (int x = 0; x < rect.width(); ++x) {
      const uint32_t painted = site.has_floor() ? site.floor->at(rect.left + x, y) : 0;
      row[x] = static_cast<uint16_t>(datum_ - row[x] + static_cast<int>((painted * white + 32767) / 65535));
    }
    std::copy_n(row, rect.width(), floor_.row(y) + rect.left);
  }
  for_each_strip(rect, size(), [&](int column, int y, int left, int count) {
    const uint64_t past = uint64_t{1} << std::min(rect.right - left, count);
    stones_.strip(0, column, y) &=
        ~static_cast<uint32_t>(past - (uint64_t{1} << std::max(rect.left - left, 0)));
  });
  for (const Prize& prize : site.prizes) lay_prize(prize, rect, ground);
}

void Terrain::dig_hollow(const Prize& prize, const Rect& rect, Grid<uint16_t>& sunk) const {
  const int depth = in_units(prize.depth);
  const Rect hollow = reach_of(prize, size()).clipped(rect);
  if (depth == 0 || hollow.empty()) return;
  const int reach = in_texels(kHollowReach, size());
  const double ledge = static_cast<double>(reach) * kHollowLedge / kHollowReach;
  const Rect area = hollow.grown({reach, reach});
  const Grid<uint8_t> rows = rows_to_prize(prize, size(), area, reach);
  HeapVector<int16_t> squares(static_cast<size_t>(hollow.width()));
  for (int y = hollow.top; y < hollow.bottom; ++y) {
    std::fill(squares.begin(), squares.end(), static_cast<int16_t>(reach * reach));
    for (int step = -reach; step <= reach; ++step) {
      const uint8_t* const away = &rows.at(reach + step, y - area.top);
      for (size_t x = 0; x < squares.size(); ++x)
        squares[x] = std::min(squares[x], static_cast<int16_t>(away[x] * away[x] + step * step));
    }
    uint16_t* const row = &sunk.at(hollow.left - rect.left, y - rect.top);
    for (size_t x = 0; x < squares.size(); ++x) {
      const double down = std::min((reach - std::sqrt(squares[x])) / (reach - ledge), 1.0);
      row[x] = std::max(row[x], static_cast<uint16_t>(depth * down * down * (3 - 2 * down)));
    }
  }
}

void Terrain::lay_prize(const Prize& prize, const Rect& rect, const Grid<uint16_t>& ground) {
  if (!prize.height) return;
  const Pose pose(prize, size());
  const int base = datum_ - in_units(prize.depth);
  const double scale = prize.relief * kUnitThickness / 65535;
  const Rect solid = pose.texels().clipped(rect);
  for (int y = solid.top; y < solid.bottom; ++y) {
    for (int x = solid.left; x < solid.right; ++x) {
      const ImagePoint at = pose.in_picture(x + 0.5, y + 0.5);
      const double cover = cover_at(prize, at);
      if (cover == 0) continue;
      const int under = ground.at(x - rect.left, y - rect.top);
      const double rise = base + level_at(*prize.height, at) * scale - under;
      uint16_t& floor = floor_.row(y)[x];
      floor = std::max(floor, static_cast<uint16_t>(std::floor(under + std::max(rise, 0.0) * cover + 0.5)));
      uint32_t& stones = stones_.strip(0, x / kTileWidth, y);
      const uint32_t bit = 1U << (x % kTileWidth);
      stones = rise < -kEmbedded && floor == under ? stones | bit : stones & ~bit;
    }
  }
}

void Terrain::lay_strata(const Site& site, const Rect& rect) {
  // A copy, which the stores cannot alias.
  const int width = rect.width();
  for (int y = rect.top; y < rect.bottom && !rect.empty(); ++y) {
    uint16_t* const surface = &surface_.at(rect.left, y);
    const uint16_t* const lowest = &site.lowest.at(rect.left, y);
    std::transform(lowest, lowest + width, surface, from_painted);
    if (!excavated()) continue;
    for (size_t stratum = 1; stratum < strata_; ++stratum) {
      const uint16_t* const painted = &site.upper[stratum - 1].at(rect.left, y);
      uint8_t* const bottom = bottoms_[stratum - 1].row(y) + rect.left;
      const auto step = static_cast<float>(bottom_step_);
      for (int x = 0; x < width; ++x) {
        // Rounding down keeps the thinnest coat on top. Floats divide these exactly enough, and in vectors.
        bottom[x] = static_cast<uint8_t>(static_cast<float>(surface[x]) / step);
        surface[x] = static_cast<uint16_t>(surface[x] + from_painted(painted[x]));
      }
    }
    // With nothing above it, rounding must not leave a film of a stratum that was never painted.
    for (size_t stratum = strata_ - 1; stratum > 0; --stratum) {
      const uint16_t* const painted = &site.upper[stratum - 1].at(rect.left, y);
      uint8_t* const bottom = bottoms_[stratum - 1].row(y) + rect.left;
      const uint8_t* const next = stratum + 1 < strata_ ? bottoms_[stratum].row(y) + rect.left : nullptr;
      for (int x = 0; x < width; ++x) {
        if (from_painted(painted[x]) == 0) bottom[x] = next == nullptr ? kNoBottom : next[x];
      }
    }
    const uint16_t* const floor = floor_.row(y) + rect.left;
    for (int x = 0; x < width; ++x)
      surface[x] = std::max(static_cast<uint16_t>(surface[x] + datum_), floor[x]);
  }
}

void Terrain::find_shelter(const Site& site, const Rect& changed) {
  for (int y = changed.top; y < changed.bottom; ++y)
    std::fill_n(shelter_.row(y) + changed.left, changed.width(), uint8_t{0});
  const int reach = in_texels(kBristleReach, size());
  const Size margin{2 * reach, 2 * reach};
  Rect uneven = site.has_floor() ? changed : Rect();
  for (const Prize& prize : site.prizes)
    uneven = uneven.joined(reach_of(prize, size()).grown(margin).clipped(changed));
  if (uneven.empty()) return;

  const Rect area = uneven.grown(margin).clipped(Rect::of(size()));
  Grid<uint16_t> closed(area.size());
  for (int y = area.top; y < area.bottom; ++y)
    std::copy_n(floor_.row(y) + area.left, area.width(), &closed.at(0, y - area.top));
  close_gaps(closed, reach, kBristleRise);
  for (int y = uneven.top; y < uneven.bottom; ++y) {
    const uint16_t* const lowest = &closed.at(uneven.left - area.left, y - area.top);
    const uint16_t* const floor = floor_.row(y) + uneven.left;
    uint8_t* const shelter = shelter_.row(y) + uneven.left;
    for (int x = 0, width = uneven.width(); x < width; ++x)
      shelter[x] = static_cast<uint8_t>(std::min((lowest[x] - floor[x]) / kShelterStep, UINT8_MAX));
  }
}

}  // namespace sandsweep::sand
