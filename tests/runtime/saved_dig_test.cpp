#include <random>

#include "app/authoring/saving/disk.hpp"
#include "presets/format/text.hpp"
#include "sim/core/state_hash.hpp"
#include "tests/runtime/c_handle.hpp"
#include "tests/scenes/random_scene.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

// Makes the checksum right again, so that the checks behind it are reached.
std::string resealed(std::string bytes) {
  bytes.resize(bytes.size() - 8);
  StateHash hash;
  for (const char byte : bytes) hash.add(static_cast<uint8_t>(byte));
  for (int i = 0; i < 8; ++i) bytes += static_cast<char>(hash.value() >> (8 * i));
  return bytes;
}

}  // namespace

TEST_CASE("a saved dig is the same bytes on both backends and goes on as it would have") {
  for (uint32_t seed = 600; seed < 660; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = scenes::with_extras(scenes::random_scene(seed, 100), seed);
    const int64_t tick = std::min<int64_t>(seed % 15 * 4, tick_at(scene.gesture.back().micros) + 1);
    const auto save_on = [&](Backend backend, const gl::Api* api, Packing packing = Packing::kPlain) {
      Player player(scene.preset, backend, api);
      player.queue(scene.gesture);
      player.run_to(tick);
      return player.save({}, packing);
    };
    const std::string bytes = save_on(Backend::kCpu, nullptr);
    const bool gpu = seed % 10 == 0;
    if (gpu) CHECK((save_on(Backend::kGpu, &scenes::shared_gl()) == bytes));

    Player later(scene.preset, gpu ? Backend::kGpu : Backend::kCpu, gpu ? &scenes::shared_gl() : nullptr);
    later.load(bytes);
    CHECK((later.save() == bytes));
    // The first is packed planes, since a restored dig has no journal.
    const std::string by_journal = save_on(Backend::kCpu, nullptr, Packing::kCompact);
    if (gpu) CHECK((save_on(Backend::kGpu, &scenes::shared_gl(), Packing::kCompact) == by_journal));
    for (const std::string& compact : {later.save({}, Packing::kCompact), by_journal}) {
      later.restart();
      later.load(compact);
      CHECK((later.save() == bytes));
      CHECK((later.save({}, Packing::kCompact) == compact));
    }
    later.run_to_rest();
    const scenes::Result steady = scenes::result_of(scene, Backend::kCpu);
    CHECK(later.hash() == steady.hash);
    CHECK(std::vector(later.reveal().prize_events().begin(), later.reveal().prize_events().end()) ==
          steady.prize_events);
    later.load(later.save({}, Packing::kCompact));
    CHECK(later.hash() == steady.hash);
  }
}

TEST_CASE("a restored dig starts the clock again and repeats no event") {
  for (const Preset& preset : {buried_coin(), small_tank(), silted_tank()}) {
    CAPTURE(format_of(preset.settings).kind());
    const Handle first = create(preset);
    queue(first, scenes::stroke(kCanvas, {10, 64}, {118, 64}, 4));
    advance_to(first, 26);
    std::vector<Event> events;
    poll_into(first, events);
    CHECK(events.empty() == !has_pile(preset.settings));

    Preset recoloured = preset;
    *std::get<Colour*>(find_setting(preset.settings, "look.colour")->in(recoloured.settings)) = {1, 2, 3};
    if (is_water(preset.settings)) water_of(recoloured.settings).look.camera.zoom = 2;
    const Handle second = create(recoloured);
    REQUIRE(restore(second, saved(first)) == SANDSWEEP_OK);
    sandsweep_event event{};
    CHECK(sandsweep_poll_event(second.get(), &event) + sandsweep_poll_prize_event(second.get(), &event) == 0);
    for (const auto& [player, from] : {std::pair{&first, 0}, {&second, 26}}) {
      sandsweep_touch(player->get(), seconds_at(30 - from), 1, SANDSWEEP_TOUCH_DOWN, 0.5, 0.1, 1);
      sandsweep_touch(player->get(), seconds_at(32 - from), 1, SANDSWEEP_TOUCH_UP, 0.5, 0.6, 1);
      advance_to(*player, 36, from);
    }
    CHECK(status_of(second).tick == 36);
    CHECK(hash_of(second) == hash_of(first));
  }
}

