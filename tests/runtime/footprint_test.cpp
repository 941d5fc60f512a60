// What the runtime takes from a game: memory, allocations and waits.
#include <execinfo.h>
#include <malloc.h>

#include "app/authoring/banner/new_banner.hpp"
#include "app/tuning/cost/budget.hpp"
#include "render/sand/gpu_solver.hpp"
#include "tests/runtime/game_heap.hpp"
#include "tests/runtime/gl_spy.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

// The linker's marks around this program's own code.
extern "C" char program_start __asm__("__executable_start");
extern "C" char etext;

namespace {

// Counts this thread's `new` and `delete` while it lives. The GL driver's own are left out.
struct HeapWatch {
  static inline thread_local HeapWatch* current = nullptr;

  HeapWatch() { current = this; }
  ~HeapWatch() { current = nullptr; }

  static void note(void* block, int sign) {
    if (current == nullptr) return;
    // The driver may reach `new` through this program's copy of a template, so one frame is not enough.
    std::array<void*, 10> frames{};
    const auto ours = [](const void* frame) { return frame >= &program_start && frame < &etext; };
    const int depth = backtrace(frames.data(), frames.size());
    // Under a sanitizer, the first frame is its own backtrace().
    if (depth > 0 && !std::all_of(frames.begin() + 1, frames.begin() + depth, ours)) return;
    current->allocations += sign > 0 ? 1 : 0;
    current->bytes += sign * static_cast<int64_t>(malloc_usable_size(block));
  }

  int64_t allocations = 0;
  int64_t bytes = 0;
};

}  // namespace

[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  void* block = std::malloc(std::max<size_t>(size, 1));
  HeapWatch::note(block, +1);
  return block;
}

[[gnu::noinline]] void* operator new(size_t size) {
  void* block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  HeapWatch::note(block, -1);
  std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, size_t /*size*/) noexcept { operator delete(block); }

TEST_CASE("playing sand never allocates or compiles a shader or waits for the GPU") {
  Preset preset = with_auto_clear(buried_coin());
  preset.prizes.push_back(scenes::coin(0.1));
  sand_of(preset.settings).look.colour_texture = preset.prizes[0].image;
  for (const int32_t backend : kWithGl) {
    CAPTURE(backend);
    const Handle player = Spy::create(preset, backend);
    const gl::Target screen(scenes::shared_gl(), {32, 32}, gl::kRgba8);
    screen.framebuffer.bind();
    sandsweep_status status{.size = sizeof status};
    sandsweep_signals signals{.size = sizeof signals};
    sandsweep_prize prize{.size = sizeof prize};
    sandsweep_field field{.size = sizeof field};
    sandsweep_event event{};
    int failures = 0;
    int events = 0;
    int cues = 0;
    // With GL, the field is made only for a game that asks for it.
    if (backend == SANDSWEEP_BACKEND_CPU) failures += sandsweep_get_field(player.get(), &field);
    Spy::waits = Spy::compiles = Spy::textures = 0;
    HeapWatch heap;
    for (int64_t tick = 0; tick < 600; ++tick) {
      failures += scrub(player, tick);
      if (tick == 50) failures += sandsweep_set_tool(player.get(), seconds_at(tick), SANDSWEEP_TOOL_FINGER);
      // Nor does repairing input.
      if (tick > 60 && tick < 100) {
        failures += sandsweep_touch(player.get(), seconds_at(tick) + 600, static_cast<int32_t>(tick),
                                    SANDSWEEP_TOUCH_DOWN, 0.1, 0.1, 1);
      }
      if (tick == 500) failures += sandsweep_skip(player.get(), seconds_at(tick));
      while (failures == 0 && status.tick <= tick) {
        failures += sandsweep_advance(player.get(), seconds_at(tick + 1));
        failures += sandsweep_get_status(player.get(), &status);
      }
      if (tick % 20 == 0) failures += sandsweep_draw(player.get(), nullptr);
      failures +=
          sandsweep_get_signals(player.get(), &signals) + sandsweep_get_prize(player.get(), 1, &prize);
      if (backend == SANDSWEEP_BACKEND_CPU) failures += sandsweep_get_field(player.get(), &field);
      events += sandsweep_poll_event(player.get(), &event) + sandsweep_poll_prize_event(player.get(), &event);
      for (sandsweep_cue cue{}; sandsweep_poll_cue(player.get(), &cue) != 0;) ++cues;
    }
    const int64_t made = heap.allocations;
    CHECK(made == 0);
    CHECK(failures == 0);
    CHECK(events == 9);
    CHECK(cues >= 8);
    CHECK(Spy::waits == 0);
    CHECK(Spy::compiles == 0);
    CHECK(Spy::textures == 3);  // The first draw learns the viewport's size, and bakes for it.
    const int64_t before_saving = heap.allocations;
    saved(player);
    CHECK(heap.allocations > before_saving);
  }
}

