#include "render/sand/gpu_solver.hpp"

#include <algorithm>
#include <vector>

#include "embedded/shaders.hpp"
#include "render/sand/gpu_async_reader.hpp"
#include "render/sand/state_texture.hpp"
#include "sim/sand/motion.hpp"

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
  int clear_below;
  int open_edges;
  int stop_speed;
  int drag_keep;
  int landing_rate;
  int landing_reach;
  int skip_speed;
  int landing_bias;
  int surviving_share;
  int loss_threshold;
  int wipe;
  alignas(8) std::array<float, 2> texel_size;

  alignas(16) std::array<int, kMostStrides + 1> speed_for;
  int even_stride;
  int uneven;
  int level;
  int span_bits;

  alignas(16) Gust gust;
  std::array<Contact, kMaxSweeps> contacts;

  Digging digging;
  std::array<int, 2 * kMaxStrata> slide_limits;
  int timers_run;
  int landed_timer;
  int blows;
  int strata;
  int datum;
  int bottom_step;
  int tap_count;
  alignas(16) std::array<Tap, kMaxSweeps> taps;
};

TickBlock block_of(const Rules& rules, const Terrain& terrain, const TickPlan& plan, int level) {
  const int span_bits = 2 * level + rules.velocity_bits;
  const auto speed_for = [&](int strides) {
    return hop_threshold(level, rules.velocity_bits) + (strides << span_bits);
  };
  return {
      .canvas = rules.canvas,
      .slump_offset = plan.slump_offset,
      .slump_limit = plan.slump_limit,
      .fresh_slump_limit = plan.fresh_slump_limit,
      .contact_count = static_cast<int>(plan.contact_count),
      .salt = plan.salt,
      .theta = rules.theta,
      .bristles = rules.bristles,
      .clear_below = rules.clear_below,
      .open_edges = rules.open_edges ? 1 : 0,
      .stop_speed = plan.stop_speed,
      .drag_keep = rules.drag_keep,
      .landing_rate = rules.landing_rate,
      .landing_reach = rules.landing_reach,
      .skip_speed = rules.skip_speed,
      .landing_bias = rules.landing_bias,
      .surviving_share = rules.surviving_share,
      .loss_threshold = rules.loss_threshold,
      .wipe = rules.wipe ? 1 : 0,
      .texel_size = {1 / static_cast<float>(rules.canvas.width), 1 / static_cast<float>(rules.canvas.height)},
      .speed_for = {speed_for(0), speed_for(1), speed_for(2), speed_for(3)},
      .even_stride = stride_of(level),
      .uneven = rules.excavates && level >= kFirstUnevenLevel ? 1 : 0,
      .level = level,
      .span_bits = span_bits,
      .gust = plan.gust,
      .contacts = plan.contact_list,
      .digging = rules.digging,
      .slide_limits = plan.slide_limits,
      .timers_run = plan.timers_run ? 1 : 0,
      .landed_timer = plan.landed_timer,
      .blows = rules.tool == DigTool::kBlower ? 1 : 0,
      .strata = static_cast<int>(terrain.strata()),
      .datum = terrain.datum(),
      .bottom_step = terrain.bottom_step(),
      .tap_count = static_cast<int>(plan.tap_count),
      .taps = plan.tap_list};
}

// Where the hop across must run, so that the hop down can read its result from all over `tiles`.
TileMask read_by_hop_down(const TileMask& tiles, int stride, Size canvas) {
  TileMask read;
  tiles.for_each_tight_rect(canvas, [&](const Rect& rect) {
    read.add(rect.grown({0, kMostStrides * stride}).clipped(Rect::of(canvas)));
  });
  return read;
}

// Each part has two texels of the mask.
Size mask_size(Size canvas) {
  const Rect parts = TallyQueue::parts_of(Rect::of(canvas));
  return {2 * parts.width(), parts.height()};
}

