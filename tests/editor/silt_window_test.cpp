#include "app/authoring/saving/project.hpp"
#include "app/authoring/water/silt_edits.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/silt.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

Preset clean_pool() {
  Preset preset{.settings = {.medium = scenes::silted_pool().settings.medium}, .prizes = {scenes::coin(0.3)}};
  water_of(preset.settings).physics.silted = false;
  return preset;
}

}  // namespace

TEST_CASE("a project keeps its silt, and without it is the tank that it was") {
  const Document clean = Document::from(clean_pool());
  Document document = clean;
  replace_silt(document, scenes::bed({40, 30}, 0.4));
  document.settings.payoff.rays = 1;
  Warnings warnings;
  const Project project = read_project(JsonNode::parse(write_project({document})), warnings);
  CHECK(warnings.empty());
  CHECK(write_preset(project.document.to_preset()) == write_preset(document.to_preset()));
  remove_silt(document);
  CHECK(write_preset(document.to_preset()) == write_preset(clean.to_preset()));
}

TEST_CASE("the window gives a tank silt and paints and rinses it and exports to the same hash") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {home.with("tank.json", write_preset(clean_pool()))});
  const auto& state = editor.state();
  editor.menu("Edit", "Add silt");
  REQUIRE(state["settings"].contains("silt"));
  editor.key("ctrl+z");
  CHECK_FALSE(state["settings"].contains("silt"));
  CHECK(state["modified"] == false);

  editor.menu("File", "Import image…");
  editor.enter(home.with("mud.png", encode_png(scenes::disc({64, 64}, {32, 32}, 26, 0.3))));
  editor.click("As a layer");
  editor.click("Import");
  REQUIRE(state["settings"].contains("silt"));
  editor.click("Play");
  const std::string imported = state["hash"];
  editor.click("Paint");
  for (const char* view : {"2", "4", "5", "6", "7", "8", "1"}) editor.key(view);
  editor.drag("canvas", {0.35, 0.2}, {0.65, 0.2});
  editor.click("Arrange");
  editor.click("Scene");
  editor.click("Drain");
  CHECK(state["settings"]["drains"].size() == 1);
  editor.key("ctrl+z");
  editor.click("Play");
  CHECK(state["tick"] == 0);
  CHECK(state["hash"] != imported);

  editor.drag("canvas", {0.3, 0.5}, {0.7, 0.5});
  editor.click("Skip");
  editor.key("End");
  const std::string at_end = state["hash"];
  const int length = state["length"];
  editor.key("ctrl+s");
  editor.enter(home / "rinsed");
  editor.click("Export");
  editor.enter(home / "rinsed.json");
  const nlohmann::json report =
      sandsweep::sandsweep({"play", home / "rinsed.json", "--gesture", home / "rinsed.sandsweep", "--ticks",
                            std::to_string(length)})
          .report();
  CHECK(report["hash"] == at_end);
  CHECK(report["revealed"] == 1);
}
