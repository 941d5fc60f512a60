// The player's rules: time, touches, the reveal and the tools.
#include "presets/format/gesture.hpp"
#include "sim/core/resample.hpp"
#include "sim/reveal/mask.hpp"
#include "tests/runtime/c_handle.hpp"
#include "tests/scenes/random_scene.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

using Events = std::vector<Event>;

Events listed(std::span<const Event> events) { return {events.begin(), events.end()}; }

// A large coin on the left and a tiny one on the right, under a thin bed.
Preset two_coins() {
  Preset preset{.prizes = {scenes::coin(0.3), scenes::coin(0.05)}, .thickness = scenes::bed(kCanvas, 0.2)};
  preset.prizes[0].x = 0.25;
  preset.prizes[1].x = 0.85;
  sand_of(preset.settings).physics.brush_radius = 0.22;
  sand_of(preset.settings).physics.loss = 0;
  return preset;
}

}  // namespace

TEST_CASE("the state at a tick is the same at any host frame rate") {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    const scenes::Scene scene = scenes::with_extras(scenes::random_scene(seed, 100), seed);
    constexpr int64_t kTick = 45;
    Player reference(scene.preset);
    reference.queue(scene.gesture);
    reference.run_to(kTick);
    for (const double hertz : {30.0, 60.0, 120.0, 144.0, 23.7}) {
      CAPTURE(seed, hertz);
      Player player(scene.preset);
      auto next = scene.gesture.begin();
      for (int frame = 1; player.tick() < kTick; ++frame) {
        const int64_t now = to_micros(frame / hertz);
        for (; next != scene.gesture.end() && next->micros <= now; ++next) player.touch(*next);
        player.advance(std::min(tick_at(now), kTick), 8);
      }
      CHECK(player.hash() == reference.hash());
    }
  }
}

TEST_CASE("a recording replays exactly even if its touches came late") {
  for (uint32_t seed = 20; seed < 50; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = scenes::with_extras(scenes::random_scene(seed, 100), seed);
    Gesture recording;
    Player live(scene.preset);
    live.record_into(&recording);
    for (size_t i = 0; i < scene.gesture.size(); ++i) {
      live.run_to(tick_at(scene.gesture[i].micros) + (i % 5 == 0 ? 2 : 0));
      live.touch(scene.gesture[i]);
    }
    live.run_to_rest();

    Warnings warnings;
    const Gesture loaded = read_gesture(JsonNode::parse(write_gesture(recording)), warnings);
    CHECK(loaded == recording);
    Player replay(scene.preset);
    replay.queue(resample(loaded));
    replay.run_to_rest();
    CHECK(replay.hash() == live.hash());
    CHECK(replay.tick() == live.tick());
  }
}

TEST_CASE("resampling gives one sample a tick and closes open strokes") {
  const Gesture even =
      resample({make_touch(0, 3, Phase::kDown, 0, 0), make_touch(0.1, 3, Phase::kMove, 0.6, 0)});
  REQUIRE(even.size() == 8);
  for (int tick = 0; tick <= 6; ++tick) {
    CHECK(even[static_cast<size_t>(tick)].micros == tick_start(tick));
    CHECK(even[static_cast<size_t>(tick)].at.x == Approx(tick * 0.1 * kCanvasSpan).margin(1));
  }
  CHECK(even.back().phase == Phase::kUp);
}

TEST_CASE("two samples far apart leave no gap") {
  Player player({.thickness = scenes::bed({512, 512}, 0.3)});
  player.queue(Gesture{make_touch(0, 0, Phase::kDown, 0.1, 0.5), make_touch(0.016, 0, Phase::kUp, 0.9, 0.5)});
  player.run_to_rest();
  const Grid<uint16_t> sand = player.thickness();
  for (int x = 100; x < 400; ++x) REQUIRE(sand.at(x, 256) < 0.25 * sand::kUnitThickness);
}

