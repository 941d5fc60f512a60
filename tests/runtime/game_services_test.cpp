// The allocator and the task runner that a game may lend, and the solver that AUTO picks for its GPU.
#include <thread>

#include "app/runtime/backend_choice.hpp"
#include "tests/runtime/c_handle.hpp"
#include "tests/runtime/game_heap.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

// Enough particles to be worth sharing out.
Preset wide_tank() {
  Preset preset = small_tank();
  water::Physics& physics = water_of(preset.settings).physics;
  physics.tank = {0.6, 0.3, 0.4};
  physics.volumes = {{.at = {0.2, 0.1, 0.2}, .size = {0.4, 0.2, 0.4}}};
  return preset;
}

// The first failure of a short life.
sandsweep_result live(const std::string& bytes, const sandsweep_config& config) {
  sandsweep_player* made = nullptr;
  sandsweep_result result = sandsweep_create(bytes.data(), bytes.size(), &config, &made, nullptr, 0);
  const Handle player(made, sandsweep_destroy);
  const void* dig = nullptr;
  size_t size = 0;
  if (result == SANDSWEEP_OK) result = scrub(player, 0);
  if (result == SANDSWEEP_OK) result = sandsweep_advance(made, seconds_at(2));
  if (result == SANDSWEEP_OK) result = sandsweep_save(made, &dig, &size);
  if (result == SANDSWEEP_OK) result = sandsweep_restore(made, dig, size);
  if (result == SANDSWEEP_OK && config.get_gl_function != nullptr) result = sandsweep_draw(made, nullptr);
  return result;
}

}  // namespace

TEST_CASE("wherever the game's allocator runs out, the call says so and nothing leaks") {
  const gl::Target screen(scenes::shared_gl(), {16, 16}, gl::kRgba8);
  screen.framebuffer.bind();
  for (const Preset& preset : {buried_coin(), small_tank(), silted_tank()}) {
    const std::string bytes = write_preset(preset);
    for (const bool draws : {false, true}) {
      CAPTURE(format_of(preset.settings).kind(), draws);
      GameHeap heap;
      // The group keeps the programs, which are slow to compile so often.
      Group group = create_group(heap.in());
      const sandsweep_config config =
          heap.in({.get_gl_function = draws ? HeadlessContext::get_function : nullptr,
                   .threads = 2,
                   .group = group.get()});
      int64_t allowed = 0;
      for (;; allowed += draws ? 3 : 1) {
        heap.blocks_left = allowed;
        const sandsweep_result result = live(bytes, config);
        if (result == SANDSWEEP_OK) break;
        CAPTURE(allowed);
        REQUIRE(result == SANDSWEEP_OUT_OF_MEMORY);
      }
      CHECK(allowed > 20);
      group.reset();
      CHECK(heap.bytes == 0);
    }
  }
}

TEST_CASE("after the game's allocator has run out, a restart or a restore gives a working player") {
  for (const Preset& preset : {buried_coin(), scenes::library_preset("pour")}) {
    const auto play = [](const Handle& player) {
      sandsweep_result result = SANDSWEEP_OK;
      for (int64_t tick = 0; tick < 20 && result == SANDSWEEP_OK; ++tick) {
        result = scrub(player, tick);
        if (result == SANDSWEEP_OK) result = sandsweep_advance(player.get(), seconds_at(tick + 1));
      }
      return result;
    };
    const Handle steady = create(preset);
    const std::string start = saved(steady);
    REQUIRE(play(steady) == SANDSWEEP_OK);
    for (int64_t allowed = 0;; ++allowed) {
      CAPTURE(format_of(preset.settings).kind(), allowed);
      GameHeap heap;
      const Handle player = create(preset, heap.in());
      heap.blocks_left = allowed;
      if (restore(player, start) == SANDSWEEP_OK && play(player) == SANDSWEEP_OK) break;
      heap.blocks_left = INT64_MAX;
      sandsweep_advance(player.get(), 1);
      REQUIRE((allowed % 2 == 0 ? sandsweep_restart(player.get()) : restore(player, start)) == SANDSWEEP_OK);
      REQUIRE(play(player) == SANDSWEEP_OK);
      REQUIRE(hash_of(player) == hash_of(steady));
    }
  }
}

TEST_CASE("water gives the same hash on the game's task runner, in whatever order it runs") {
  const Handle alone = create(wide_tank());
  advance_to(alone, 2);

  // One runs the items at once and last first. The other gives each half a thread.
  static int most_items = 0;
  const auto backwards = [](void* /*user*/, sandsweep_task task, int32_t count, void* context) -> void* {
    most_items = std::max(most_items, count);
    for (int32_t item = count; item-- > 0;) task(item, item + 1, context);
    return nullptr;
  };
  const auto halves = [](void* /*user*/, sandsweep_task task, int32_t count, void* context) -> void* {
    most_items = std::max(most_items, count);
    auto other = std::make_unique<std::thread>(task, 0, count / 2, context);
    task(count / 2, count, context);
    return other.release();
  };
  const auto join = [](void* /*user*/, void* enqueued) {
    std::unique_ptr<std::thread>(static_cast<std::thread*>(enqueued))->join();
  };
  for (const auto enqueue : {+backwards, +halves}) {
    most_items = 0;
    GameHeap heap;
    const Handle player =
        create(wide_tank(), heap.in({.threads = 3, .enqueue_task = enqueue, .finish_task = join}));
    advance_to(player, 2);
    CHECK(hash_of(player) == hash_of(alone));
    CHECK(most_items == 3);
  }
}

TEST_CASE("half of a pair of functions is refused") {
  const std::string bytes = write_preset(buried_coin());
  GameHeap heap;
  sandsweep_config config = heap.in();
  config.release = nullptr;
  CHECK(live(bytes, config) == SANDSWEEP_BAD_ARGUMENT);
  CHECK(live(bytes, heap.in({.finish_task = [](void* /*user*/, void* /*enqueued*/) {}})) ==
        SANDSWEEP_BAD_ARGUMENT);
}

TEST_CASE("AUTO takes the GPU solver only on a graphics card") {
  for (const char* card :
       {"NVIDIA H200/PCIe/SSE2", "NVIDIA GeForce RTX 3060/PCIe/SSE2", "AMD Radeon RX 6700 XT (navi22)"})
    CHECK(gpu_solver_is_cheaper(card, "OpenGL ES 3.2"));
  for (const char* other :
       {"Mali-G52 MC2", "Adreno (TM) 618", "PowerVR Rogue GE8320", "Apple A15 GPU", "NVIDIA Tegra X1",
        "ANGLE (ARM, Vulkan 1.1 (Mali-G57), Mali)", "ANGLE (NVIDIA, GeForce RTX 3060 Direct3D11)",
        "llvmpipe (LLVM 15.0.6, 256 bits)", "Mesa Intel(R) UHD Graphics 620", "WebKit WebGL", ""}) {
    CAPTURE(other);
    CHECK_FALSE(gpu_solver_is_cheaper(other, "OpenGL ES 3.2"));
  }
  CHECK_FALSE(gpu_solver_is_cheaper("NVIDIA GeForce GTX 980, or similar", "OpenGL ES 3.0 (WebGL 2.0)"));
}