TEST_CASE("a saved dig that is damaged or foreign is refused and changes nothing") {
  const std::string form = GENERATE("plain", "journal", "packed planes");
  const auto save = form == "plain" ? sandsweep_save : sandsweep_save_compact;
  for (Preset preset :
       {Preset{.prizes = {scenes::coin(0.5)}, .thickness = scenes::bed({24, 20}, 0.4)}, small_tank()}) {
    CAPTURE(format_of(preset.settings).kind(), form);
    const Handle player = create(preset);
    queue(player, scenes::stroke({24, 20}, {2, 10}, {22, 10}, 2));
    advance_to(player, 6);
    if (form == "packed planes") REQUIRE(restore(player, saved(player)) == SANDSWEEP_OK);
    const std::string bytes = saved(player, save);
    const auto refuses = [&](const std::string& given, const char* cause) {
      CHECK(restore(player, given) == SANDSWEEP_MALFORMED);
      CHECK_THAT(sandsweep_last_error(player.get()), says(cause));
    };
    refuses("{}", "not a saved dig");
    refuses(bytes.substr(0, bytes.size() - 1), "checksum");
    refuses(resealed(bytes.substr(0, bytes.size() / 2)), "cut short");
    refuses(resealed(bytes + "?"), "past its end");
    refuses(saved(create(buried_coin())), "another preset");
    (is_water(preset.settings) ? water_of(preset.settings).physics.volumes[0].size.y
                               : sand_of(preset.settings).physics.bite) /= 2;
    refuses(saved(create(preset)), "other settings");
    std::string newer = bytes;
    newer[bytes.find('\n') + 1] = 8;
    CHECK(restore(player, resealed(newer)) == SANDSWEEP_TOO_NEW);
    CHECK((saved(player, save) == bytes));

    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
    for (int round = 0; round < (is_water(preset.settings) ? 60 : 1500); ++round) {
      std::string changed = bytes;
      // Most of the structure is at the two ends.
      const size_t at = random() % std::min<size_t>(round % 3 == 0 ? bytes.size() : 200, bytes.size());
      changed[round % 2 == 0 ? at : bytes.size() - 1 - at] = static_cast<char>(random());
      const sandsweep_result result = restore(player, resealed(changed));
      REQUIRE((result == SANDSWEEP_OK || result == SANDSWEEP_MALFORMED || result == SANDSWEEP_TOO_NEW));
      if (result == SANDSWEEP_OK) REQUIRE(sandsweep_advance(player.get(), 0.05) == SANDSWEEP_OK);
    }
  }
}

TEST_CASE("a compact dig is its input while that is short, and then its sand") {
  const Size canvas{64, 64};
  Preset preset{.thickness = scenes::bed(canvas, 1)};
  sand_of(preset.settings).physics = {.loss = 1, .edges = sand::Edges::kClosed};
  Player player(preset);
  Player later(preset);
  std::vector<size_t> sizes;
  for (int stroke = 0; stroke < 5; ++stroke) {
    player.queue(scenes::stroke(canvas, {5, 10 + 10 * stroke}, {59, 32}, 0.1, player.tick()));
    player.run_to_rest();
    const std::string bytes = player.save({}, Packing::kCompact);
    later.load(bytes);
    CHECK(later.hash() == player.hash());
    sizes.push_back(bytes.size());
  }
  CHECK(2 * sizes[1] > 3 * sizes[0]);
  CHECK(sizes.back() < player.save().size());
  CHECK(sizes.back() < sizes[1]);
}

TEST_CASE("a compact dig of the dustiest shipped preset takes at most 100 kB") {
  const Handle player = create(scenes::library_preset("dust"));
  const std::string gesture = read_file(scenes::source_path("presets/gestures/swipes.json"));
  REQUIRE(sandsweep_queue_gesture(player.get(), gesture.data(), gesture.size()) == SANDSWEEP_OK);
  REQUIRE(sandsweep_finish(player.get()) == SANDSWEEP_OK);
  CHECK(saved(player, sandsweep_save_compact).size() <= 100'000);
}

// Each was saved at tick 20 of the kept gesture. Never rewrite them: players' phones hold such bytes.
TEST_CASE("saved digs of version 1 play on to the hash of their presets") {
  const Path folder = scenes::source_path("tests/presets/version-1");
  for (const auto& [kind, hash] :
       {std::pair<std::string, const char*>("sand", "0b1e067844a796c1"), {"water", "c78b49414c692e33"}}) {
    Warnings warnings;
    const Handle player = create(read_preset(read_file(folder / (kind + ".json")), warnings));
    REQUIRE(restore(player, read_file(folder / (kind + ".dig"))) == SANDSWEEP_OK);
    CHECK(status_of(player).tick == 20);
    advance_to(player, 40, 20);
    CHECK(hash_text(hash_of(player)) == hash);
  }
}

// The same dig as version 1's, in both forms. Their every constant is part of the format, so never rewrite
// them.
TEST_CASE("a saved dig of version 2 holds what version 1's does") {
  Warnings warnings;
  const Path folder = scenes::source_path("tests/presets");
  const Handle player = create(read_preset(read_file(folder / "version-1/sand.json"), warnings));
  const std::string compact = read_file(folder / "version-2" / GENERATE("planes.dig", "journal.dig"));
  REQUIRE(restore(player, compact) == SANDSWEEP_OK);
  const Handle plain = create(read_preset(read_file(folder / "version-1/sand.json"), warnings));
  REQUIRE(restore(plain, read_file(folder / "version-1/sand.dig")) == SANDSWEEP_OK);
  CHECK(hash_of(player) == hash_of(plain));
  CHECK((saved(player, sandsweep_save_compact) == compact));
}