TEST_CASE("sand between two fingers or two taps is untouched") {
  const Size canvas{512, 512};
  Player player({.thickness = scenes::bed(canvas, 0.5)});
  const Grid<uint16_t> before = player.thickness();
  player.queue(scenes::stroke(canvas, {106, 100}, {106, 200}, 4, 0, 0));
  player.queue(scenes::stroke(canvas, {406, 100}, {406, 200}, 4, 0, 1));
  // One finger lands again without having lifted, and another lifts and lands within a tick.
  player.queue(Gesture{make_touch(1, 0, Phase::kDown, 0.1, 0.9), make_touch(1.1, 0, Phase::kDown, 0.9, 0.9),
                       make_touch(1.2, 0, Phase::kUp, 0.9, 0.9), make_touch(1.2, 0, Phase::kDown, 0.1, 0.9),
                       make_touch(1.3, 0, Phase::kCancel, 0.9, 0.1)});
  player.run_to_rest();
  const Grid<uint16_t> after = player.thickness();
  CHECK(after.at(106, 150) < before.at(106, 150) / 2);
  CHECK(after.at(406, 150) < before.at(406, 150) / 2);
  for (int y = 0; y < 512; ++y) REQUIRE(after.at(256, y) == before.at(256, y));
}

TEST_CASE("progress counts only the prize and each event fires once") {
  Player player(buried_coin());
  CHECK(player.reveal().progress() == 0);
  scenes::swipe(player, {10, 5}, {118, 5}, 3);
  CHECK(player.reveal().progress() == 0);
  for (int pass = 0; pass < 2; ++pass) scenes::swipe(player, {10, 64}, {118, 64}, 3);
  REQUIRE(player.reveal().events().size() == 3);
  const Event complete = player.reveal().events().back();
  CHECK(complete.kind == EventKind::kComplete);

  Settings keeping = buried_coin().settings;
  sand_of(keeping).physics.loss = 1;
  player.set_settings(keeping);
  for (int pass = 0; pass < 2; ++pass) scenes::swipe(player, {10, 64}, {118, 64}, 3);
  const std::vector<Event> events(player.reveal().events().begin(), player.reveal().events().end());
  scenes::swipe(player, {64, 0}, {64, 36}, 2);
  CHECK(player.reveal().progress() < 0.95);
  scenes::swipe(player, {10, 64}, {118, 64}, 3);
  player.touch(make_skip(0));
  player.run_to_rest();
  CHECK(scenes::mass_of(player.thickness()) == 0);
  CHECK(player.reveal().prize_events().size() == 3);
  CHECK(events.size() == 3);
  CHECK(std::equal(events.begin(), events.end(), player.reveal().events().begin(),
                   player.reveal().events().end()));
}

TEST_CASE("a pile on a fifth of the canvas is measured over itself") {
  Player player({.settings = buried_coin().settings, .thickness = scenes::disc(kCanvas, {64, 64}, 32, 0.1)});
  scenes::swipe(player, {0, 2}, {128, 2}, 3);
  CHECK(player.reveal().progress() == 0);
  for (const double y : {64, 42, 86}) scenes::swipe(player, {0, y}, {140, y}, 3);
  CHECK(player.reveal().ending() == Ending::kDug);
  CHECK(player.reveal().prize_events().empty());
}

TEST_CASE("each prize has its own progress and the whole waits for the smallest") {
  Player player(two_coins());
  for (int pass = 0; pass < 2; ++pass) scenes::swipe(player, {32, 0}, {32, 128}, 3);
  CHECK(player.reveal().progress(0) == 1);
  CHECK(player.reveal().progress(1) == 0);
  CHECK(player.reveal().progress() > 0.95);
  CHECK(player.reveal().events().size() == 2);
  CHECK(player.reveal().prize_events().size() == 3);

  scenes::swipe(player, {108, 0}, {108, 128}, 3);
  const Events each = listed(player.reveal().prize_events());
  REQUIRE(each.size() == 6);
  for (size_t i = 0; i < each.size(); ++i) {
    CHECK(each[i].prize == static_cast<int>(i / 3));
    CHECK(each[i].kind == static_cast<EventKind>(i % 3));
  }
  REQUIRE(player.reveal().events().size() == 3);
  CHECK(player.reveal().events().back() == Event{each.back().tick, EventKind::kComplete, -1});
}