uint32_t prizes_in_tile(const PackedMask& mask, int column, int row) {
  uint32_t prizes = 0;
  for (int y = row * kTileHeight; y < std::min((row + 1) * kTileHeight, mask.height()); ++y) {
    for (int prize = 0; prize < mask.prizes(); ++prize)
      prizes |= mask.strip(prize, column, y) != 0 ? 1U << prize : 0;
  }
  return prizes;
}

// The mask of each of the tile's `prizes`, at the texels that measure.frag takes for one part, in its order.
std::array<uint32_t, kMaxPrizes> bits_of(const PackedMask& mask, uint32_t prizes, int part_x, int part_y) {
  constexpr Size kParts = TallyQueue::kParts;
  const int left = part_x / kParts.width * kTileWidth + part_x % kParts.width;
  const int top = part_y / kParts.height * kTileHeight + part_y % kParts.height;
  std::array<uint32_t, kMaxPrizes> bits{};
  if (prizes == 0) return bits;
  uint32_t bit = 1;
  for (int y = top; y < top + kTileHeight; y += kParts.height) {
    for (int x = left; x < left + kTileWidth; x += kParts.width, bit <<= 1) {
      if (x >= mask.width() || y >= mask.height()) continue;
      for_each_bit(mask.at(x, y), [&](int prize) { bits.at(TallyQueue::lane_of(prize, prizes)) |= bit; });
    }
  }
  return bits;
}

}  // namespace

GpuSolver::GpuSolver(const gl::Api& api, Size canvas)
    : api_(api),
      canvas_(canvas),
      states_{gl::Target(api, canvas, kStateFormat), gl::Target(api, canvas, kStateFormat)},
      mask_(api, mask_size(canvas), gl::kRgba32ui),
      across_(api, embedded::common_rects_vert(), embedded::sand_across_frag(), {"state"}),
      block_(api),
      rects_(api),
      tallies_(api, canvas) {
  // Disturbing, two hops a level, and measuring.
  rects_.reserve((2 + 2 * kMaxLevels) * most_rects(canvas));
}

void GpuSolver::choose_model() {
  const auto pass = [&](std::string_view shader, std::initializer_list<const char*> samplers) {
    return gl::Program(api_, embedded::common_rects_vert(), shader, samplers);
  };
  if (!excavates()) {
    passes_ = {pass(embedded::sand_disturb_frag(), {"state"}), pass(embedded::sand_down_frag(), {"state"}),
               pass(embedded::sand_measure_frag(), {"state", "mask"})};
    return;
  }
  ground_.emplace(states_);
  passes_ = {pass(embedded::sand_excavation_disturb_frag(), {"state", nullptr, "packed_heights", "terrain"}),
             pass(embedded::sand_excavation_down_frag(), {"state", nullptr, "packed_heights", "terrain"}),
             pass(embedded::sand_excavation_measure_frag(), {"state", "mask", "packed_heights", "terrain"})};
}

void GpuSolver::write(const Rect& rect, const ChangingPlanes& planes) {
  state().upload(rect, planes.row(0));
  if (ground_) ground_->write(front_, rect, planes);
  stale_.add(rect);
  unmeasured_.add(rect);
}

void GpuSolver::read(const Rect& rect, ChangingPlanes& planes) {
  // ES 3.0 only promises to read integers as 32 bits.
  std::vector<std::array<uint32_t, 4>> wide(static_cast<size_t>(rect.width()) *
                                            static_cast<size_t>(rect.height()));
  states_[front_].framebuffer.bind();
  api_.ReadPixels(rect.left, rect.top, rect.width(), rect.height(), GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                  wide.data());
  planes.reshape({rect.width(), rect.height()});
  std::transform(wide.begin(), wide.end(), planes.row(0), [](const std::array<uint32_t, 4>& texel) {
    return packed_of(texel[0] | texel[1] << 16, texel[2] | texel[3] << 16);
  });
  if (planes.has_packed()) ground_->read(front_, rect, planes);
}

