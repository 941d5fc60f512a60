#include <nlohmann/json.hpp>
#include <random>

#include "app/runtime/verification.hpp"
#include "presets/format/recording.hpp"
#include "tests/runtime/game.hpp"
#include "tests/scenes/random_scene.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

std::string receipt_text(const Handle& player) {
  const char* text = nullptr;
  REQUIRE(sandsweep_get_receipt(player.get(), &text) == SANDSWEEP_OK);
  return text;
}

sandsweep_result verified(const Handle& server, const std::string& receipt, int64_t most_ticks = 0) {
  return sandsweep_verify(server.get(), receipt.data(), receipt.size(), most_ticks);
}

void expect_refusal(const Handle& server, const std::string& receipt, sandsweep_result result,
                    const std::string& cause) {
  CHECK(verified(server, receipt) == result);
  CHECK_THAT(sandsweep_last_error(server.get()), says(cause));
}

void scrub_between(const Handle& player, int64_t from, int64_t to) {
  for (int64_t tick = from; tick < to; ++tick) {
    scrub(player, tick);
    advance_to(player, tick + 1);
  }
}

// As someone would make it who knows how the checks are worked out.
std::string forged(const Handle& player, const std::function<void(Receipt&)>& change) {
  Warnings warnings;
  Receipt receipt = read_receipt(JsonNode::parse(receipt_text(player)), warnings);
  change(receipt);
  receipt.checks = checks_of(receipt);
  return write_receipt(receipt);
}

Touch applied_at(int64_t tick, Phase phase, int id = 0, int x = kCanvasSpan / 2) {
  return {tick_start(tick), id, phase, {x, kCanvasSpan / 2}};
}

}  // namespace

TEST_CASE("a receipt verifies at any tick of any dig") {
  for (uint32_t seed = 700; seed < 730; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = scenes::with_extras(scenes::random_scene(seed, 100), seed);
    Gesture recording;
    Player player(scene.preset);
    player.record_into(&recording);
    player.queue(scene.gesture);
    player.run_to(seed % 10 * 11);
    Warnings warnings;
    const Receipt receipt =
        read_receipt(JsonNode::parse(write_receipt(receipt_of(player, recording))), warnings);
    Player server(scene.preset);
    CHECK_NOTHROW(verify(server, receipt));
    CHECK(server.tick() == player.tick());
    CHECK(server.hash() == player.hash());
  }
}

TEST_CASE("a receipt names the first thing that was edited") {
  using Json = nlohmann::ordered_json;
  const Handle live = create(with_auto_clear(buried_coin()), sandsweep_config{.record = 1});
  scrub_between(live, 0, 40);
  sandsweep_cancel_touches(live.get(), seconds_at(40));
  sandsweep_skip(live.get(), seconds_at(41));
  advance_to(live, 200);
  const Json honest = Json::parse(receipt_text(live));
  const Handle server = create(with_auto_clear(buried_coin()));
  for (const auto& [path, value, cause] : std::vector<std::tuple<std::string, Json, std::string>>{
           {"/preset", "0", "preset: the receipt is of another preset"},
           {"/pull", {{"seed", 1}, {"prizes", Json::array()}}, "pull: the receipt is of a banner's pull"},
           {"/wipe", true, "wipe: "},
           // The sand rests, and is gone, so these leave the hash as it was.
           {"/ticks", 201, "ticks: "},
           {"/samples/20/pressure", 0.999, "samples 16 to 31, at or after tick 16"},
           {"/samples/0/id", 3, "samples 0 to 15"},
           {"/events/1/tick", 1, "events.1: the receipt has {\"tick\": 1,"},
           {"/prize_events", Json::array(), "prize_events.0: the receipt has none"},
           {"/ending", "dug", "ending: the receipt has dug, but this dig has skipped"},
           {"/hash", "0123456789abcdef", "hash: the receipt has \"0123456789abcdef\""}}) {
    Json edited = honest;
    edited[Json::json_pointer(path)] = value;
    expect_refusal(server, edited.dump(), SANDSWEEP_DIFFERS, cause);
    CHECK(status_of(server).tick == 0);
  }
  for (const auto& item : honest.items()) {
    Json lacking = honest;
    lacking.erase(item.key());
    CHECK(verified(server, lacking.dump()) == SANDSWEEP_MALFORMED);
  }
  // With its checks mended, it is the replay that tells.
  expect_refusal(server, forged(live, [](Receipt& receipt) { receipt.samples.resize(2); }), SANDSWEEP_DIFFERS,
                 "events.0");
  expect_refusal(server, forged(live, [](Receipt& receipt) { receipt.ticks = 9; }), SANDSWEEP_DIFFERS,
                 "before its last sample");
  REQUIRE(verified(server, honest.dump(1)) == SANDSWEEP_OK);
  CHECK(hash_of(server) == hash_of(live));
  CHECK(status_of(server).ending == SANDSWEEP_ENDING_SKIPPED);
}