TEST_CASE("a painted mask replaces the prize's outline and survives the file") {
  Preset preset{.prizes = {scenes::coin(1)}, .thickness = scenes::bed(kCanvas, 0.2)};
  preset.prizes[0].mask = std::make_shared<const PaintedMask>(
      scenes::disc(kCanvas, {12, 12}, 5, 1).map([](uint16_t level) { return static_cast<uint8_t>(level); }));
  Warnings warnings;
  const Preset loaded = read_preset(write_preset(preset), warnings);
  CHECK(warnings.empty());
  REQUIRE(loaded.prizes[0].mask);
  CHECK((*loaded.prizes[0].mask == *preset.prizes[0].mask));

  Player player(loaded);
  scenes::swipe(player, {0, 64}, {128, 64}, 3);
  CHECK(player.reveal().progress() == 0);
  scenes::swipe(player, {-20, 12}, {60, 12}, 3);
  CHECK(player.reveal().ending() == Ending::kDug);
}

TEST_CASE("auto-clear is a gust that crosses the canvas with sand in flight") {
  Player player({.prizes = {scenes::coin(0.5)}, .thickness = scenes::bed({256, 256}, 0.5)});
  player.touch(make_skip(1));
  player.run_to(60 + kGustTicks / 2);
  CHECK(listed(player.reveal().events()) ==
        Events{{61, EventKind::kGlimpse}, {61, EventKind::kRecognised}, {61, EventKind::kComplete}});
  CHECK(player.reveal().prize_events().size() == 3);
  const Grid<uint16_t> sand = player.thickness();
  CHECK(sand.at(10, 128) == 0);
  CHECK(sand.at(250, 200) >= sand::kUnitThickness / 2);
  CHECK(player.signals().sand_moved > 0.02);

  player.touch(make_skip(0));
  player.run_to_rest();
  CHECK(player.tick() == 60 + kGustTicks);
  CHECK(scenes::mass_of(player.thickness()) == 0);
  CHECK(player.bed().ledger().lost + player.bed().ledger().spilled == player.bed().ledger().initial);
  CHECK(player.reveal().ending() == Ending::kSkipped);
}

TEST_CASE("the time limit completes a dig on its tick and spares one that is complete") {
  Preset preset = buried_coin();
  preset.settings.reveal.time_limit = 5;
  for (const Backend backend : {Backend::kCpu, Backend::kGpu}) {
    Player player(preset, backend, &scenes::shared_gl());
    while (player.tick() < 1000) player.advance(1000, 8);
    CHECK(scenes::mass_of(player.thickness()) == 0);
    CHECK(player.reveal().events().back() == Event{300, EventKind::kComplete});
    CHECK(player.reveal().ending() == Ending::kTimeLimit);

    player.restart();
    for (int pass = 0; pass < 2; ++pass) scenes::swipe(player, {10, 64}, {118, 64}, 3);
    const uint64_t hash = player.hash();
    player.run_to(1000);
    CHECK(player.reveal().ending() == Ending::kDug);
    CHECK(player.hash() == hash);
  }
  const Handle player = create(preset);
  sandsweep_advance(player.get(), 2);
  CHECK(status_of(player).seconds_left == 3);
  CHECK(status_of(create(buried_coin())).seconds_left < 0);
}

