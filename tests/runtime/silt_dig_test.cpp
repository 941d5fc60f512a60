// A tank of silt as a game sees it: it is a dig like any other.
#include "app/authoring/banner/new_banner.hpp"
#include "presets/format/banner/pull.hpp"
#include "tests/runtime/c_handle.hpp"
#include "tests/scenes/silt.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

TEST_CASE("rinsing a prize fires its events in order and the status says that there is one to rinse") {
  const Handle player = create(with_auto_clear(scenes::silted_pool()));
  CHECK(status_of(player).reveals == 1);
  CHECK(status_of(create(buried_coin())).reveals == 1);
  CHECK(status_of(create(small_tank())).reveals == 0);
  queue(player, scenes::circling(8, 0.13, 3));
  for (int64_t tick = 1; tick <= 900; ++tick) advance_to(player, tick);
  std::vector<Event> events;
  poll_into(player, events);
  std::erase_if(events, [](const Event& event) { return event.prize >= 0; });
  REQUIRE(events.size() == 3);
  CHECK(events[0].tick < events[1].tick);
  CHECK(events[1].tick < events[2].tick);
  CHECK(status_of(player).ending == SANDSWEEP_ENDING_DUG);
  CHECK(status_of(player).progress == 1);
  sandsweep_field field{.size = sizeof field};
  REQUIRE(sandsweep_get_field(player.get(), &field) == SANDSWEEP_OK);
  CHECK(std::ranges::max(std::span(field.thickness, Size{field.width, field.height}.area())) == 0);
}

TEST_CASE("a skip or a time limit clears silt even from a tank at rest") {
  Preset preset = scenes::silted_pool();
  const bool skips = GENERATE(true, false);
  preset.settings.reveal.time_limit = skips ? 0 : 30;
  Player player(preset);
  if (skips) player.touch(make_skip(30 - 1.0 / kTicksPerSecond));
  player.run_to(1700);
  CHECK(player.at_rest());
  player.run_to(1800 + kGustTicks);
  CHECK(player.reveal().ending() == (skips ? Ending::kSkipped : Ending::kTimeLimit));
  CHECK(player.reveal().events().back().tick == 1800);
  CHECK(player.reveal().progress() == 1);
  CHECK(player.bed().ledger().lost == player.bed().ledger().initial);
}

TEST_CASE("silt goes on the same from a checkpoint or a saved dig") {
  for (uint32_t seed = 40; seed < 52; ++seed) {
    CAPTURE(seed);
    const Preset preset = scenes::random_silt(seed);
    Player straight(preset);
    straight.queue(scenes::circling(1.2, 0.3));
    straight.run_to(5 + 7 * (seed - 40));
    const Player::Checkpoint checkpoint = straight.checkpoint();
    const uint64_t hash_then = straight.hash();
    const std::string bytes = straight.save({}, seed % 2 == 0 ? Packing::kPlain : Packing::kCompact);
    straight.run_to(120);

    Player loaded(preset, Backend::kCpu, nullptr, 2);
    loaded.load(bytes);
    CHECK(loaded.hash() == hash_then);
    loaded.run_to(120);
    CHECK(loaded.hash() == straight.hash());
    CHECK(loaded.reveal().progress() == straight.reveal().progress());

    straight.restore(checkpoint);
    CHECK(straight.hash() == hash_then);
    Player other(scenes::random_silt(seed + 3));
    CHECK_THROWS_AS(other.load(bytes), InputError);
  }
}

TEST_CASE("the field of silt follows the bed by what changed") {
  Player player(scenes::silted_pool());
  player.queue(scenes::circling(1));
  Grid<uint16_t> mirror(player.size());
  for (int64_t tick = 0; tick < 120; tick += 7) {
    player.run_to(tick);
    std::span<const Rect> changed;
    const Grid<uint16_t>& field = player.bed().field(changed);
    for (const Rect& rect : changed) {
      for (int y = rect.top; y < rect.bottom; ++y)
        std::copy_n(&field.at(rect.left, y), rect.width(), &mirror.at(rect.left, y));
    }
    REQUIRE(mirror == player.thickness());
  }
}

TEST_CASE("a server replays the receipt of a rinse") {
  for (uint32_t seed = 0; seed < 3; ++seed) {
    const Preset preset = scenes::random_silt(seed);
    const Handle player = create(preset, {.record = 1});
    for (int64_t tick = 0; tick < 60; ++tick) {
      scrub(player, tick);
      if (tick == 20) REQUIRE(sandsweep_tilt(player.get(), seconds_at(tick), 0.3, -0.1) == SANDSWEEP_OK);
      advance_to(player, tick + 1);
    }
    const char* text = nullptr;
    REQUIRE(sandsweep_get_receipt(player.get(), &text) == SANDSWEEP_OK);
    const std::string receipt = text;
    const Handle server = create(preset);
    CHECK(sandsweep_verify(server.get(), receipt.data(), receipt.size(), 0) == SANDSWEEP_OK);
    CHECK(hash_of(server) == hash_of(player));

    Preset repainted = preset;
    repainted.thickness.values().back() += 900;
    CHECK(sandsweep_verify(create(repainted).get(), receipt.data(), receipt.size(), 0) != SANDSWEEP_OK);
  }
}

TEST_CASE("a banner of silt buries each pull and a player that takes one is as a new one") {
  Warnings warnings;
  Preset banner = as_banner(scenes::silted_pool(), warnings);
  BannerRules rules = *banner.banner;
  add_rarities(rules, {{"rare", 1}});
  banner.banner = std::make_shared<const BannerRules>(rules);
  Player reused(banner);
  std::vector<uint64_t> hashes;
  for (const size_t count : {size_t{1}, size_t{10}, size_t{1}}) {
    const std::vector won(count, WonPrize{.id = "coin", .rarity = "rare", .pictures = scenes::coin(0.3)});
    const Preset pull = pulled(banner, won, static_cast<uint32_t>(hashes.size()));
    Player fresh(pull);
    reused.set_scene(pull);
    CHECK(fresh.prizes().size() == count);
    CHECK(fresh.reveal().progress() == 0);
    for (Player* player : {&fresh, &reused}) {
      player->queue(scenes::circling(3, 0.13, 3));
      player->run_to(240);
    }
    CHECK(fresh.reveal().progress() > 0.05);
    CHECK(reused.hash() == fresh.hash());
    hashes.push_back(fresh.hash());
  }
  CHECK(hashes.front() != hashes.back());
}
