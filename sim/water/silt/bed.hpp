#pragma once

#include <memory>
#include <span>

#include "sim/reveal/reveal.hpp"
#include "sim/sand/terrain/terrain.hpp"
#include "sim/water/silt/cells.hpp"
#include "sim/water/silt/streaks.hpp"

namespace sandsweep::water {

// The silt that lies on the floor, as the height of its top at each texel, in sand's units.
class SiltBed {
 public:
  // Row by row, with kBedSlack zeros after the last.
  using Heights = HeapVector<uint16_t>;

  // `terrain` must outlive it. With no prizes, progress is measured over the texels that the silt covers.
  SiltBed(const sand::Terrain& terrain, std::span<const Prize> prizes, const Physics& physics,
          const RevealSettings& reveal, const BedKernels& kernels);

  void restart();
  void restore(const Heights& heights);

  // Each of these returns how much it moved. `rates` are at the cell's corners, with kRateBits.
  int64_t scour(int column, int row, const std::array<uint16_t, 4>& rates, uint16_t resistance,
                Streaks::Heading heading);
  int64_t land(int column, int row, const std::array<uint16_t, 4>& rates);
  // Evenly, to the last unit, as far as there is room.
  int64_t sprinkle(int column, int row, int64_t amount);
  // One stage of auto-clear: a ragged ring that grows from the middle. The last leaves nothing.
  int64_t wash(int stage);

  // The texels of the prizes that are bare. `clear` says, for each cell, whether its water lets them be seen.
  [[nodiscard]] MaskCounts showing(const Heights& heights, std::span<const uint8_t> clear) const;
  [[nodiscard]] const MaskCounts& mask_texels() const { return mask_texels_; }
  // Negative if any height lies under the floor.
  [[nodiscard]] int64_t mass_of(const Heights& heights) const;

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] const PackedMask& mask() const { return mask_; }
  [[nodiscard]] const Heights& heights() const { return heights_; }
  // Grows whenever a height changes.
  [[nodiscard]] uint64_t revision() const { return revision_; }
  // Where they may have, since the last call.
  Rect take_changed() { return std::exchange(changed_, {}); }

 private:
  [[nodiscard]] size_t index(int x, int y) const {
    return Size{terrain_.size().width, y}.area() + static_cast<size_t>(x);
  }
  BedCell cell_at(const Rect& texels, const std::array<uint16_t, 4>& rates);
  int64_t noted(int64_t moved, const Rect& texels);
  int64_t wash_everything();
  void find_mask(std::span<const Prize> prizes);

  const sand::Terrain& terrain_;
  const BedKernels& kernels_;
  Cells cells_;
  Streaks streaks_;
  uint16_t thin_;                // Less silt than this lets a prize show.
  Heights bases_;                // The floor, and the silt that its hollows shelter.
  HeapVector<uint16_t> across_;  // How far across its cell each column lies,
  HeapVector<uint16_t> down_;    // and each row.
  PackedMask mask_;
  Rect masked_;  // Holds all of the mask.
  MaskCounts mask_texels_;

  Heights heights_;
  uint64_t revision_ = 0;
  Rect changed_;
};

}  // namespace sandsweep::water