TEST_CASE("tools differ in radius and bite and bristles") {
  struct Trench {
    int width = 0;
    int depth = 0;
    int ridges = 0;
  };
  const auto trench = [](DigTool first, std::optional<DigTool> then) {
    Player player({.settings = {sand::Parameters{.physics = {.bite = 0.3, .wipe = true, .tool = first}}},
                   .thickness = scenes::bed({512, 512}, 1)});
    if (then) player.touch(make_tool_change(0.1, *then));
    scenes::swipe(player, {0, 256}, {512, 256}, 16);
    const Grid<uint16_t> sand = player.thickness();
    Trench seen;
    for (int y = 2; y < 510; ++y) {
      seen.width += sand.at(400, y) < sand::kUnitThickness ? 1 : 0;
      seen.depth = std::max(seen.depth, sand::kUnitThickness - sand.at(400, y));
      seen.ridges += sand.at(400, y) > std::max(sand.at(400, y - 2), sand.at(400, y + 2)) + 8 ? 1 : 0;
    }
    return seen;
  };
  const Trench brush = trench(DigTool::kSoftBrush, {});
  const Trench finger = trench(DigTool::kFinger, {});
  const Trench trowel = trench(DigTool::kFinger, DigTool::kTrowel);
  CHECK(finger.width == Approx(0.6 * brush.width).margin(2));
  CHECK(trowel.width == Approx(1.3 * brush.width).margin(2));
  CHECK(finger.depth == Approx(0.3 * 1.25 * sand::kUnitThickness).epsilon(0.02));
  CHECK(trowel.depth == Approx(0.3 * 2 * sand::kUnitThickness).epsilon(0.06));
  CHECK(finger.ridges == 0);
  CHECK(brush.ridges > 5);
}

TEST_CASE("wiping only erases and does a fraction of the work") {
  Preset preset{.thickness = scenes::bed({512, 512}, 0.5)};
  Player moving(preset);
  sand_of(preset.settings).physics.wipe = true;
  Player wiping(preset);
  for (Player* player : {&moving, &wiping}) scenes::swipe(*player, {100, 256}, {400, 256}, 12);
  const Grid<uint16_t> sand = wiping.thickness();
  CHECK(sand.at(250, 256) == 0);
  CHECK(*std::max_element(sand.values().begin(), sand.values().end()) == sand::kUnitThickness / 2);
  CHECK(wiping.bed().ledger().initial - wiping.bed().ledger().lost == scenes::mass_of(sand));
  CHECK(wiping.tick() == 26);
  CHECK(wiping.bed().work().most_passes == 2);
  CHECK(wiping.bed().work().texels * 10 < moving.bed().work().texels);
}

TEST_CASE("signals follow the brush and the sand and are the same on both backends") {
  Player cpu(buried_coin());
  Player gpu(buried_coin(), Backend::kGpu, &scenes::shared_gl());
  double most = 0;
  for (Player* player : {&cpu, &gpu}) player->queue(scenes::stroke(kCanvas, {-40, 64}, {120, 64}, 4));
  gpu.signals();
  for (int64_t tick = 1; tick <= 120; ++tick) {
    cpu.run_to(tick);
    gpu.advance(tick, 8);
    // As in a game, the GPU finishes between frames.
    scenes::shared_gl().Finish();
    gpu.advance(tick, 8);
    const Signals signals = cpu.signals();
    REQUIRE(gpu.signals().sand_moved == signals.sand_moved);
    CHECK(signals.brush_speed == Approx(tick >= 2 && tick <= 41 ? 4.0 / 128 * 60 : 0));
    if (tick < 8 || tick > 100) CHECK(signals.sand_moved == 0);
    most = std::max(most, signals.sand_moved);
  }
  CHECK(most > 0.005);
  CHECK(most < 0.16);
}

TEST_CASE("a checkpoint and the touches since rebuild a dig on either solver") {
  for (uint32_t seed = 300; seed < 308; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = scenes::random_scene(seed, 100);
    const Backend first = seed % 2 == 0 ? Backend::kCpu : Backend::kGpu;
    Player before(scene.preset, first, &scenes::shared_gl());
    before.queue(scene.gesture);
    before.run_to(20);
    const Player::Checkpoint checkpoint = before.checkpoint();
    before.run_to_rest();

    Player after(scene.preset, first == Backend::kCpu ? Backend::kGpu : Backend::kCpu, &scenes::shared_gl());
    after.restore(checkpoint);
    for (const Touch& touch : scene.gesture) {
      if (tick_at(touch.micros) >= checkpoint.tick()) after.touch(touch);
    }
    after.run_to_rest();
    CHECK(after.hash() == before.hash());
    CHECK(after.reveal().progress() == before.reveal().progress());
  }
}
