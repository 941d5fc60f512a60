#include "app/tuning/cost/budget.hpp"

#include <set>

#include "app/tuning/medium_tuning.hpp"
#include "render/gl/api.hpp"
#include "sim/core/heap.hpp"

namespace sandsweep::tuning {
namespace {

// Of the phone's time. A desktop plays that much in under a second.
constexpr double kMostPlayedMs = 3000;
constexpr double kMostMsATick = kMostPlayedMs / 10;
constexpr int64_t kLongestRest = kTicksPerSecond / 2;

size_t picture_bytes(const Preset& preset) {
  std::set<const void*> seen;
  size_t bytes = 0;
  const auto add = [&](const auto& picture) {
    if (picture && seen.insert(picture.get()).second) bytes += picture->values().size_bytes();
  };
  for (const Prize& prize : preset.prizes) {
    add(prize.image);
    add(prize.mask);
    add(prize.height);
    add(prize.finishes);
  }
  for (const TextureSetting& texture : format_of(preset.settings).textures())
    add(texture.of(preset.settings));
  return bytes;
}

// A banner's player keeps the painted strata and floor, to make its next pull of.
size_t banner_bytes(const Preset& preset) {
  return preset.pull ? preset.thickness.values().size_bytes() * (strata_in(preset.settings) + 1) : 0;
}

// Not a member, since a block may outlive its meter.
thread_local int64_t heap_bytes_in_use = 0;

// Counts what players take from a game's allocator on this thread, while it lives.
class HeapMeter {
 public:
  [[nodiscard]] size_t bytes() const {
    return static_cast<size_t>(std::max<int64_t>(heap_bytes_in_use - at_first_, 0));
  }

 private:
  static void* allocate(void* /*user*/, size_t size) {
    heap_bytes_in_use += static_cast<int64_t>(size);
    return operator new(size, std::nothrow);
  }
  static void release(void* /*user*/, void* block, size_t size) {
    heap_bytes_in_use -= static_cast<int64_t>(size);
    operator delete(block);
  }

  int64_t at_first_ = heap_bytes_in_use;
  UsingHeap using_heap_{{allocate, release}};
};

// A player in a game that waives having its GL state restored. It writes each frame's cost into a budget.
class MeteredPlay {
 public:
  MeteredPlay(const Preset& preset, const PhoneSetup& phone, Budget& budget)
      : budget_(budget),
        medium_(tuning_of(preset.settings).cost()),
        options_{.quality = phone.quality, .render_scale = phone.render_scale},
        meter_(budget.picture),
        pricer_(meter_, ShaderCounts::shipped(), medium_.loop_cycles(preset.settings)),
        api_(NullGl::get_function, nullptr),
        player_(preset, phone.backend.value_or(best_backend(&api_)), &api_, 1, {.restores = false}) {
    player_.guard_against_context_loss();
    draw_on_screen();
    meter_.end_frame();
    budget_.backend = player_.backend();
  }

  // With `to_the_end`, it does not give up while touches are left.
  void play(const Gesture& take, bool to_the_end, const JobControl& control) {
    player_.queue(take);
    double spent_ms = 0;
    while (player_.has_queued_touches()) {
      control.check();
      if (spent_ms > kMostPlayedMs && !to_the_end) return give_up();
      skip_long_rest();
      spent_ms += step();
    }
    for (int64_t left = kTicksPerSecond; left > 0 && !player_.at_rest() && to_the_end; --left) {
      control.check();
      step();
    }
  }

  // Costs the picture as it stands, with the most that the simulation could ask for.
  void give_up() {
    budget_.cut_short = true;
    if (budget_.frames.empty()) {
      // Otherwise the last picture would only be copied.
      player_.set_settings(player_.settings());
      draw(0);
    }
    const FrameEffort greatest = medium_.greatest_effort(player_.settings());
    least_simulation_ms_ = effort_ms(greatest.simulation);
    least_drawing_ms_ = effort_ms(greatest.drawing);
  }

  void sum_up() {
    const std::span judged = std::span(budget_.frames).first(std::max<size_t>(frames_before_ending_, 1));
    budget_.gpu_frame = mean_of(busiest_of(judged, &FrameCost::gpu_ms));
    FrameCost& cpu = budget_.cpu_frame = mean_of(busiest_of(judged, &FrameCost::cpu_ms));
    cpu.simulation_ms = std::max(cpu.simulation_ms, least_simulation_ms_);
    cpu.drawing_ms = std::max(cpu.drawing_ms, least_drawing_ms_);
    budget_.uncounted_programs = static_cast<int>(std::ranges::count_if(
        pricer_.programs(), [](const ProgramCycles& cycles) { return cycles.name.empty(); }));
  }

 private:
  void draw_on_screen() { player_.draw(options_, {.viewport = Rect::of(budget_.picture)}); }

  void skip_long_rest() {
    const int64_t next = player_.pending().next_tick().value_or(0);
    if (!player_.at_rest() || rested_ < kLongestRest || next <= player_.tick()) return;
    player_.run_to(next);
    meter_.end_frame();
  }

  // Returns the CPU's time.
  double step() {
    const int64_t before = medium_.work_done(player_);
    player_.advance(player_.tick() + 1, 1);
    rested_ = player_.at_rest() ? rested_ + 1 : 0;
    draw(medium_.work_done(player_) - before);
    return budget_.frames.back().cpu_ms();
  }

  void draw(int64_t work) {
    draw_on_screen();
    const GlTally tally = meter_.end_frame();
    const FrameEffort effort = medium_.effort(player_, work, tally);
    budget_.frames.push_back(pricer_.price(tally, effort));
    budget_.played.push_back({player_.tick(), effort});
    budget_.memory.gpu = std::max(budget_.memory.gpu, meter_.bytes());
    budget_.memory.cpu = std::max(budget_.memory.cpu, heap_.bytes());
    if (player_.reveal().ending() == Ending::kNone) frames_before_ending_ = budget_.frames.size();
  }

  Budget& budget_;
  const MediumCost& medium_;
  DrawOptions options_;
  HeapMeter heap_;
  GlMeter meter_;
  FramePricer pricer_;
  gl::Api api_;
  Player player_;
  int64_t rested_ = 0;
  size_t frames_before_ending_ = 0;
  double least_simulation_ms_ = 0;
  double least_drawing_ms_ = 0;
};

}  // namespace

Budget budget_of(const Preset& preset, const Gesture& take, const PhoneSetup& phone,
                 const JobControl& control) {
  const MediumCost& medium = tuning_of(preset.settings).cost();
  Budget budget;
  budget.picture = phone.picture(picture_size(preset));
  budget.targets = medium.targets();
  MeteredPlay play(preset, phone, budget);
  if (effort_ms(medium.greatest_effort(preset.settings).simulation) > kMostMsATick) {
    play.give_up();
  } else {
    play.play(take.empty() ? medium.reference_take(preset) : take, !take.empty(), control);
  }
  play.sum_up();

  MemoryParts& memory = budget.memory;
  if (budget.cut_short) memory.cpu = std::max(memory.cpu, medium.greatest_bytes(preset.settings));
  memory.pictures = picture_bytes(preset) + banner_bytes(preset);
  budget.cost = {budget.gpu_frame.gpu_ms(), budget.cpu_frame.cpu_ms(),
                 memory.cpu + memory.pictures + memory.gpu};
  return budget;
}

}  // namespace sandsweep::tuning