std::unique_ptr<AsyncReader> GpuSolver::make_async_reader() {
  return std::make_unique<GpuAsyncReader>(*this);
}

void GpuSolver::take_fixed(const Rect& rect, const FixedPlanes& planes) {
  if (!passes_) choose_model();
  if (rect.empty()) return;
  if (ground_) ground_->write_terrain(rect, terrain());
  const Rect parts = TallyQueue::parts_of(rect);
  std::vector<std::array<uint32_t, kMaxPrizes>> bits;
  for (int y = parts.top; y < parts.bottom; ++y) {
    for (int x = parts.left; x < parts.right; ++x) {
      const int column = x / TallyQueue::kParts.width;
      const int row = y / TallyQueue::kParts.height;
      uint16_t& prizes = tallies_.prizes_in(column, row);
      if (x % TallyQueue::kParts.width == 0)
        prizes = static_cast<uint16_t>(prizes_in_tile(planes.mask, column, row));
      bits.push_back(bits_of(planes.mask, prizes, x, y));
    }
  }
  mask_.upload({2 * parts.left, parts.top, 2 * parts.right, parts.bottom}, bits.data());
  unmeasured_.add(rect);
}

gl::RectBatch::Range GpuSolver::add_pass(const TileMask& tiles) {
  tiles.for_each_tight_rect(canvas_, [&](const Rect& rect) {
    rects_.add(rect, canvas_);
    stale_.add(rect);
  });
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

void GpuSolver::disturb(gl::RectBatch::Range range) {
  if (!ground_) return run_pass(passes_->disturb, range);
  bind_ground();
  state().bind(0);
  front_ = 1 - front_;
  ground_->bind_target(front_);
  passes_->disturb.use();
  rects_.draw(range);
  bind_ground();
}

void GpuSolver::step(const Rules& rules, const TickPlan& plan) {
  rects_.clear();
  // The states swap once a tick, so the first pass also copies what the last tick changed.
  TileMask disturbed = plan.slump;
  disturbed |= plan.contact;
  const gl::RectBatch::Range disturbing = add_pass(TileMask(stale_) |= disturbed);
  stale_ = disturbed;
  // What slid off the canvas is noted beside one state, and must be gone when that one's turn comes again.
  if (ground_) stale_ |= std::exchange(last_disturbed_, disturbed);

  // Each level goes across into the back state, and down into the front one again.
  std::array<std::pair<gl::RectBatch::Range, gl::RectBatch::Range>, kMaxLevels> hops{};
  for (int level = 0; level < rules.level_count; ++level) {
    const TileMask& tiles = level == 0 ? plan.settle : plan.flow[static_cast<size_t>(level)];
    if (tiles.empty()) continue;
    auto& [across, down] = hops[static_cast<size_t>(level)];
    across = add_pass(read_by_hop_down(tiles, longest_stride(level, rules.excavates), canvas_));
    down = add_pass(tiles);
  }

  unmeasured_ |= plan.changed;
  tallies_.add_rects(unmeasured_, rects_);
  const gl::RectBatch::Range measuring = rects_.end_pass();
  rects_.upload();
  gl::set_block(block_, block_of(rules, terrain(), plan, 0));

  disturb(disturbing);
  for (int level = rules.level_count - 1; level >= 0; --level) {
    const auto& [across, down] = hops[static_cast<size_t>(level)];
    if (down.count == 0) continue;
    gl::set_block(block_, block_of(rules, terrain(), plan, level));
    run_pass(across_, across);
    run_pass(passes_->down, down);
  }

  tallies_.pages().bind();
  mask_.bind(1);
  state().bind(0);
  passes_->measure.use();
  rects_.draw(measuring);
  tallies_.push(plan.tick, std::exchange(unmeasured_, {}));
}

}  // namespace sandsweep::sand
