// The sounds and haptic pulses that the runtime gives a game.
#include <random>

#include "presets/format/banner/pull.hpp"
#include "tests/runtime/game.hpp"
#include "tests/scenes/shaped_banner.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

using Cues = std::vector<sandsweep_cue>;

Cues cues_of(const Handle& player) {
  Cues cues;
  for (sandsweep_cue cue{}; sandsweep_poll_cue(player.get(), &cue) != 0;) cues.push_back(cue);
  return cues;
}

sandsweep_signals signals_of(const Handle& player) {
  sandsweep_signals signals{.size = sizeof signals};
  REQUIRE(sandsweep_get_signals(player.get(), &signals) == SANDSWEEP_OK);
  return signals;
}

// What a game hears, that asks on every tick.
struct Heard {
  Cues cues;
  sandsweep_signals loudest{};

  void listen(const Handle& player) {
    for (const sandsweep_cue& cue : cues_of(player)) cues.push_back(cue);
    if (const sandsweep_signals now = signals_of(player); now.loop_level > loudest.loop_level) loudest = now;
  }
  [[nodiscard]] int64_t count(int kind) const { return std::ranges::count(cues, kind, &sandsweep_cue::kind); }
  [[nodiscard]] std::vector<std::string> sounds() const {
    std::vector<std::string> names;
    for (const sandsweep_cue& cue : cues) {
      if (cue.kind != SANDSWEEP_CUE_PULSE) names.emplace_back(cue.name);
    }
    return names;
  }
};

Heard hear(const Handle& player, int64_t ticks, bool scrubs = false) {
  Heard heard;
  heard.listen(player);
  for (int64_t tick = 0; tick < ticks; ++tick) {
    if (scrubs) scrub(player, tick);
    advance_to(player, tick + 1);
    heard.listen(player);
  }
  return heard;
}

// A thin upper stratum over soft sand.
Preset crusted(double hardness, DigTool tool, double grain_size = 1) {
  Preset preset{.thickness = scenes::bed(kCanvas, 0.6)};
  preset.upper_strata = {scenes::bed(kCanvas, 0.3)};
  sand::Parameters& sand = sand_of(preset.settings);
  sand.physics.model = 2;
  sand.physics.tool = tool;
  sand.physics.upper_count = 1;
  sand.physics.upper[0].hardness = hardness;
  sand.look.upper[0] = sand.look.material(0);
  sand.look.upper[0].grain_size = grain_size;
  return preset;
}

Heard hear_stroke(const Preset& preset, double speed = 4, int32_t backend = SANDSWEEP_BACKEND_AUTO) {
  const Handle player = create(preset, backend);
  queue(player, scenes::stroke(kCanvas, {20, 64}, {100, 64}, speed));
  return hear(player, 45);
}

}  // namespace

TEST_CASE("cues: the loop follows the tool's speed, and fades to nothing") {
  const Preset sand = crusted(0, DigTool::kSoftBrush);
  const sandsweep_signals slow = hear_stroke(sand, 1).loudest;
  const sandsweep_signals fast = hear_stroke(sand, 5).loudest;
  CHECK(slow.loop_level > 0.1);
  CHECK(fast.loop_level > 1.5 * slow.loop_level);
  CHECK(fast.loop_pitch > slow.loop_pitch);

  const Handle player = create(sand);
  queue(player, scenes::stroke(kCanvas, {20, 64}, {100, 64}, 8));
  double last = signals_of(player).loop_level;
  CHECK(last == 0);
  for (int64_t tick = 1; tick < 60; ++tick) {
    advance_to(player, tick);
    const double level = signals_of(player).loop_level;
    CHECK(std::abs(level - last) <= 0.5);
    if (tick == 14) CHECK(level > 0.1);
    last = level;
  }
  CHECK(last == 0);
}

TEST_CASE("cues differ by material and by tool, on both backends") {
  for (const int32_t backend : {SANDSWEEP_BACKEND_AUTO, SANDSWEEP_BACKEND_GPU}) {
    CAPTURE(backend);
    const auto stroke = [&](const Preset& preset) { return hear_stroke(preset, 4, backend); };
    const Heard soft = stroke(crusted(0, DigTool::kSoftBrush));
    const Heard hard = stroke(crusted(1, DigTool::kSoftBrush));
    CHECK(soft.cues.empty());
    CHECK(hard.count(SANDSWEEP_CUE_SCRAPE) >= 2);
    CHECK(hard.count(SANDSWEEP_CUE_PULSE) >= 2);
    CHECK(hard.count(SANDSWEEP_CUE_CRACK) == 0);
    CHECK(hard.loudest.material == 2);
    CHECK(hard.loudest.loop_pitch > 1.1 * soft.loudest.loop_pitch);
    CHECK(stroke(crusted(1, DigTool::kSoftBrush, 4)).loudest.loop_pitch < 0.8 * hard.loudest.loop_pitch);
    CHECK(stroke(crusted(1, DigTool::kPick)).count(SANDSWEEP_CUE_CRACK) == 1);
    CHECK(stroke(crusted(0, DigTool::kPick)).count(SANDSWEEP_CUE_CRACK) == 0);
    CHECK(stroke(crusted(1, DigTool::kBlower)).cues.empty());
  }
}

