#include <thread>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/dig_runner.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("the Feel panel measures and solves in one undo step and keeps named takes") {
  const Scratch home;
  const Display display;
  const std::string file = home.with(
      "dig.sandsweep", write_project({Document::from(feel::coarse(scenes::released_preset("relic"), 96))}));
  Driver editor(display, home, {file}, {{"right_tab", 0}});
  const auto& state = editor.state();
  const auto wait_for = [&](const std::string& widget) {
    editor.wait_until([&] { return state["widgets"].contains(widget) && state["idle"] == true; }, widget);
  };
  const auto saved_takes = [&] {
    editor.key("ctrl+s");
    Warnings warnings;
    return open_as_project(to_path(file), warnings).project.document.takes;
  };
  wait_for("feel/measured");
  const int frame = state["frame"];
  std::this_thread::sleep_for(std::chrono::seconds(1));
  editor.wait_until([] { return true; }, "the state");
  CHECK(state["frame"] == frame);
  CHECK(state["modified"] == false);

  // The target starts at 8 swipes, which loss alone could reach.
  const nlohmann::json before = state["settings"];
  editor.click("feel/lock/sand.loss");
  editor.click("Solve");
  editor.wait_until([&] { return state["modified"] == true; }, "the solution");
  CHECK(state["settings"]["sand"]["loss"] == before["sand"]["loss"]);
  CHECK(state["settings"]["sand"]["bite"] < before["sand"]["bite"]);
  CHECK(state["settings"]["brush"]["radius"] < before["brush"]["radius"]);
  editor.key("ctrl+z");
  CHECK(state["settings"] == before);
  CHECK(state["modified"] == false);

  wait_for("feel/measured");
  editor.click("feel/frantic");
  editor.wait_until([&] { return state["length"] > 30 && state["idle"] == true; }, "the player's take");
  editor.click("Keep this take…");
  editor.enter("Rushed ##1");
  editor.click("Rename take");
  editor.enter("Rushed %s");
  const std::vector<NamedTake> takes = saved_takes();
  REQUIRE(takes.size() == 1);
  CHECK(takes[0].name == "Rushed %s");

  const std::string dug = state["hash"];
  editor.key("r");
  CHECK(state["hash"] != dug);
  editor.click("feel/take/0");
  CHECK(state["hash"] == dug);
  editor.click("Delete take");
  CHECK(saved_takes().empty());
  editor.key("ctrl+z");
  CHECK(saved_takes().size() == 1);
}

TEST_CASE("the players are fitted to the named takes in one undo step and can be reset") {
  const Scratch home;
  const Display display;
  const Preset relic = feel::coarse(scenes::released_preset("relic"), 64);
  Document document = Document::from(relic);
  const JobControl control;
  for (int player = 0; player < 4; ++player) {
    const feel::Dig dig = feel::DigRunner(relic, control).dig({.number = player, .thumb = {.speed = 0.8}});
    document.takes.push_back({"Slow", std::make_shared<const Gesture>(dig.gesture)});
  }
  const std::string file = home.with("dig.sandsweep", write_project({document}));
  Driver editor(display, home, {file}, {{"right_tab", 0}});
  const auto& state = editor.state();
  const auto saved_thumb = [&] {
    editor.key("ctrl+s");
    Warnings warnings;
    return open_as_project(to_path(file), warnings).project.document.thumb;
  };
  editor.click("Players");
  editor.wait_until([&] { return state["widgets"].contains("feel/compared"); }, "the takes' measures");
  editor.click("Fit players");
  editor.wait_until([&] { return state["modified"] == true; }, "the fit");
  const Thumb fitted = saved_thumb();
  CHECK(std::abs(fitted.speed - 0.8) < 0.1);
  editor.click("Reset players");
  CHECK(saved_thumb() == Thumb());
  editor.key("ctrl+z");
  CHECK(saved_thumb() == fitted);
}

TEST_CASE("Stop ends a solve with nothing changed and the locks are there next time") {
  const Scratch home;
  const Display display;
  {
    // At full size, solving takes far longer than a click.
    Driver editor(display, home, {}, {{"right_tab", 0}});
    const auto& state = editor.state();
    editor.click("feel/lock/sand.bite");
    editor.click("feel/target", {0.6, 0.5});
    editor.click("Solve");
    editor.click("Stop");
    CHECK(state["widgets"].contains("Solve"));
    CHECK_FALSE(state["widgets"].contains("feel/solving"));
    CHECK(state["modified"] == false);
    editor.xdotool({"key", "ctrl+q"});
    CHECK(editor.process().wait().status == 0);
  }
  CHECK(Preferences::load(to_path(home / "sandsweep")).locked == std::set<std::string>{"sand.bite"});
}
