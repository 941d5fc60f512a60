#include "sim/water/silt/bed.hpp"

#include "sim/sand/terrain/showing.hpp"

namespace sandsweep::water {
namespace {

HeapVector<uint16_t> places_in_cells(int texels, int cells) {
  HeapVector<uint16_t> places(static_cast<size_t>(texels) + kBedSlack);
  for (int cell = 0; cell < cells; ++cell) {
    const int first = cell * texels / cells;
    const int count = (cell + 1) * texels / cells - first;
    uint16_t* const own = places.data() + first;
    for (int at = 0; at < count; ++at) own[at] = static_cast<uint16_t>((2 * at + 1) * 32768 / count);
  }
  return places;
}

// The bits from `from` up to `to`, which may lie beyond the word.
uint32_t bits_between(int from, int to) {
  const auto below = [](int bit) { return (uint64_t{1} << std::clamp(bit, 0, kTileWidth)) - 1; };
  return static_cast<uint32_t>(below(to) & ~below(from));
}

}  // namespace

SiltBed::SiltBed(const sand::Terrain& terrain, std::span<const Prize> prizes, const Physics& physics,
                 const RevealSettings& reveal, const BedKernels& kernels)
    : terrain_(terrain),
      kernels_(kernels),
      cells_(physics, terrain.size()),
      streaks_(physics.silt, terrain.size()),
      thin_(static_cast<uint16_t>(std::max(std::lround(reveal.clear_below * sand::kUnitThickness), 1L))),
      bases_(terrain.size().area() + kBedSlack),
      across_(places_in_cells(terrain.size().width, cells_.count().width)),
      down_(places_in_cells(terrain.size().height, cells_.count().height)),
      heights_(bases_.size()) {
  uint16_t* base = bases_.data();
  for (int y = 0; y < terrain.size().height; ++y) {
    const uint16_t* const floor = terrain.floor_row(y);
    const uint8_t* const shelter = terrain.shelter_row(y);
    for (int x = 0, width = terrain.size().width; x < width; ++x)
      *base++ =
          static_cast<uint16_t>(std::min(floor[x] + shelter[x] * sand::Terrain::kShelterStep, UINT16_MAX));
  }
  restart();
  find_mask(prizes);
}

void SiltBed::find_mask(std::span<const Prize> prizes) {
  const Size canvas = terrain_.size();
  mask_ = prizes.empty() ? PackedMask(canvas) : sand::prize_mask(terrain_, prizes);
  for_each_strip(Rect::of(canvas), canvas, [&](int column, int y, int left, int count) {
    const size_t at = index(left, y);
    if (prizes.empty())
      mask_.strip(0, column, y) =
          ~kernels_.find_bare(&heights_[at], &bases_[at], thin_) & bits_between(0, count);
    if (mask_.any_strip(column, y) == 0) return;
    masked_ = masked_.joined({left, y, left + count, y + 1});
    sand::count_masked(mask_, column, y, ~0U, mask_texels_);
  });
  // A mask that follows the silt stands for no prize.
  if (prizes.empty()) mask_texels_ = {mask_texels_.whole};
}

void SiltBed::restart() {
  const std::span<const uint16_t> surface = terrain_.surface().values();
  std::copy(surface.begin(), surface.end(), heights_.begin());
  noted(1, Rect::of(terrain_.size()));
}

void SiltBed::restore(const Heights& heights) {
  std::copy(heights.begin(), heights.end(), heights_.begin());
  noted(1, Rect::of(terrain_.size()));
}

BedCell SiltBed::cell_at(const Rect& texels, const std::array<uint16_t, 4>& rates) {
  return {texels.size(),
          &heights_[index(texels.left, texels.top)],
          terrain_.size().width,
          across_.data() + texels.left,
          down_.data() + texels.top,
          rates};
}

int64_t SiltBed::noted(int64_t moved, const Rect& texels) {
  if (moved == 0) return 0;
  ++revision_;
  changed_ = changed_.joined(texels);
  return moved;
}

int64_t SiltBed::scour(int column, int row, const std::array<uint16_t, 4>& rates, uint16_t resistance,
                       Streaks::Heading heading) {
  const Rect texels = cells_.texels(column, row);
  return noted(kernels_.scour(cell_at(texels, rates), &bases_[index(texels.left, texels.top)],
                              streaks_.at(heading, texels), resistance),
               texels);
}

int64_t SiltBed::land(int column, int row, const std::array<uint16_t, 4>& rates) {
  const Rect texels = cells_.texels(column, row);
  return noted(kernels_.land(cell_at(texels, rates)), texels);
}

int64_t SiltBed::sprinkle(int column, int row, int64_t amount) {
  const Rect texels = cells_.texels(column, row);
  const auto area = static_cast<int64_t>(texels.size().area());
  const int64_t each = amount / area;
  const int64_t extra = amount % area;
  int64_t owed = 0;
  int64_t laid = 0;
  for (int y = texels.top; y < texels.bottom; ++y) {
    for (uint16_t& height :
         std::span(&heights_[index(texels.left, y)], static_cast<size_t>(texels.width()))) {
      const bool one_more = (owed += extra) >= area;
      owed -= one_more ? area : 0;
      const int64_t added = std::min<int64_t>(each + (one_more ? 1 : 0), UINT16_MAX - height);
      height = static_cast<uint16_t>(height + added);
      laid += added;
    }
  }
  return noted(laid, texels);
}

int64_t SiltBed::wash_everything() {
  const int64_t washed = mass_of(heights_);
  for (int y = 0; y < terrain_.size().height; ++y)
    std::copy_n(terrain_.floor_row(y), terrain_.size().width, &heights_[index(0, y)]);
  return noted(washed, Rect::of(terrain_.size()));
}

int64_t SiltBed::wash(int stage) {
  if (stage == kGustTicks) return wash_everything();
  // Distances are squared, and 256 at the corners. The rate grows steeply with how far the front is
  // past.
  const Size count = cells_.count();
  const int front = 2 * 256 * stage / kGustTicks;
  const auto rate_at = [&](int column, int row) {
    const int aside = 2 * column - count.width;
    const int down = 2 * row - count.height;
    const int away =
        256 * (aside * aside + down * down) / (count.width * count.width + count.height * count.height);
    const int past = std::clamp(front - away, 0, 255);
    return static_cast<uint16_t>((past * past >> 8) * past * past >> 8);
  };
  int64_t washed = 0;
  for (int row = 0; row < count.height; ++row) {
    for (int column = 0; column < count.width; ++column) {
      const std::array rates{rate_at(column, row), rate_at(column + 1, row), rate_at(column, row + 1),
                             rate_at(column + 1, row + 1)};
      if (rates != std::array<uint16_t, 4>{}) washed += scour(column, row, rates, 0, Streaks::kFalling);
    }
  }
  return washed;
}

MaskCounts SiltBed::showing(const Heights& heights, std::span<const uint8_t> clear) const {
  MaskCounts counts;
  const Size count = cells_.count();
  for (int row = 0; row < count.height; ++row) {
    const Rect band = cells_.texels(0, row).joined(cells_.texels(count.width - 1, row)).clipped(masked_);
    if (band.empty()) continue;
    std::array<uint32_t, tile_columns(kMaxCanvasSide)> seen{};
    for (int column = 0; column < count.width; ++column) {
      if (clear[Size{count.width, row}.area() + static_cast<size_t>(column)] == 0) continue;
      const Rect texels = cells_.texels(column, row);
      for (int strip = texels.left / kTileWidth; strip < tile_columns(texels.right); ++strip)
        seen[static_cast<size_t>(strip)] |=
            bits_between(texels.left - strip * kTileWidth, texels.right - strip * kTileWidth);
    }
    for_each_strip(band, terrain_.size(), [&](int column, int y, int left, int /*count*/) {
      const uint32_t asked = seen[static_cast<size_t>(column)] & mask_.any_strip(column, y);
      if (asked == 0) return;
      const uint32_t bare =
          asked & kernels_.find_bare(&heights[index(left, y)], &bases_[index(left, y)], thin_);
      if (bare != 0) sand::count_masked(mask_, column, y, bare, counts);
    });
  }
  return counts;
}

int64_t SiltBed::mass_of(const Heights& heights) const {
  int64_t mass = 0;
  int least = 0;
  for (int y = 0; y < terrain_.size().height; ++y) {
    const uint16_t* const row = &heights[index(0, y)];
    const uint16_t* const floor = terrain_.floor_row(y);
    for (int x = 0, width = terrain_.size().width; x < width; ++x) {
      mass += row[x] - floor[x];
      least = std::min(least, row[x] - floor[x]);
    }
  }
  return least < 0 ? -1 : mass;
}

}  // namespace sandsweep::water