TEST_CASE("cues: the material is the one that digging has laid open, on both backends") {
  Preset preset = crusted(0, DigTool::kSoftBrush);
  sand::Physics& physics = sand_of(preset.settings).physics;
  physics.wipe = true;
  physics.bite = 0.2;
  physics.bristles = 0;
  for (const int32_t backend : {SANDSWEEP_BACKEND_AUTO, SANDSWEEP_BACKEND_GPU}) {
    CAPTURE(backend);
    const Handle player = create(preset, backend);
    signals_of(player);
    std::vector<int> met;
    for (int64_t start = 0; start < 140; start += 14) {
      queue(player, scenes::stroke(kCanvas, {20, 64}, {100, 64}, 8, start));
      advance_to(player, start + 5);
      const int material = signals_of(player).material;
      if (met.empty() || met.back() != material) met.push_back(material);
      advance_to(player, start + 14);
    }
    CHECK(met == std::vector{2, 1, 0});
  }
}

TEST_CASE("cues: a prize is touched once and then has its three events, and the hash is unchanged") {
  for (const int32_t backend : {SANDSWEEP_BACKEND_AUTO, SANDSWEEP_BACKEND_GPU}) {
    CAPTURE(backend);
    const Handle player = create(buried_coin(), backend);
    Heard heard = hear(player, 440, true);
    const Handle deaf = create(buried_coin());
    for (int64_t tick = 0; tick < 440; ++tick) {
      scrub(deaf, tick);
      advance_to(deaf, tick + 1);
    }
    CHECK(hash_of(player) == hash_of(deaf));
    CHECK(saved(player) == saved(deaf));
    heard.listen(player);
    CHECK(heard.sounds() == std::vector<std::string>{"prize_touch", "glimpse", "recognised", "complete"});
    CHECK(std::ranges::all_of(heard.cues, [](const sandsweep_cue& cue) { return cue.prize == 0; }));
    // What happened before the first call is not made up for.
    CHECK(cues_of(deaf).empty());
  }
}

TEST_CASE("cues are dropped by a restart and a restore, which replays none") {
  const Handle player = create(buried_coin());
  const auto skip = [&] {
    sandsweep_skip(player.get(), 0);
    advance_to(player, 5);
  };
  cues_of(player);
  skip();
  const std::string bytes = saved(player);
  REQUIRE(sandsweep_restart(player.get()) == SANDSWEEP_OK);
  CHECK(cues_of(player).empty());
  CHECK(signals_of(player).loop_level == 0);
  skip();
  CHECK(Heard{cues_of(player)}.sounds() == std::vector<std::string>{"glimpse", "recognised", "complete"});
  REQUIRE(sandsweep_restart(player.get()) == SANDSWEEP_OK);
  REQUIRE(restore(player, bytes) == SANDSWEEP_OK);
  advance_to(player, 60, 5);
  CHECK(cues_of(player).empty());
}

TEST_CASE("cues: of pulses that come together the most important wins, as strong as its own prize says") {
  Preset preset = buried_coin();
  preset.settings.payoff.haptics = 0.2;
  const auto pulses_of = [](const Preset& played, bool skips) {
    Player player(played);
    player.poll_cue();
    player.queue(skips ? Gesture{make_skip(0)} : scenes::stroke(kCanvas, {20, 64}, {100, 64}, 1));
    std::vector<Cue> pulses;
    for (int64_t tick = 1; tick < 90; ++tick) {
      player.run_to(tick);
      while (const std::optional<Cue> cue = player.poll_cue()) {
        if (cue->kind == CueKind::kPulse) pulses.push_back(*cue);
      }
    }
    return pulses;
  };
  const std::vector<Cue> common = pulses_of(preset, true);
  REQUIRE(common.size() == 1);
  CHECK(common[0].strength == 0.2F);
  CHECK(common[0].seconds > 0.1F);

  Preset rare = preset;
  rare.prizes[0].payoff = std::make_shared<Payoff>(Payoff{.haptics = 1});
  CHECK(pulses_of(rare, true).at(0).strength == 1);
  // The first touch gives nothing away.
  CHECK(pulses_of(rare, false).at(0) == pulses_of(preset, false).at(0));
  preset.settings.payoff.haptics = 0;
  CHECK(pulses_of(preset, true).empty());
}

