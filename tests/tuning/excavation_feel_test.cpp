#include <random>

#include "app/tuning/feel/digs.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/feel/solve.hpp"
#include "app/tuning/timeline/preview.hpp"
#include "presets/format/sand/strata.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::feel;

namespace {

constexpr Size kSmall{128, 128};

Preset buried_coin(double hardness = 0) {
  Preset preset{
      .settings = {sand::Parameters{.physics = {.loss = 1, .bite = 0.5, .model = 2, .hardness = hardness}}},
      .prizes = {scenes::coin(0.25)},
      .thickness = scenes::bed(kSmall, 0.4)};
  preset.prizes[0].height = std::make_shared<const ThicknessMap>(scenes::bed({2, 2}, 1));
  return preset;
}

std::vector<Dig> typical_digs(const Preset& preset, int count = 15) {
  JobControl control;
  return dig_all(preset, players(Style::kTypical, 7, count), control);
}

std::vector<DigTool> tools_taken(const Dig& dig) {
  std::vector<DigTool> tools;
  for (const Touch& touch : dig.gesture) {
    if (touch.phase == Phase::kTool) tools.push_back(static_cast<DigTool>(touch.at.x));
  }
  return tools;
}

}  // namespace

TEST_CASE("typical swipes rise with depth at every step and double") {
  Preset preset = buried_coin();
  std::vector<double> swipes;
  for (const double depth : {0.0, 0.25, 0.5, 0.75, 1.0}) {
    preset.prizes[0].depth = depth;
    swipes.push_back(spread_of(typical_digs(preset), Milestone::kComplete, Unit::kSwipes).median);
  }
  CAPTURE(swipes);
  CHECK(std::ranges::adjacent_find(swipes, std::greater_equal()) == swipes.end());
  CHECK(swipes.back() >= 2 * swipes.front());
  CHECK(std::isfinite(swipes.back()));
}

TEST_CASE("simulated players take the tool that suits what they meet") {
  CHECK(tools_taken(typical_digs(buried_coin(), 1)[0]).empty());
  CHECK(tools_taken(typical_digs(buried_coin(0.8), 1)[0]).front() == DigTool::kTrowel);

  Preset crusted = buried_coin();
  std::vector<sand::StratumSettings> strata = sand::strata_of(sand_of(crusted.settings));
  strata.push_back({{.hardness = 1}, strata[0].look});
  sand::set_strata(sand_of(crusted.settings), strata);
  crusted.upper_strata = {scenes::bed(kSmall, 0.15)};
  const std::vector<Dig> digs = typical_digs(crusted, 5);
  CHECK(finished_share(digs) == 1);
  const std::vector<DigTool> tools = tools_taken(digs[0]);
  REQUIRE(tools.size() >= 2);
  CHECK(tools[0] == DigTool::kPick);
  CHECK(tools[1] == DigTool::kSoftBrush);

  // The gesture holds the changes of tool, and so replays.
  const JobControl control;
  CHECK(DigRunner(crusted, control).replay(digs[0].gesture).event_ticks == digs[0].event_ticks);
}

TEST_CASE("solving an excavation keeps its loss") {
  JobControl control;
  const Solution solution = solve(buried_coin(), {Unit::kSwipes, 9}, {}, control);
  CHECK(solution.reached);
  REQUIRE_FALSE(solution.changes.empty());
  CHECK(std::ranges::count(solution.changes, kLossKnob, &Change::knob) == 0);
}

TEST_CASE("a prize that lies wholly in the floor is named") {
  Preset preset = buried_coin();
  preset.floor = scenes::bed(kSmall, 0.35);
  const Warnings warnings = start_warnings(preset);
  REQUIRE(warnings.size() == 1);
  CHECK_THAT(in_english(warnings[0]), says("floor.height: the prize cannot be finished"));
}

TEST_CASE("the preview of an excavation follows edits to what a new player would have") {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene =
        scenes::excavated(scenes::with_extras(scenes::random_scene(seed, 150), seed), seed);
    Document document = Document::from(scene.preset);
    Preview preview(document, seed % 4 == 0 ? Backend::kGpu : Backend::kCpu, &scenes::shared_gl());
    std::mt19937 random(seed);
    const auto played = [&](Player& player) {
      player.restart();
      player.queue(scene.gesture);
      player.run_to(30);
      return std::tuple(player.hash(), player.bed().ledger().initial, player.reveal().progress());
    };
    for (int edit = 0; edit < 6; ++edit) {
      CAPTURE(edit);
      sand::Physics& physics = sand_of(document.settings).physics;
      if (edit == 0) document.layers[random() % document.layers.size()].thickness.edit(0, 0).fill(30000);
      if (edit == 1) physics.floor_height = 0.3;
      if (edit == 2) document.prizes.insert(document.prizes.begin(), buried_coin().prizes[0]);
      if (edit == 3) document.prizes[0].x = 0.2;
      if (edit == 4) document.prizes[0].depth = 0.7;
      if (edit == 5) document.prizes.pop_back();
      document.prizes.resize(std::min(document.prizes.size(), kMaxPrizes));
      preview.show(document);
      Player fresh(document.to_preset());
      CHECK(played(preview.player()) == played(fresh));
    }
  }
}
