#include "tests/bench/phone/host/measures.hpp"

#include <malloc.h>

#include <ctime>
#include <list>

#include "app/tuning/cost/budget.hpp"
#include "app/tuning/medium_tuning.hpp"
#include "presets/format/gesture.hpp"

namespace sandsweep::bench {
namespace {

using nlohmann::json;
using tuning::FrameCost;

constexpr size_t kCountedFrames = kTicksPerSecond / 2;

size_t heap_in_use() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// The frames in which the simulation does most.
std::span<const tuning::PlayedFrame> hardest_of(std::span<const tuning::PlayedFrame> played) {
  const size_t count = std::min(kCountedFrames, played.size());
  const auto work_from = [&](size_t first) {
    double sum = 0;
    for (const tuning::PlayedFrame& frame : played.subspan(first, count))
      sum += frame.effort.simulation.amount;
    return sum;
  };
  size_t best = 0;
  for (size_t first = 1; first + count <= played.size(); ++first) {
    if (work_from(first) > work_from(best)) best = first;
  }
  return played.subspan(best, count);
}

json mean_effort(std::span<const tuning::PlayedFrame> frames, tuning::Effort tuning::FrameEffort::*part) {
  double sum = 0;
  for (const tuning::PlayedFrame& frame : frames) sum += (frame.effort.*part).amount;
  return {{"kind", (frames.front().effort.*part).kind}, {"amount", sum / static_cast<double>(frames.size())}};
}

json figures_json(const tuning::Figures& figures) {
  return {{"gpu_ms", figures.gpu_ms}, {"cpu_ms", figures.cpu_ms}, {"memory_bytes", figures.memory_bytes}};
}

// The meter keeps copies of buffers, so the heap is weighed in a run without it.
size_t most_heap_in_play(const GameSetup& setup, const std::string& gesture, int64_t ticks) {
  const tuning::NullGl gl(setup.picture);
  const size_t before = heap_in_use();
  Game game(setup);
  game.queue(gesture);
  size_t most = 0;
  for (int64_t tick = 0; tick < ticks; ++tick) {
    game.tick();
    game.draw();
    most = std::max(most, heap_in_use() - before);
  }
  return most;
}

// On the CPU, since the null GL reads back no sand.
std::string dig_at(GameSetup setup, const std::string& gesture, int64_t ticks) {
  const tuning::NullGl gl(setup.picture);
  setup.backend = SANDSWEEP_BACKEND_CPU;
  Game game(setup);
  game.queue(gesture);
  for (int64_t tick = 0; tick < ticks; ++tick) game.tick();
  return std::string(game.save());
}

json at_rest(Game& game, tuning::GlMeter& meter, tuning::FramePricer& pricer) {
  for (int tick = 0; tick < 3 * kTicksPerSecond; ++tick) game.tick();
  game.draw();
  meter.end_frame();
  game.tick();
  if (game.needs_draw()) game.draw();
  const FrameCost frame = pricer.price(meter.end_frame());
  return {{"gl_calls", frame.gl_calls}, {"gpu_ms", frame.gpu_ms()}};
}

double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

}  // namespace

json texts_of(std::span<const tuning::ProgramText> programs) {
  json list = json::array();
  for (const auto& [vertex, fragment] : programs)
    list.push_back({{"vertex", vertex}, {"fragment", fragment}});
  return list;
}

json measure_play(const GameSetup& setup, const tuning::ShaderCounts& counts, const Path& state) {
  Warnings warnings;
  const Preset preset = read_preset(setup.preset, warnings);
  tuning::PhoneSetup phone{.quality = setup.quality};
  if (setup.backend == SANDSWEEP_BACKEND_GPU) phone.backend = Backend::kGpu;
  const tuning::Budget model = tuning::budget_of(preset, {}, phone);
  const std::span hardest = hardest_of(model.played);
  const Gesture take = tuning::tuning_of(preset.settings).cost().reference_take(preset);
  const std::string gesture = write_gesture(take);
  const int64_t ticks = tick_at(take.back().micros) + 1;
  const size_t heap = most_heap_in_play(setup, gesture, ticks);
  write_file(state, dig_at(setup, gesture, hardest.front().tick - 1));

  tuning::GlMeter meter(setup.picture);
  tuning::FramePricer pricer(meter, counts);
  Game game(setup);
  game.queue(gesture);
  game.draw();
  std::vector<FrameCost> frames;
  tuning::GlTally most;
  size_t gpu_bytes = 0;
  std::map<std::string, double> cycles;
  for (int64_t tick = 1; tick <= ticks; ++tick) {
    meter.end_frame();
    game.tick();
    game.draw();
    const tuning::GlTally tally = meter.end_frame();
    frames.push_back(pricer.price(tally));
    gpu_bytes = std::max(gpu_bytes, meter.bytes());
    // The first frames with any water still make its targets.
    if (tick < hardest.front().tick || tick > hardest.back().tick) continue;
    most.calls = std::max(most.calls, tally.calls);
    most.queries = std::max(most.queries, tally.queries);
    for (const auto& [index, load] : tally.programs) {
      double& own = cycles[pricer.programs()[index].name];
      own = std::max(own, pricer.programs()[index].pixel);
    }
  }
  const std::span counted =
      std::span(frames).subspan(static_cast<size_t>(hardest.front().tick - 1), hardest.size());
  return {{"picture", {setup.picture.width, setup.picture.height}},
          {"gpu_ms", mean_of(busiest_of(frames, &FrameCost::gpu_ms)).gpu_ms()},
          {"driver_ms", tuning::mean_of(counted).driver_ms},
          {"memory_bytes", heap + gpu_bytes},
          {"gl_calls", most.calls},
          {"gl_queries", most.queries},
          {"cycles", cycles},
          {"at_rest", at_rest(game, meter, pricer)},
          {"programs", texts_of(meter.programs())},
          {"counted_frames", hardest.size()},
          {"effort",
           {{"advance", mean_effort(hardest, &tuning::FrameEffort::simulation)},
            {"draw", mean_effort(hardest, &tuning::FrameEffort::drawing)}}},
          {"model", figures_json(model.cost)},
          {"targets", figures_json(model.targets)}};
}

json measure_ten_piles(GameSetup setup) {
  // Two across and five down.
  const Size cell{tuning::kReferenceScreen.width / 2, tuning::kReferenceScreen.height / 5};
  setup.picture = tuning::PhoneSetup{cell}.picture(setup.picture);
  const auto with_ten = [&](const auto& weigh) {
    if (setup.runtime.has_level_2()) setup.runtime.create_group(nullptr, &setup.group);
    std::list<Game> games;
    while (games.size() < 10) games.emplace_back(setup).draw();
    weigh();
    games.clear();
    if (setup.runtime.has_level_2()) setup.runtime.destroy_group(setup.group);
  };
  size_t heap = 0;
  {
    const tuning::NullGl gl(setup.picture);
    const size_t before = heap_in_use();
    with_ten([&] { heap = heap_in_use() - before; });
  }
  json found;
  const tuning::GlMeter meter(setup.picture);
  with_ten([&] { found = {{"programs", meter.programs().size()}, {"memory_bytes", heap + meter.bytes()}}; });
  return found;
}

json measure_creation(const GameSetup& setup) {
  constexpr int kRuns = 7;
  const tuning::NullGl gl(setup.picture);
  const bool in_steps = setup.runtime.has_level_2();
  std::vector<double> steps;  // The quickest that each has been.
  for (int run = 0; run < kRuns; ++run) {
    size_t index = 0;
    double since = thread_ms();
    const auto note_step = [&] {
      if (index == steps.size()) steps.push_back(INFINITY);
      steps[index] = std::min(steps[index], thread_ms() - since);
      ++index;
      since = thread_ms();
    };
    Game game(setup, in_steps ? Game::Start::kInSteps : Game::Start::kAtOnce);
    note_step();
    for (bool more = in_steps; more; note_step()) more = game.prepare();
  }
  return {{"steps", steps.size()}, {"longest_ms", std::ranges::max(steps)}};
}

json measure_saved_dig(const GameSetup& setup, std::string_view gesture) {
  const tuning::NullGl gl(setup.picture);
  Game game(setup);
  game.queue(gesture);
  game.finish();
  const size_t usual = game.save().size();
  game.forget_input();
  return {{"usual", usual}, {"as_sand", game.save().size()}};
}

}  // namespace sandsweep::bench