TEST_CASE("a receipt outlasts a change of look and no change of what is simulated") {
  for (Preset preset : {buried_coin(), small_tank()}) {
    const Handle live = create(preset, sandsweep_config{.record = 1});
    scrub_between(live, 0, 12);
    const std::string receipt = receipt_text(live);
    *std::get<Colour*>(find_setting(preset.settings, "look.colour")->in(preset.settings)) = {1, 2, 3};
    CHECK(verified(create(preset), receipt) == SANDSWEEP_OK);
    if (is_water(preset.settings)) {
      water_of(preset.settings).physics.gravity /= 2;
    } else {
      preset.thickness.at(0, 0) += 500;
    }
    expect_refusal(create(preset), receipt, SANDSWEEP_DIFFERS, "another preset");
  }
}

TEST_CASE("a server verifies digs with and without wipe in turn") {
  const Handle wiped = create(buried_coin(), sandsweep_config{.wipe = 1, .record = 1});
  const Handle brushed = create(buried_coin(), sandsweep_config{.record = 1});
  const Handle server = create(buried_coin());
  for (const Handle* live : {&wiped, &brushed}) scrub_between(*live, 0, 15);
  for (const Handle* live : {&wiped, &brushed, &wiped, &wiped, &brushed}) {
    CHECK(verified(server, receipt_text(*live)) == SANDSWEEP_OK);
    CHECK(hash_of(server) == hash_of(*live));
  }
  expect_refusal(wiped, receipt_text(brushed), SANDSWEEP_DIFFERS, "wipe: the receipt has false");
}

TEST_CASE("a receipt goes on through saves and from one backend to the other") {
  const auto save = GENERATE(sandsweep_save, sandsweep_save_compact);
  scenes::shared_gl();
  for (const Preset& preset : {buried_coin(), puddle()}) {
    const auto recorder = [&](int32_t backend) {
      return create(preset,
                    {.backend = backend, .get_gl_function = HeadlessContext::get_function, .record = 1});
    };
    const Handle steady = recorder(SANDSWEEP_BACKEND_CPU);
    queue(steady, scenes::stroke(kCanvas, {10, 64}, {118, 64}, 4));
    std::string bytes = saved(steady, save);
    for (const int32_t backend : {SANDSWEEP_BACKEND_GPU, SANDSWEEP_BACKEND_CPU, SANDSWEEP_BACKEND_GPU}) {
      const Handle resumed = recorder(backend);
      REQUIRE(restore(resumed, bytes) == SANDSWEEP_OK);
      const int64_t from = status_of(resumed).tick;
      advance_to(resumed, from + 11, from);
      advance_to(steady, from + 11);
      CHECK(receipt_text(resumed) == receipt_text(steady));
      bytes = saved(resumed, save);
    }
    CHECK(verified(create(preset), receipt_text(steady)) == SANDSWEEP_OK);

    const Handle forgetful = create(preset);
    REQUIRE(restore(forgetful, bytes) == SANDSWEEP_OK);
    REQUIRE(restore(steady, saved(forgetful, save)) == SANDSWEEP_OK);
    const char* none = nullptr;
    CHECK(sandsweep_get_receipt(steady.get(), &none) == SANDSWEEP_BAD_ARGUMENT);
    CHECK_THAT(sandsweep_last_error(steady.get()), says("unless it was saved with `record`"));
  }
}

