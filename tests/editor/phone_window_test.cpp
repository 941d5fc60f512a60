// These drive the phone's preview in the real window.
#include "presets/format/png.hpp"
#include "presets/format/water/format.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

glm::dvec2 size_of(const Driver& editor, const std::string& widget) {
  return editor.place(widget, {1, 1}) - editor.place(widget, {0, 0});
}

void choose_the_cheaper_phone(Driver& editor) {
  editor.key("p");
  editor.click("phone/screen");
  editor.click("phone/screen/1");
}

}  // namespace

TEST_CASE("the phone's preview can be brushed and scrubbed and shows the pixels that play draws") {
  const Scratch home;
  const Display display;
  const std::string preset = home.with(
      "pile.json", write_preset({.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed({128, 128}, 0.6)}));
  Driver editor(display, home, {preset});
  choose_the_cheaper_phone(editor);
  editor.click("Low");
  CHECK(size_of(editor, "phone").x / size_of(editor, "phone").y == Approx(720.0 / 1600).epsilon(0.02));
  CHECK(size_of(editor, "canvas").x == Approx(size_of(editor, "phone").x).margin(2));

  editor.drag("canvas", {0.3, 0.5}, {0.7, 0.5});
  editor.key("End");
  editor.key("Left");
  editor.menu("File", "Export gesture…");
  editor.enter(home / "take.json");
  editor.click("Its pixels");
  CHECK(size_of(editor, "canvas") == glm::dvec2(720, 720));
  REQUIRE(Process({"/usr/bin/import", "-display", display.name(), "-window", "root", home / "window.png"})
              .wait()
              .status == 0);
  const nlohmann::json played =
      sandsweep::sandsweep({"play", preset, "--gesture", home / "take.json", "--ticks",
                            editor.state()["tick"].dump(), "--frame", home / "frame.png", "--frame-size",
                            "720", "--quality", "low"})
          .report();
  CHECK(played["hash"] == editor.state()["hash"]);
  CHECK(played["revealed"] > 0);

  const DeepImage window = decode_png(read_file(home / "window.png"), 2048);
  const DeepImage frame = decode_png(read_file(home / "frame.png"), 2048);
  const glm::ivec2 corner = editor.place("canvas", {0, 0});
  int unlike = 0;
  for (int y = 300; y < 420; ++y) {
    for (int x = 300; x < 420; ++x)
      unlike += std::abs(window.at(corner.x + x, corner.y + y).g - frame.at(x, y).g) > 3 * 257 ? 1 : 0;
  }
  CHECK(unlike == 0);

  editor.key("p");
  CHECK_FALSE(editor.state()["widgets"].contains("phone"));
}

TEST_CASE("water is stirred on the phone and the budget follows the chosen screen") {
  const Scratch home;
  const Display display;
  Preset preset = scenes::library_preset("pool");
  water::Parameters& scene = water_of(preset.settings);
  scene.physics.spacing *= 2;
  scene.physics.duration = 0.1;
  Driver editor(display, home, {home.with("pool.json", write_preset(preset))});
  const auto budgeted_picture = [&] {
    editor.wait_until([&] { return editor.state()["widgets"].contains("budget/up to date"); }, "the budget");
    return editor.state()["budgeted_picture"][0];
  };
  editor.click("Budget");
  CHECK(budgeted_picture() == 1080);
  choose_the_cheaper_phone(editor);
  CHECK(budgeted_picture() == 720);
  CHECK(size_of(editor, "canvas").x == Approx(size_of(editor, "phone").x).margin(2));
  const nlohmann::json length = editor.state()["length"];
  editor.drag("canvas", {0.4, 0.5}, {0.6, 0.5});
  CHECK(editor.state()["length"] > length);
  editor.key("p");
  CHECK(budgeted_picture() == 1080);
}

TEST_CASE("the hint is centred under each shape of screen") {
  const Scratch home;
  const Display display;
  const Preset preset =
      GENERATE(Preset{.thickness = scenes::bed({64, 64}, 0.6)}, scenes::library_preset("pool"));
  Driver editor(display, home, {home.with("preset.json", write_preset(preset))});
  editor.key("p");
  for (const char* screen : {"phone/screen/4", "phone/screen/5"}) {
    editor.click("phone/screen");
    editor.click(screen);
    CHECK(editor.place("banner", {0.5, 0}).x == Approx(editor.place("phone", {0.5, 0}).x).margin(2));
  }
}