TEST_CASE("a pull's payoff compiles no shader, and no frame of it allocates") {
  Warnings warnings;
  Preset banner = as_banner(with_auto_clear(buried_coin()), warnings);
  BannerRules rules = *banner.banner;
  Rarity& rarity = rules.rarities.emplace_back("best");
  for (const std::string effect : {"flecks", "cracks", "leak", "glint", "burst", "blow", "rise", "rays"})
    rarity.settings.push_back({"payoff." + effect, {1}});
  banner.banner = std::make_shared<const BannerRules>(rules);
  const std::string picture = encode_png(*scenes::coin(1).image);
  const Handle player = Spy::create(banner, SANDSWEEP_BACKEND_CPU);
  const gl::Target screen(scenes::shared_gl(), {32, 32}, gl::kRgba8);
  Spy::compiles = 0;
  for (const int count : {1, int{SANDSWEEP_MOST_PRIZES}}) {
    CAPTURE(count);
    const std::vector won(static_cast<size_t>(count), sandsweep_won{picture.data(), picture.size(), "best"});
    REQUIRE(sandsweep_pull(player.get(), won.data(), count, 1) == SANDSWEEP_OK);
    screen.framebuffer.bind();
    int failures = sandsweep_draw(player.get(), nullptr);
    const HeapWatch heap;
    for (int64_t tick = 0; tick < 160; ++tick) {
      failures += tick == 40 ? sandsweep_skip(player.get(), seconds_at(tick)) : scrub(player, tick);
      failures += sandsweep_advance(player.get(), seconds_at(tick + 1));
      if (tick % 4 == 0) failures += sandsweep_draw(player.get(), nullptr);
    }
    const int64_t made = heap.allocations;
    CHECK(made == 0);
    CHECK(failures == 0);
    CHECK(status_of(player).tick >= 159);
  }
  CHECK(Spy::compiles == 0);
}

TEST_CASE("the simulation of a 512-texel preset keeps under 8 MiB on each side") {
  constexpr double kMiB = 1 << 20;
  const Preset preset{.thickness = scenes::bed({512, 512}, 1)};
  for (const int32_t backend : kWithGl) {
    scenes::shared_gl();
    HeapWatch heap;
    const Handle player = create(preset, backend);
    // Saving and restoring leave nothing behind but the bytes.
    queue(player, scenes::stroke({512, 512}, {0, 0}, {512, 512}, 400));
    advance_to(player, 3);
    const size_t saved_size = saved(player).size();
    REQUIRE(restore(player, saved(player)) == SANDSWEEP_OK);
    // This includes the renderer's.
    const double cpu = static_cast<double>(heap.bytes - static_cast<int64_t>(saved_size)) / kMiB;
    CAPTURE(backend);
    CHECK(cpu < (backend == SANDSWEEP_BACKEND_CPU ? 4 : 8));
    CHECK(cpu > 2);
  }

  const tuning::GlMeter meter({1, 1});
  const gl::Api api(tuning::NullGl::get_function, nullptr);
  sand::GpuSolver solver(api, preset.canvas());
  const auto reader = solver.make_async_reader();
  CHECK(meter.bytes() < size_t{8} << 20);
  CHECK(meter.bytes() > size_t{4} << 20);
}

TEST_CASE("the memory that cost reports for the CPU is what a game's heap gives") {
  for (const char* name : {"relic", "pool"}) {
    const Preset preset = scenes::library_preset(name);
    const std::string bytes = write_preset(preset);
    const Gesture take = scenes::stroke({64, 64}, {20, 20}, {40, 40}, 2);
    const tuning::Budget told = tuning::budget_of(preset, take);

    const tuning::NullGl gl(told.picture);
    const sandsweep_config config{.size = sizeof config, .get_gl_function = tuning::NullGl::get_function};
    const HeapWatch heap;
    sandsweep_player* made = nullptr;
    REQUIRE(sandsweep_create(bytes.data(), bytes.size(), &config, &made, nullptr, 0) == SANDSWEEP_OK);
    const Handle player(made, sandsweep_destroy);
    queue(player, take);
    for (const tuning::PlayedFrame& frame : told.played) {
      advance_to(player, frame.tick);
      REQUIRE(sandsweep_draw(made, nullptr) == SANDSWEEP_OK);
    }
    const int64_t held = heap.bytes;
    CAPTURE(name);
    CHECK(told.memory.cpu + told.memory.pictures == Approx(held).margin(512 << 10));
  }
}

