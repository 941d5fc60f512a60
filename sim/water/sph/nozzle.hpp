#pragma once

#include "sim/core/heap.hpp"
#include "sim/water/sph/kernels.hpp"

namespace sandsweep::water {

class Solver;

// An emitter at work. It lets out a disc of particles each time that the stream has advanced by one spacing.
class Nozzle {
 public:
  // `physics` must outlast it.
  Nozzle(const Physics& physics, const Emitter& emitter);

  // How many discs are due before this time.
  [[nodiscard]] int64_t discs_before(double seconds) const;
  [[nodiscard]] int64_t discs() const { return discs_; }

  [[nodiscard]] bool runs_at(double seconds) const {
    return seconds > emitter_.start && seconds < emitter_.stop;
  }
  [[nodiscard]] Jet jet() const;

  // A disc's particles, and how many of them are clear of walls and obstacles. Wide discs are sampled.
  struct DiscCount {
    int all = 0;
    int clear = 0;
  };
  [[nodiscard]] DiscCount disc_count() const;

  // Adds the discs that are due from `from` until `to`, up to `limit` particles in all. Where water already
  // stands in the way it adds none.
  void pour(double from, double to, size_t limit, Solver& solver);

 private:
  [[nodiscard]] bool in_disc(int column, int row) const;
  [[nodiscard]] Vec3 spot(Vec3 centre, int column, int row) const;
  [[nodiscard]] bool is_clear(Vec3 at) const;
  [[nodiscard]] size_t index_of(int column, int row) const;
  [[nodiscard]] bool is_choked(const Solver& solver) const;
  void find_taken(Vec3 centre, const Solver& solver);

  const Physics* physics_;
  Emitter emitter_;
  Vec3 forward_, across_, up_;
  double interval_;
  int64_t discs_;
  int side_;                   // Of the square of spots from which the disc is cut.
  double radius2_;             // In spacings.
  HeapVector<uint8_t> taken_;  // For each of those spots.
};

}  // namespace sandsweep::water
