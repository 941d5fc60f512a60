#pragma once

#include <span>

#include "sim/core/heap.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/sph/pair_list.hpp"
#include "sim/water/sph/thread_pool.hpp"

namespace sandsweep::water {

// Moves particles by substeps. It keeps them sorted by cell and reuses its lists of pairs while it can. Sums
// are exact and a pair beyond h adds nothing, so neither shows in the result. Forecast lists do show, so each
// is a function of the particles alone, and none outlives its tick.
class Solver {
 public:
  // Threads share the particles in at most `parts` slices. With 0 there is one for each thread.
  Solver(const Rules& rules, const Kernels& kernels, const Threads& threads, int parts = 0);

  void clear();
  void add(Float4 position, Float4 velocity, float density);
  void find_densities();
  // `substeps_left` in the tick includes this one.
  void substep(const ExternalForces& forces, int substeps_left = 1);
  void copy_to(HeapVector<float>& values) const;

  // In no particular order.
  [[nodiscard]] std::span<const Float4> positions() const { return {now_.positions.data(), size()}; }
  [[nodiscard]] std::span<const float> densities() const { return {densities_.data(), size()}; }
  [[nodiscard]] size_t size() const { return static_cast<size_t>(count_); }
  [[nodiscard]] int64_t searches() const { return searches_; }
  [[nodiscard]] size_t bytes() const;

 private:
  struct Arrays {
    HeapVector<Float4> positions;
    HeapVector<Float4> velocities;
    HeapVector<int32_t> births;
  };

  // One thread's slice. Its sums run on past its end, where later parts collect them.
  struct alignas(64) Part {
    IndexRange run;
    PairList list;
    HeapVector<uint32_t> weights;
    HeapVector<Impulse> impulses;
    MotionBounds motion;
  };

  template <typename Work>
  void for_each_part(const Work& work);
  template <typename Sum>
  void collect(Part& part, HeapVector<Sum> Part::*sums);
  ParticleSlice slice_of(Part& part);
  [[nodiscard]] float best_skin() const;
  [[nodiscard]] int list_life(int substeps_left) const;
  void sort(float reach, float lead);
  void search(int substeps_left);
  void sum_densities();
  // The invariants, for assertions.
  [[nodiscard]] bool impulses_cancel() const;
  [[nodiscard]] bool sums_are_clear() const;
  [[nodiscard]] bool particles_are_sound() const;

  Rules rules_;
  const Kernels& kernels_;
  ThreadPool pool_;
  HeapVector<Part> parts_;
  int parts_in_use_ = 0;

  int count_ = 0;
  Arrays now_;
  Arrays spare_;
  HeapVector<float> densities_;
  HeapVector<Float4> walls_;
  HeapVector<float> anchor_x_, anchor_y_, anchor_z_;

  HeapVector<CellBins> bins_;  // For each part.
  CellGrid grid_;
  float skin_ = 0;  // How far beyond h the lists reach.
  int life_ = 0;    // The substeps that forecast lists have yet to serve.
  bool lists_hold_ = false;
  float top_speed2_ = 0;
  int64_t searches_ = 0;
};

}  // namespace sandsweep::water