TEST_CASE("the field costs nothing until a game with GL asks for it, unless that game is of level 1") {
  const std::string bytes = write_preset(buried_coin());
  scenes::shared_gl();
  const auto bytes_to_ask = [&](uint32_t config_size) {
    const sandsweep_config config{.size = config_size,
                                  .backend = SANDSWEEP_BACKEND_CPU,
                                  .get_gl_function = HeadlessContext::get_function};
    sandsweep_player* made = nullptr;
    REQUIRE(sandsweep_create(bytes.data(), bytes.size(), &config, &made, nullptr, 0) == SANDSWEEP_OK);
    const Handle player(made, sandsweep_destroy);
    sandsweep_field field{.size = sizeof field};
    const HeapWatch heap;
    return sandsweep_get_field(made, &field) == SANDSWEEP_OK ? heap.bytes : -1;
  };
  CHECK(bytes_to_ask(sizeof(sandsweep_config)) >= static_cast<int64_t>(2 * kCanvas.area()));
  CHECK(bytes_to_ask(offsetof(sandsweep_config, group)) == 0);
}

TEST_CASE("a player with the game's allocator holds next to nothing from operator new") {
  for (const auto& [preset, backend] : {std::pair{buried_coin(), SANDSWEEP_BACKEND_CPU},
                                        {buried_coin(), SANDSWEEP_BACKEND_GPU},
                                        {small_tank(), SANDSWEEP_BACKEND_CPU},
                                        {silted_tank(), SANDSWEEP_BACKEND_CPU}}) {
    CAPTURE(format_of(preset.settings).kind(), backend);
    scenes::shared_gl();
    GameHeap game;
    const HeapWatch heap;
    Handle player =
        create(preset, game.in({.backend = backend, .get_gl_function = HeadlessContext::get_function}));
    for (int64_t tick = 0; tick < 20; ++tick) scrub(player, tick);
    advance_to(player, 20);
    picture_of(player);
    REQUIRE(restore(player, saved(player)) == SANDSWEEP_OK);
    sandsweep_mesh mesh{.size = sizeof mesh};
    if (is_water(preset.settings)) REQUIRE(sandsweep_get_mesh(player.get(), &mesh) == SANDSWEEP_OK);
    const int64_t before = heap.bytes;
    const size_t from_game = game.bytes;
    player.reset();
    const int64_t from_new = before - heap.bytes;
    CHECK(from_new < 4096);
    CHECK(from_game > 100'000);
    CHECK(game.bytes == 0);
  }
}

TEST_CASE("the GPU reports on the CPU's ticks and auto-clears without ever waiting") {
  Preset preset = buried_coin();
  preset.settings.reveal.auto_clear = true;
  const gl::Api api = Spy::api();
  Player cpu(preset);
  Player gpu(preset, Backend::kGpu, &api);
  for (Player* player : {&cpu, &gpu}) {
    player->queue(scenes::stroke(kCanvas, {10, 64}, {118, 64}, 3));
    player->queue(scenes::stroke(kCanvas, {118, 64}, {10, 64}, 3, 40));
  }
  Spy::waits = Spy::largest_read = 0;
  for (int64_t tick = 1; tick <= 600; ++tick) {
    cpu.advance(tick, 8);
    while (gpu.tick() < tick) gpu.advance(tick, 8);
    REQUIRE(gpu.at_rest() == cpu.at_rest());
  }
  while (gpu.bed().ledger() != cpu.bed().ledger()) gpu.advance(600, 8);
  CHECK(Spy::waits == 0);
  CHECK(Spy::largest_read < 128 * 128 / 16);
  REQUIRE(cpu.reveal().events().size() == 3);
  CHECK(std::equal(gpu.reveal().events().begin(), gpu.reveal().events().end(), cpu.reveal().events().begin(),
                   cpu.reveal().events().end()));
  CHECK(cpu.bed().ledger().lost + cpu.bed().ledger().spilled == cpu.bed().ledger().initial);

  Spy::draws = 0;
  gpu.advance(700, 8);
  CHECK(Spy::draws == 0);
  CHECK(gpu.hash() == cpu.hash());
}
