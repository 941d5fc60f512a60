#pragma once

#include <array>

#include "sim/reveal/packed_mask.hpp"
#include "sim/sand/terrain/padded_plane.hpp"
#include "sim/sand/terrain/site.hpp"
#include "sim/sand/units.hpp"

namespace sandsweep::sand {

// The fixed planes that a dig starts from. Heights are in units of 1 / kUnitThickness, from the bottom of the
// deepest hollow. In model 1 there is only the surface, over a floor of 0.
class Terrain {
 public:
  static constexpr int kShelterStep = 32;

  struct InSteps {};

  Terrain(const Site& site, const Physics& physics);
  // It is of no use until lay_more() has returned true. Each call takes a few milliseconds at the usual size.
  Terrain(const Site& site, const Physics& physics, InSteps /*tag*/);
  bool lay_more(const Site& site);

  // Follows a site that was repainted within `changed`, and returns where it differs. The size and the model
  // stay. With new prizes, `changed` must hold the old and the new reach_of() each prize that
  // differs.
  Rect update(const Site& site, const Physics& physics, const Rect& changed);
  // The texels whose floor a prize and its hollow can shape.
  static Rect reach_of(const Prize& prize, Size canvas);

  [[nodiscard]] Size size() const { return surface_.size(); }
  [[nodiscard]] bool excavated() const { return strata_ > 0; }
  // 0 in model 1.
  [[nodiscard]] size_t strata() const { return strata_; }
  // The height of level ground.
  [[nodiscard]] int datum() const { return datum_; }

  // Of the untouched sand, or of the floor where that pokes out.
  [[nodiscard]] const Grid<uint16_t>& surface() const { return surface_; }
  // The ground, its stones and the prizes.
  [[nodiscard]] int floor(int x, int y) const { return excavated() ? floor_.at(x, y) : 0; }
  // How deep the sand is that lies where a bristle cannot reach.
  [[nodiscard]] int shelter(int x, int y) const { return excavated() ? shelter_.at(x, y) * kShelterStep : 0; }
  // The height at which a stratum, which is not the lowest, starts.
  [[nodiscard]] int bottom(size_t stratum, int x, int y) const {
    return datum_ + bottoms_[stratum - 1].at(x, y) * bottom_step_;
  }
  // The stratum that lies just under this height.
  [[nodiscard]] int stratum_under(int height, int x, int y) const {
    int found = 0;
    for (size_t stratum = 1; stratum < strata_; ++stratum) found += height > bottom(stratum, x, y) ? 1 : 0;
    return found;
  }
  // Set where the ground rises through a prize, and so hides it.
  [[nodiscard]] const PackedMask& stones() const { return stones_; }

  // The same planes for the CPU's kernels, in their steps.
  [[nodiscard]] const uint16_t* floor_row(int y) const { return floor_.row(y); }
  [[nodiscard]] const uint8_t* shelter_row(int y) const { return shelter_.row(y); }
  [[nodiscard]] const uint8_t* bottom_row(size_t stratum, int y) const {
    return bottoms_[stratum - 1].row(y);
  }
  [[nodiscard]] int bottom_step() const { return bottom_step_; }

 private:
  // Returns whether all of it must be laid anew.
  bool take_settings(const Site& site, const Physics& physics);
  [[nodiscard]] uint64_t floor_digest(const Rect& rect) const;
  void lay(const Site& site, const Rect& rect);
  void lay_floor(const Site& site, const Rect& rect);
  void dig_hollow(const Prize& prize, const Rect& rect, Grid<uint16_t>& sunk) const;
  void lay_prize(const Prize& prize, const Rect& rect, const Grid<uint16_t>& ground);
  void lay_strata(const Site& site, const Rect& rect);
  void find_shelter(const Site& site, const Rect& changed);

  int rows_laid_ = 0;
  int rows_sheltered_ = 0;
  size_t strata_ = 0;
  int datum_ = 0;
  double floor_height_ = 0;
  int bottom_step_ = 0;
  Grid<uint16_t> surface_;
  PaddedPlane<uint16_t> floor_;
  PaddedPlane<uint8_t> shelter_;
  std::array<PaddedPlane<uint8_t>, kMaxStrata - 1> bottoms_;
  PackedMask stones_;
};

}  // namespace sandsweep::sand