TEST_CASE("a dig that ran out of time verifies as such") {
  Preset preset = buried_coin();
  preset.settings.reveal.time_limit = 20;
  const Handle live = create(preset, sandsweep_config{.record = 1});
  queue(live, scenes::stroke(kCanvas, {10, 30}, {60, 30}, 4));
  advance_to(live, 21 * kTicksPerSecond);
  const Handle server = create(preset);
  REQUIRE(verified(server, receipt_text(live)) == SANDSWEEP_OK);
  CHECK(status_of(server).ending == SANDSWEEP_ENDING_TIME_LIMIT);
}

TEST_CASE("a dig of days has a receipt and a recording that can be read") {
  const int64_t pause = GENERATE(int64_t{20'000'000}, int64_t{400'000'000'001});
  Gesture recording;
  Player player(deep_bed());
  player.record_into(&recording);
  player.queue(Gesture{applied_at(1, Phase::kDown), applied_at(pause, Phase::kMove, 0, 9000),
                       applied_at(pause + 1, Phase::kUp, 0, 100)});
  player.run_to(pause + 500);
  const std::string receipt = write_receipt(receipt_of(player, recording));
  const Handle server = create(deep_bed());
  REQUIRE(verified(server, receipt, 1000) == SANDSWEEP_OK);
  for (const std::string& text : {receipt, write_recording(recording)}) {
    const Handle replay = create(deep_bed());
    REQUIRE(sandsweep_queue_gesture(replay.get(), text.data(), text.size()) == SANDSWEEP_OK);
    REQUIRE(sandsweep_finish(replay.get()) == SANDSWEEP_OK);
    CHECK(hash_of(replay) == player.hash());
  }
}

TEST_CASE("a recording with more samples than a list holds is read back whole") {
  std::mt19937 random(5);  // NOLINT(bugprone-random-generator-seed)
  Gesture recording;
  for (int64_t tick = 0; recording.size() < kMaxGestureSamples + 1000; ++tick) {
    for (int id = 0; id < kMaxFingers; ++id) {
      recording.push_back(applied_at(tick, tick == 0 ? Phase::kDown : Phase::kMove, id,
                                     static_cast<int>(random() % kCanvasSpan)));
    }
  }
  Warnings warnings;
  Gesture read = read_touches_to_play(JsonNode::parse(write_recording(recording)), warnings);
  CHECK(read.size() == recording.size() + kMaxFingers);  // They lift.
  read.resize(recording.size());
  CHECK((read == recording));
}

TEST_CASE("verifying does no more work than its bound") {
  for (const Preset& preset : {deep_bed(), puddle()}) {
    const bool water = is_water(preset.settings);
    CAPTURE(water);
    const Handle live = create(preset, sandsweep_config{.record = 1});
    queue(live, scenes::stroke({48, 48}, {5, 24}, {40, 24}, 4));
    advance_to(live, 30);
    const Handle server = create(preset);
    // Its samples alone would fit.
    CHECK(verified(server, receipt_text(live), 15) == SANDSWEEP_MALFORMED);
    CHECK_THAT(sandsweep_last_error(server.get()), says("more than 15 ticks of work"));
    CHECK(verified(server, receipt_text(live), 30) == SANDSWEEP_OK);
    // The replay gets there, and only water's hash includes the tick.
    const auto rest_for_ever = [](Receipt& receipt) { receipt.ticks = kMaxTick; };
    CHECK(verified(server, forged(live, rest_for_ever)) == (water ? SANDSWEEP_DIFFERS : SANDSWEEP_OK));
    const auto hold_for_ever = [](Receipt& receipt) {
      receipt.ticks = kMaxTick;
      receipt.samples = {make_tool_change(0, DigTool::kBlower), applied_at(0, Phase::kDown)};
    };
    expect_refusal(server, forged(live, hold_for_ever), SANDSWEEP_MALFORMED, water ? "36000" : "432000");
    const auto flood = [](Receipt& receipt) { receipt.samples.assign(99, applied_at(3, Phase::kDown)); };
    expect_refusal(server, forged(live, flood), SANDSWEEP_MALFORMED, "tick 3 has more samples");
  }
}