TEST_CASE("cues give no rarity away before a prize's events, and a pull starts them afresh") {
  scenes::ShapedBanner made = scenes::banner_on(crusted(1, DigTool::kSoftBrush), {4, 6, 8});
  made.add("disc", "common", scenes::shaped_prize("disc"));
  made.change_rules([](BannerRules& rules) { rules.rarities[2].settings = {{"payoff.haptics", {1}}}; });
  const std::string file = write_prize_file(made.pool.entries[0]);
  const Handle player = create(made.banner);
  const auto pulses_of = [&](const char* rarity) {
    const sandsweep_won won{file.data(), file.size(), rarity};
    REQUIRE(sandsweep_pull(player.get(), &won, 1, 7) == SANDSWEEP_OK);
    CHECK(cues_of(player).empty());
    queue(player, scenes::stroke(kCanvas, {10, 10}, {120, 10}, 4));
    sandsweep_skip(player.get(), seconds_at(50));
    std::vector<double> strengths;
    for (const sandsweep_cue& cue : hear(player, 70).cues) {
      if (cue.kind == SANDSWEEP_CUE_PULSE) strengths.push_back(cue.strength);
    }
    return strengths;
  };
  std::vector<double> expected = pulses_of("common");
  REQUIRE(expected.size() >= 3);
  CHECK(std::exchange(expected.back(), 1) < 1);
  CHECK(pulses_of("legendary") == expected);
}

TEST_CASE("cues: pulses keep 50 ms apart on the game's clock, at any frame rate") {
  Preset preset = crusted(1, DigTool::kPick);
  preset.prizes = {scenes::coin(0.2)};
  int pulses = 0;
  for (uint32_t seed = 0; seed < 16; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const auto share = [&] { return std::uniform_real_distribution(0.0, 1.0)(random); };
    const Handle player =
        create(preset, sandsweep_config{.max_ticks_per_advance = 1 + static_cast<int32_t>(random() % 12)});
    const double frame = 1 / (8 + 240 * share() * share());
    double began = 0;
    double quiet_from = -1;
    for (double now = 0; now < 4;) {
      const double step = share() < 0.03 ? share() : frame * (0.5 + share());
      for (int tap = 0; tap < static_cast<int>(step * 40 + share()); ++tap) {
        const double at = now - began + std::min(tap / 40.0, step);
        const ImagePoint spot{share(), share()};
        for (const int phase : {SANDSWEEP_TOUCH_DOWN, SANDSWEEP_TOUCH_UP})
          sandsweep_touch(player.get(), at, 0, phase, spot.x, spot.y, 1);
      }
      if (share() < step / 4) sandsweep_skip(player.get(), now - began);
      now += step;
      REQUIRE(sandsweep_advance(player.get(), now - began) == SANDSWEEP_OK);
      for (const sandsweep_cue& cue : cues_of(player)) {
        REQUIRE((cue.strength > 0 && cue.strength <= 1 && cue.pitch >= 0.5 && cue.pitch <= 2));
        if (cue.kind != SANDSWEEP_CUE_PULSE) continue;
        REQUIRE(now >= quiet_from + 0.05 - 1e-6);
        quiet_from = now + cue.seconds;
        ++pulses;
      }
      if (share() > step) continue;
      REQUIRE(sandsweep_restart(player.get()) == SANDSWEEP_OK);
      began = now;
    }
  }
  CHECK(pulses > 100);
}

TEST_CASE("cues that are never polled take no more room, and no prize's is lost") {
  Preset preset = crusted(1, DigTool::kSoftBrush);
  preset.prizes = {scenes::coin(0.2)};
  const Handle player = create(preset);
  cues_of(player);
  for (int64_t tick = 0; tick < 300; ++tick) {
    scrub(player, tick);
    advance_to(player, tick + 1);
  }
  sandsweep_skip(player.get(), seconds_at(300));
  advance_to(player, 305);
  const Heard heard{cues_of(player)};
  CHECK(heard.count(SANDSWEEP_CUE_SCRAPE) == 16);
  CHECK(heard.count(SANDSWEEP_CUE_COMPLETE) == 1);
  CHECK(std::ranges::is_sorted(heard.cues, {}, &sandsweep_cue::tick));
}

TEST_CASE("cues: moving water sounds, and a level 1 game's signals end where they did") {
  const Handle player = create(small_tank());
  CHECK(hear(player, 15).loudest.loop_level > 0.3);

  sandsweep_signals signals{.size = offsetof(sandsweep_signals, loop_level), .loop_level = -1};
  REQUIRE(sandsweep_get_signals(player.get(), &signals) == SANDSWEEP_OK);
  CHECK(signals.water_speed > 0);
  CHECK(signals.loop_level == -1);
}
