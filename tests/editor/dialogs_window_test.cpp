// These drive the real window under Xvfb.
#include "app/authoring/saving/open.hpp"
#include "app/editor/sand/presenter.hpp"
#include "presets/format/png.hpp"
#include "tests/authoring/files/psd_writer.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

constexpr const char* kQuestion = "Save your changes?";

std::string small_project(const Scratch& home, const std::vector<Prize>& prizes = {}) {
  return home.with(
      "p.sandsweep",
      write_project({Document::from({.prizes = prizes, .thickness = scenes::bed({64, 64}, 0.5)})}));
}

Document reopened(const std::string& file) {
  Warnings warnings;
  return open_as_project(file, warnings).project.document;
}

void press_close(Driver& editor) {
  editor.ask_to_close();
  editor.wait_until([&] { return editor.state()["dialog"] == kQuestion; }, "the question");
  editor.settle();
}

}  // namespace

TEST_CASE("the close button works while a dialog is open and Cancel brings that dialog back") {
  const Scratch home;
  const Display display;
  const std::string file = small_project(home);
  Driver editor(display, home, {file});
  editor.key("ctrl+j");
  editor.key("F1");
  REQUIRE(editor.state()["dialog"] == "Shortcuts");
  press_close(editor);
  press_close(editor);
  editor.click("Cancel");
  editor.wait_until([&] { return editor.state()["dialog"] == "Shortcuts"; }, "the first dialog");

  press_close(editor);
  editor.xdotool({"key", "Return"});
  CHECK(editor.process().wait().status == 0);
  CHECK(reopened(file).layers.size() == 2);
}

TEST_CASE("the close button ends the editor and the desktop's file dialog with it") {
  const Scratch home;
  const Display display;
  make_folder(home / "bin");
  std::filesystem::permissions(home.with("bin/zenity", "#!/bin/sh\nexec sleep 1000\n"),
                               std::filesystem::perms::owner_all);
  Driver editor(display, home, {small_project(home)}, {{"system_dialogs", true}});
  editor.xdotool({"key", "ctrl+o"});
  editor.wait_until([&] { return editor.state()["dialog"] == "Open a project, preset or image"; },
                    "the dialog");
  CHECK_FALSE(editor.state()["widgets"].contains("Cancel"));
  editor.ask_to_close();
  CHECK(editor.process().wait().status == 0);
}

TEST_CASE("the menus fit the smallest window and leave the rest of the top bar clear") {
  const Scratch home;
  const Display display;
  std::vector<std::string> recent;
  for (const char name : std::string("0123456789"))
    recent.push_back(home.with(name + std::string(".json"), ""));
  Driver editor(display, home, {home.with("blank.sandsweep", write_project({Document::blank({16, 16})}))},
                {{"window_width", 1040}, {"window_height", 620}, {"recent", recent}});
  REQUIRE(editor.state()["scale"] == 1);
  for (const std::string menu : {"File", "Edit", "Layer", "Selection", "View", "Compare", "Settings"}) {
    CAPTURE(menu);
    editor.click(menu);
    int lowest = 0;
    for (const auto& widget : editor.state()["widgets"].items()) {
      if (widget.key().starts_with("menu/")) lowest = std::max(lowest, editor.place(widget.key(), {0, 1}).y);
    }
    CHECK(lowest > 0);
    // File has as many recent files as fit.
    CHECK(lowest <= (menu == "File" ? 615 : 520));
    CHECK(editor.state()["widgets"].contains("menu/Quit") == (menu == "File"));
    editor.key("Escape");
  }
  CHECK(editor.place("Settings", {1, 0}).x < editor.place("Paint", {0, 0}).x);
  CHECK(editor.place("Play", {1, 0}).x < editor.place("Play on phone…", {0, 0}).x);
}

TEST_CASE("an image is imported as a prize from the layers that are ticked") {
  const Scratch home;
  const Display display;
  const auto flat = [](uint16_t level) { return ThicknessMap({8, 8}, level); };
  const file_bytes::PsdFile picture{
      .composite = {flat(200 * 257)},
      .layers = {{u"Lower", {flat(40 * 257), flat(65535)}}, {u"Upper", {flat(200 * 257), flat(65535)}}}};
  const std::string file = small_project(home);
  Driver editor(display, home, {file});
  editor.menu("Edit", "Add prize…");
  editor.enter(home.with("prize.psd", picture.bytes()));
  editor.click("import layer/Lower");
  editor.click("Import");
  editor.key("ctrl+s");
  CHECK(reopened(file).prizes.at(0).image->at(3, 3).r == 40);
}

TEST_CASE("the cross-section's bar marks a painted mask and not the whole picture") {
  const Scratch home;
  const Display display;
  Prize prize = scenes::coin(0.9);
  PaintedMask left_half({2, 1});
  left_half.at(0, 0) = 255;
  prize.mask = std::make_shared<const PaintedMask>(left_half);
  Driver editor(display, home, {small_project(home, {prize})});
  editor.key("Tab");
  REQUIRE(Process({"/usr/bin/import", "-display", display.name(), "-window", "root", home / "window.png"})
              .wait()
              .status == 0);
  const DeepImage window = decode_png(read_file(home / "window.png"), 2048);
  const auto has_bar = [&](double across) {
    const glm::ivec2 below = editor.place("canvas", {across, 1});
    for (int y = below.y + 8; y < window.height() - 24; ++y) {
      if (window.at(below.x, y).b > window.at(below.x, y).r + 60 * 257) return true;
    }
    return false;
  };
  CHECK(has_bar(0.3));
  CHECK_FALSE(has_bar(0.7));
}

TEST_CASE("a contact sheet tells a dig that was finished from one that was cut short") {
  Preset preset{.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed({64, 64}, 0.2)};
  sand_of(preset.settings).physics = {.bite = 4, .brush_radius = 0.3, .wipe = true};
  const auto label = [&](const Gesture& take) {
    const tuning::Axis axis =
        tuning::Axis::around(find_setting(preset.settings, "look.glitter"), preset.settings);
    const tuning::ContactSheet sheet(preset, take, {axis, axis, {2, 2}, 40});
    while (sheet.outcome(0) == nullptr) std::this_thread::yield();
    return editor::outcome_text(*sheet.outcome(0));
  };
  CHECK(label({}) == "Revealed 0%");
  CHECK_THAT(label(scenes::stroke({64, 64}, {0, 32}, {64, 32}, 8)), says("Complete at 0."));
  CHECK(label({make_skip(0.1)}) == "Skipped at 0%");
  preset.settings.reveal.time_limit = 0.25;
  CHECK(label({}) == "Out of time at 0%");
}
