#pragma once

#include <array>
#include <optional>

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"
#include "render/sand/gpu_ground.hpp"
#include "render/sand/tally_queue.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Every call needs a gl::HostState alive.
class GpuSolver final : public Solver {
 public:
  GpuSolver(const gl::Api& api, Size canvas);

  void write(const Rect& rect, const ChangingPlanes& planes) override;
  void read(const Rect& rect, ChangingPlanes& planes) override;
  void step(const Rules& rules, const TickPlan& plan) override;
  std::optional<Tally> collect(bool wait) override { return tallies_.collect(wait); }
  void hurry() override { tallies_.hurry(); }
  std::unique_ptr<AsyncReader> make_async_reader() override;

  [[nodiscard]] const gl::Texture& state() const { return states_[front_].texture; }
  // In model 2.
  void bind_ground() const { ground_->bind(front_); }

 private:
  // Those that differ between the models.
  struct Passes {
    gl::Program disturb;
    gl::Program down;
    gl::Program measure;
  };

  void take_fixed(const Rect& rect, const FixedPlanes& planes) override;
  void choose_model();
  void disturb(gl::RectBatch::Range range);
  gl::RectBatch::Range add_pass(const TileMask& tiles);
  void run_pass(const gl::Program& program, gl::RectBatch::Range range);

  const gl::Api& api_;
  Size canvas_;
  std::array<gl::Target, 2> states_;
  size_t front_ = 0;
  TileMask stale_;  // Where the back state differs from the front one.
  gl::Texture mask_;
  TileMask unmeasured_;

  std::optional<GpuGround> ground_;
  TileMask last_disturbed_;

  gl::Program across_;
  std::optional<Passes> passes_;
  gl::Buffer block_;
  gl::RectBatch rects_;
  TallyQueue tallies_;
};

}  // namespace sandsweep::sand
