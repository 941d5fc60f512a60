#pragma once

#include <span>

#include "presets/format/preset.hpp"
#include "sim/reveal/mask.hpp"
#include "sim/sand/simulation.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/surface/mesher.hpp"

// What can lie over the prizes. A medium has either or both, and whoever reads them need not know which.
namespace sandsweep {

// Grains on the floor, as a thickness over the canvas in which sand::kUnitThickness is 1.
class Bed {
 public:
  virtual ~Bed() = default;

  [[nodiscard]] virtual const sand::Ledger& ledger() const = 0;
  // What a liquid holds of it, in the ledger's units. It is part of what is present.
  [[nodiscard]] virtual int64_t suspended() const { return 0; }
  // Non-zero where progress is measured.
  [[nodiscard]] virtual const PackedMask& mask() const = 0;
  // What the dig starts from, and the floor under it.
  [[nodiscard]] virtual const sand::Terrain& terrain() const = 0;
  // The same on both backends.
  [[nodiscard]] virtual const sand::Work& work() const = 0;

  // The thickness, kept up to date by copying only what `changed` since the last call. It needs the CPU
  // backend.
  virtual const Grid<uint16_t>& field(std::span<const Rect>& changed) = 0;
  // So that not even the first field() allocates.
  virtual void prepare_field() = 0;

 private:
  // These may use GL, so the player calls them.
  friend class Player;
  virtual void read_thickness(const Rect& rect, Grid<uint16_t>& thickness) = 0;
  virtual void read_planes(const Rect& rect, sand::ChangingPlanes& planes) = 0;
  virtual void set_pile(const Preset& preset, const Rect& changed) = 0;
  virtual void set_scene(const Preset& preset) = 0;
};

class Liquid {
 public:
  virtual ~Liquid() = default;

  [[nodiscard]] virtual Vec3 tank() const = 0;
  [[nodiscard]] virtual water::Particles particles() const = 0;
  virtual const water::Mesh& mesh() = 0;
  // A particle counts once for each substep that has moved it.
  [[nodiscard]] virtual int64_t particle_steps() const = 0;
  // In metres a second.
  [[nodiscard]] virtual double mean_speed() const = 0;
};

}  // namespace sandsweep
