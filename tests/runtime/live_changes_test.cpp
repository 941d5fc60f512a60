// Changing the look, or the whole preset, of a player that is being played.
#include "tests/runtime/game.hpp"
#include "tests/runtime/pictures.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

// 1 if the dig went on, 0 if it restarted, or else the failure, negated.
int32_t reload(const Handle& player, const std::string& bytes) {
  int32_t kept = 0;
  const sandsweep_result result = sandsweep_reload(player.get(), bytes.data(), bytes.size(), &kept);
  return result == SANDSWEEP_OK ? kept : -result;
}

}  // namespace

TEST_CASE("every look setting can be set on a live player, and leaves the dig alone") {
  Preset preset = GENERATE(buried_coin(), small_tank(), silted_tank());
  const Handle player = under_way(preset, with_gl());
  const Image before = picture_of(player);
  const uint64_t hash = hash_of(player);
  for (const Setting<Settings>& setting : table_for(preset.settings)) {
    const std::string key(setting.key);
    CAPTURE(key);
    const bool colour = std::holds_alternative<Colour*>(setting.in(preset.settings));
    const double middle = (setting.least + setting.most) / 2;
    const std::array<double, 3> wanted =
        colour ? std::array{0.2, 0.4, 0.8} : std::array{setting.options.empty() ? middle : 1.0, 0.0, 0.0};
    const sandsweep_result result = sandsweep_set_setting(player.get(), key.c_str(), wanted.data());
    REQUIRE(result ==
            (key.starts_with("look.") || key.starts_with("camera.") ? SANDSWEEP_OK : SANDSWEEP_BAD_ARGUMENT));
    if (result != SANDSWEEP_OK) continue;
    set_numbers({setting, setting.in(preset.settings)}, wanted);
    for (const double wrong : {-1e9, 1e9, double{NAN}}) {
      CHECK(sandsweep_set_setting(player.get(), key.c_str(), std::array{wrong, wrong, wrong}.data()) ==
            SANDSWEEP_BAD_ARGUMENT);
      CHECK_THAT(sandsweep_last_error(player.get()), says(key));
    }
    std::array<double, 3> found{};
    REQUIRE(sandsweep_get_setting(player.get(), key.c_str(), found.data()) == SANDSWEEP_OK);
    CHECK(found == wanted);
  }
  CHECK(hash_of(player) == hash);
  CHECK(mean_difference(picture_of(player), before) > 5);
  CHECK(mean_difference(picture_of(player), picture_of(under_way(preset, with_gl()))) == 0);
}

TEST_CASE("a reload with another look keeps the dig, its fingers, its clock and its recording") {
  Game game(GENERATE(deep_bed(), puddle(), silted_tank()), true);
  Game untouched(game.preset);
  Preset recoloured = game.preset;
  set_numbers({*find_setting(recoloured.settings, "look.colour"),
               find_setting(recoloured.settings, "look.colour")->in(recoloured.settings)},
              {1, 0, 0});
  for (Game* each : {&game, &untouched}) {
    each->touch(0, SANDSWEEP_TOUCH_DOWN, 0.2);
    each->frames_until_felt(0);
    if (each == &game) CHECK(reload(game.player, write_preset(recoloured)) == 1);
    each->touch(0, SANDSWEEP_TOUCH_MOVE, 0.7);
    each->frames(5);
  }
  CHECK(hash_of(game.player) == hash_of(untouched.player));
  std::array<double, 3> colour{};
  REQUIRE(sandsweep_get_setting(game.player.get(), "look.colour", colour.data()) == SANDSWEEP_OK);
  CHECK(colour == std::array{1.0, 0.0, 0.0});
  game.check_replay();
}

TEST_CASE("a reload with another pile, physics or medium restarts, and a bad one changes nothing") {
  const int32_t backend = GENERATE(as<int32_t>(), SANDSWEEP_BACKEND_CPU, SANDSWEEP_BACKEND_GPU);
  const Handle player = create(buried_coin(), backend);
  Preset looser = buried_coin();
  sand_of(looser.settings).physics.bite = 0.3;
  Preset moved = looser;
  moved.prizes[0].x = 0.3;
  for (const Preset& next : {looser, moved, deep_bed(), small_tank(), buried_coin()}) {
    queue(player, scenes::stroke(kCanvas, {10, 64}, {118, 70}, 4));
    advance_to(player, 10);
    const uint64_t hash = hash_of(player);
    CHECK(reload(player, "{\"version\": 1") == -SANDSWEEP_MALFORMED);
    CHECK(hash_of(player) == hash);
    CHECK(reload(player, write_preset(next)) == 0);
    const Handle fresh = create(next, backend);
    CHECK(hash_of(player) == hash_of(fresh));
    CHECK(status_of(player).backend == status_of(fresh).backend);
    CHECK(mean_difference(picture_of(player), picture_of(fresh)) == 0);
  }
}

TEST_CASE("a reload can give a tank silt, repaint it, and take it away") {
  const Handle player = under_way(small_tank(), with_gl());
  Preset repainted = silted_tank();
  repainted.thickness.at(40, 40) = 30'000;
  for (const Preset& preset : {silted_tank(), repainted, small_tank()}) {
    CHECK(reload(player, write_preset(preset)) == 0);
    const Handle fresh = create(preset, with_gl());
    CHECK(hash_of(player) == hash_of(fresh));
    CHECK(mean_difference(picture_of(player), picture_of(fresh)) == 0);
  }
}
