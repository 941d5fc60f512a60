// These drive the designer's bench in the real window.
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

std::string small_preset(const Scratch& home) {
  return home.with("pile.json", write_preset({.prizes = {scenes::coin(0.3)},
                                              .thickness = scenes::disc({128, 128}, {64, 64}, 40, 0.6)}));
}

void wait_for_widget(Driver& editor, const std::string& widget) {
  editor.wait_until([&] { return editor.state()["widgets"].contains(widget); }, widget);
}

}  // namespace

TEST_CASE("a side of A/B or a cell of the contact sheet is adopted as one undo step") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {small_preset(home)});
  const auto& state = editor.state();
  const nlohmann::json at_first = state["settings"];

  editor.menu("Compare", "Compare A/B…");
  editor.click("compare/sand.theta", {0.9, 0.5});
  editor.click("compare/sand.loss", {0.9, 0.5});
  editor.click("compare/timeline", {0.3, 0.5});
  CHECK(state["widgets"].contains("difference/sand.theta"));
  CHECK(state["widgets"].contains("difference/sand.loss"));
  CHECK_FALSE(state["widgets"].contains("difference/sand.sigma"));
  // Closing changes nothing, and loses nothing.
  editor.key("Escape");
  CHECK(state["modified"] == false);
  editor.menu("Compare", "Compare A/B…");
  editor.click("Use B");
  CHECK(state["dialog"].get<std::string>().empty());
  CHECK(state["settings"]["sand"]["theta"] > 75);
  CHECK(state["settings"]["sand"]["loss"] > 0.8);
  editor.key("ctrl+z");
  CHECK(state["settings"] == at_first);

  editor.menu("Compare", "Contact sheet…");
  wait_for_widget(editor, "cell/8");
  editor.click("cell/8");
  CHECK(state["settings"]["sand"]["theta"] == 68);
  CHECK(state["settings"]["sand"]["loss"] == 0.5);
  editor.key("ctrl+z");
  CHECK(state["settings"] == at_first);
}

TEST_CASE("the budget follows a take and the editor films it as the command line does") {
  const Scratch home;
  const Display display;
  const std::string preset = small_preset(home);
  Driver editor(display, home, {preset});
  editor.click("Budget");
  editor.drag("canvas", {0.3, 0.5}, {0.7, 0.5});
  wait_for_widget(editor, "budget/up to date");
  CHECK(editor.state()["widgets"].contains("budget/chart"));
  CHECK(editor.state()["widgets"].contains("budget/Fits a cheap phone"));

  editor.menu("File", "Export animation…");
  editor.click("240");
  editor.click("10");
  editor.key("Return");
  editor.enter(home / "dig");
  CHECK(editor.state()["dialog"].get<std::string>().empty());
  editor.menu("File", "Export gesture…");
  editor.enter(home / "take.json");
  CHECK(sandsweep::sandsweep({"film", preset, "--gesture", home / "take.json", "-o", home / "again.gif",
                              "--size", "240", "--fps", "10", "--finger"})
            .status == 0);
  CHECK((read_file(home / "dig.gif") == read_file(home / "again.gif")));
}

TEST_CASE("A and B are exported side by side, as a picture and as a film") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {small_preset(home)});
  for (const std::string format : {"Picture", "MP4"}) {
    editor.menu("Compare", "Compare A/B…");
    editor.click("compare/sand.theta", {0.9, 0.5});
    editor.click("Export side by side…");
    editor.click(format);
    editor.click("240");
    if (format == "MP4") editor.click("10");
    editor.key("Return");
    editor.enter(home / "ab");
    editor.wait_until([&] { return editor.state()["dialog"].get<std::string>().empty(); }, "the export");
  }
  for (const char* name : {"ab.png", "ab.mp4"}) {
    CHECK(Process({"ffprobe", "-v", "error", "-show_entries", "stream=width,height", "-of", "csv=p=0",
                   home / name})
              .wait()
              .out == "498,276\n");
  }
  CHECK(editor.state()["modified"] == false);
}
