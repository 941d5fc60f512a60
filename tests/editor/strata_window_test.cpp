// These drive the real window under Xvfb.
#include "app/authoring/relief/heights.hpp"
#include "app/authoring/sand/materials.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/sand/strata_edits.hpp"
#include "app/authoring/saving/open.hpp"
#include "presets/format/png.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/core/stretch.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

Document after_saving(Driver& editor, const std::string& file) {
  editor.key("ctrl+s");
  Warnings warnings;
  return open_as_project(file, warnings).project.document;
}

}  // namespace

TEST_CASE("a second stratum is painted and a prize is turned and engraved and hidden") {
  const Scratch home;
  const Display display;
  Document blank = Document::blank({128, 128});
  blank.settings = new_dig_settings();
  const std::string file = home.with("dig.sandsweep", write_project({blank}));
  Driver editor(display, home, {file}, {{"right_tab", 0}});
  editor.click("Add stratum");
  editor.click("menu/Clay");
  editor.click("canvas");
  editor.click("stratum/1");
  editor.click("hardness", {0.999, 0.5});
  editor.click("stratum/1");
  editor.drag("layer/0", {0.5, 0.5}, {0.5, 1.5});

  editor.menu("Edit", "Add prize…");
  editor.enter(home.with("coin.png", encode_png(*scenes::coin(1).image)));
  editor.click("Import");
  editor.drag("prize knob", {0.5, 0.5}, {6, 0.5});
  editor.key("h");
  editor.key("e");
  editor.click("canvas");
  editor.click("Done");
  editor.key("v");
  editor.click("Duplicate prize");
  editor.click("prize/1", {0.05, 0.5});

  const Document document = after_saving(editor, file);
  CHECK(document.layers.front().stratum == kFloor);
  const Preset preset = document.to_preset();
  CHECK(sand_of(preset.settings).physics.stratum(1).hardness == 1);
  CHECK(preset.upper_strata.at(0).at(64, 64) > 0);
  CHECK(scenes::mass_of(preset.thickness) == 0);
  CHECK(document.prize_tags[1] == PrizeTag{"coin copy", true});
  REQUIRE(preset.prizes.size() == 1);
  CHECK(editor.state()["mass_initial"] == Player(preset).bed().ledger().initial);
  CHECK(preset.prizes[0].angle == Approx(40).margin(20));
  CHECK(level_at(*preset.prizes[0].height, {0.5, 0.5}) <
        level_at(inflated(*preset.prizes[0].image), {0.5, 0.5}) / 2);
}

TEST_CASE("an upgrade shows the swipes before and after and is one undo step") {
  const Scratch home;
  const Display display;
  const Preset old{.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed({48, 48}, 0.3)};
  Driver editor(display, home, {home.with("old.json", write_preset(old))}, {{"language", "zh-CN"}});
  const auto& state = editor.state();
  CHECK_FALSE(state["widgets"].contains("Pick"));
  editor.click("Upgrade…");
  editor.wait_until(
      [&] {
        return state["widgets"].contains("Now/swipes") &&
               state["widgets"].contains("After the upgrade/swipes");
      },
      "the swipes");
  editor.click("Upgrade");
  CHECK(state["settings"]["sand"]["model"] == 2);
  CHECK(state["widgets"].contains("Blower"));
  CHECK(editor.place("Skip", {1, 0}).x < editor.place("canvas panel", {1, 0}).x);
  editor.key("c");
  CHECK(state["widgets"].contains("cross-section"));
  editor.key("ctrl+z");
  CHECK(state["modified"] == false);
}

TEST_CASE("A/B lists the row of a stratum that was last changed") {
  const Scratch home;
  const Display display;
  Document dig = Document::blank({32, 32});
  dig.settings = new_dig_settings();
  add_stratum(dig, ready_materials().back().settings, "Crust");
  Driver editor(display, home, {home.with("dig.sandsweep", write_project({dig}))}, {{"right_tab", 0}});
  editor.click("stratum/1");
  editor.click("hardness");
  editor.menu("Compare", "Compare A/B…");
  CHECK(editor.state()["widgets"].contains("difference/strata.1.hardness"));
  CHECK_FALSE(editor.state()["widgets"].contains("difference/strata.0.hardness"));
}
