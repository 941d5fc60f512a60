#pragma once

#include "sim/core/heap.hpp"
#include "sim/water/sph/kernels.hpp"
#include "sim/water/turnover.hpp"

namespace sandsweep::water {

class Solver;

Stream stream_of(const Emitter& emitter);

// An emitter at work. It lets out a disc of particles each time that the stream has advanced by one spacing.
class Nozzle {
 public:
  // `physics` must outlast it.
  Nozzle(const Physics& physics, const Emitter& emitter);

  // How many discs are due before this time.
  [[nodiscard]] int64_t discs_before(double seconds) const;
  [[nodiscard]] int64_t discs() const { return discs_; }

  [[nodiscard]] bool runs_at(double seconds) const {
    return seconds > emitter_.start && (emitter_.endless || seconds < emitter_.stop);
  }
  [[nodiscard]] Jet jet() const;
  [[nodiscard]] Stream stream() const { return {emitter_.at, forward_ * emitter_.speed, emitter_.radius}; }
  // Moves it level, so that its stream lands on `target`, or as near as the walls allow.
  void aim_at(Vec3 target);

  // A disc's particles, and how many of them are clear of walls and obstacles. Wide discs are sampled.
  struct DiscCount {
    int all = 0;
    int clear = 0;
  };
  [[nodiscard]] DiscCount disc_count() const;
  // What a disc would hold if the flow were the nozzle's area times its speed.
  [[nodiscard]] double exact_count() const { return exact_count_; }

  // Adds the discs that are due from `from` until `to`, up to `limit` particles in all. Where water already
  // stands in the way it adds none.
  void pour(double from, double to, size_t limit, Solver& solver);

 private:
  void rank_spots();
  // With exact flow, a disc has only the `count` innermost spots.
  [[nodiscard]] bool in_disc(int column, int row, int count) const;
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
  int side_;        // Of the square of spots from which the disc is cut.
  double radius2_;  // In spacings.
  double exact_count_;
  HeapVector<uint8_t> taken_;  // For each of those spots.
  HeapVector<int32_t> ranks_;  // Likewise, from the middle outward. Only exact flow has them.
};

}  // namespace sandsweep::water
