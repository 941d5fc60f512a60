#include "render/sand/gpu_solver.hpp"

#include <algorithm>
#include <vector>

#include "embedded/shaders.hpp"

namespace sandsweep::sand {
namespace {

// The uniform block of shaders/sand/tick.glsl.
struct TickBlock {
  Size canvas;
  Point slump_offset;
  int slump_limit;
  int fresh_slump_limit;
  int contact_count;
  uint32_t salt;
  int theta;
  int bristles;
  int velocity_bits;
  int open_edges;
  int stop_speed;
  int drag_keep;
  int landing_rate;
  int landing_reach;
  int skip_speed;
  int landing_bias;
  int surviving_share;
  int loss_threshold;
  int clear_share;
  int clear_below;
  alignas(16) std::array<Contact, kMaxSweeps> contacts;
};

TickBlock block_of(const Rules& rules, const TickPlan& plan) {
  return {.canvas = rules.canvas,
          .slump_offset = plan.slump_offset,
          .slump_limit = plan.slump_limit,
          .fresh_slump_limit = plan.fresh_slump_limit,
          .contact_count = static_cast<int>(plan.contact_count),
          .salt = plan.salt,
          .theta = rules.theta,
          .bristles = rules.bristles,
          .velocity_bits = rules.velocity_bits,
          .open_edges = rules.open_edges ? 1 : 0,
          .stop_speed = plan.stop_speed,
          .drag_keep = rules.drag_keep,
          .landing_rate = rules.landing_rate,
          .landing_reach = rules.landing_reach,
          .skip_speed = rules.skip_speed,
          .landing_bias = rules.landing_bias,
          .surviving_share = rules.surviving_share,
          .loss_threshold = rules.loss_threshold,
          .clear_share = plan.clear_share,
          .clear_below = rules.clear_below,
          .contacts = plan.contact_list};
}

// Tallies are summed over 8×8, twice.
int eighth(int length) { return (length + 7) / 8; }
Size eighth(Size size) { return {eighth(size.width), eighth(size.height)}; }

}  // namespace

GpuSolver::GpuSolver(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      states_{gl::Target(api, canvas, gl::kRgba16ui), gl::Target(api, canvas, gl::kRgba16ui)},
      mask_(api, canvas, gl::kR8ui),
      blocks_(api, eighth(canvas), gl::kRgba32ui),
      totals_(api, eighth(eighth(canvas)), gl::kRgba32ui),
      disturb_(api, embedded::common_rects_vert(), embedded::sand_disturb_frag(), {"state"}),
      flow_(api, embedded::common_rects_vert(), embedded::sand_flow_frag(), {"state"}),
      settle_(api, embedded::common_rects_vert(), embedded::sand_settle_frag(), {"state"}),
      measure_(api, embedded::common_rects_vert(), embedded::sand_measure_frag(),
               {"state", "unsettled", "mask"}),
      total_(api, embedded::common_rects_vert(), embedded::sand_total_frag(), {"blocks"}),
      block_(api),
      rects_(api),
      tallies_(api, totals_.texture.size()) {}

void GpuSolver::write(const Rect& rect, std::span<const Cell> cells) {
  state().upload(rect, cells.data());
  stale_.add(rect);
  unmeasured_.add(rect);
}

void GpuSolver::read(const Rect& rect, std::span<Cell> cells) {
  // ES 3.0 only promises to read integers as 32 bits.
  std::vector<std::array<uint32_t, 4>> wide(static_cast<size_t>(rect.width()) *
                                            static_cast<size_t>(rect.height()));
  states_[front_].framebuffer.bind();
  api_.ReadPixels(rect.left, rect.top, rect.width(), rect.height(), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                  wide.data());
  std::transform(wide.begin(), wide.end(), cells.begin(), [](const std::array<uint32_t, 4>& texel) {
    return Cell{static_cast<uint16_t>(texel[0]), static_cast<uint16_t>(texel[1]),
                static_cast<uint16_t>(texel[2]), static_cast<uint16_t>(texel[3])};
  });
}

void GpuSolver::write_mask(const Rect& rect, const RevealMask& mask) {
  if (rect.empty()) return;
  mask_.upload(rect, &mask.at(rect.left, rect.top), mask.width());
  unmeasured_.add(rect);
}

gl::RectBatch::Range GpuSolver::end_pass(const TileMask& covered) {
  // The states take turns, so a pass also copies what the one before it changed.
  if (!covered.empty()) rects_.add(std::exchange(stale_, covered).without(covered), canvas_, 0);
  return rects_.end_pass();
}

gl::RectBatch::Range GpuSolver::plan_measuring(const TickPlan& plan) {
  const auto add = [&](const TileMask& tiles, int job) {
    tiles.for_each_rect(canvas_, [&](const Rect& rect) {
      rects_.add({rect.left / 8, rect.top / 8, eighth(rect.right), eighth(rect.bottom)}, eighth(canvas_),
                 job);
    });
  };
  unmeasured_ |= plan.changed;
  add(unmeasured_.without(plan.settle), 1);
  add(plan.settle, 2);
  unmeasured_ = plan.settle;  // Its blocks hold this tick's spills, which must not be counted again.
  return rects_.end_pass();
}

void GpuSolver::run_pass(const gl::Program& program, gl::RectBatch::Range range) {
  if (range.count == 0) return;
  state().bind(0);
  front_ = 1 - front_;
  states_[front_].framebuffer.bind();
  program.use();
  rects_.draw(range);
}

void GpuSolver::step(const Rules& rules, const TickPlan& plan) {
  rects_.clear();
  rects_.add(plan.slump.without(plan.contact), canvas_, 1);
  rects_.add(plan.contact, canvas_, 2);
  TileMask disturbed = plan.slump;
  const gl::RectBatch::Range disturbing = end_pass(disturbed |= plan.contact);
  std::array<gl::RectBatch::Range, size_t{2} * kMaxStrides> hops;
  for (size_t turn = 0; turn < hops.size(); ++turn) {
    const size_t hop =
        TickPlan::hop(kMaxStrides - 1 - static_cast<int>(turn / 2), static_cast<int>(turn % 2));
    rects_.add(plan.flow[hop], canvas_, static_cast<int>(hop) + 1);
    hops[turn] = end_pass(plan.flow[hop]);
  }
  rects_.add(plan.settle, canvas_, 1);
  const gl::RectBatch::Range settling = end_pass(plan.settle);
  const gl::RectBatch::Range measuring = plan_measuring(plan);
  rects_.add_viewport();
  const gl::RectBatch::Range totalling = rects_.end_pass();
  rects_.upload();
  gl::set_block(block_, block_of(rules, plan));

  run_pass(disturb_, disturbing);
  for (const gl::RectBatch::Range& hop : hops) run_pass(flow_, hop);
  run_pass(settle_, settling);

  blocks_.framebuffer.bind();
  state().bind(0);
  states_[1 - front_].texture.bind(1);
  mask_.bind(2);
  measure_.use();
  rects_.draw(measuring);

  totals_.framebuffer.bind();
  blocks_.texture.bind(0);
  total_.use();
  rects_.draw(totalling);
  tallies_.request(plan.tick);
}

}  // namespace sandsweep::sand
