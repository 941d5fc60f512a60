// These drive the real window under Xvfb.
#include <csignal>
#include <thread>

#include "app/authoring/library/library.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/thickness_export.hpp"
#include "presets/format/png.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
namespace fs = std::filesystem;

namespace {

Document saved_document(const std::string& file) {
  Warnings warnings;
  return open_as_project(to_path(file), warnings).project.document;
}

std::string blank_preset(const Scratch& home) {
  return home.with("blank.json", write_preset({.thickness = ThicknessMap({128, 128})}));
}

}  // namespace

TEST_CASE("paint and play and tune and scrub and export give the hash that the runtime plays") {
  const Scratch home;
  const Display display;
  Driver editor(display, home);
  const auto& state = editor.state();
  REQUIRE(state["mode"] == "play");
  CHECK(state["backend"] == "cpu");
  const int64_t example_mass = state["mass_initial"];

  editor.key("Tab");
  REQUIRE(state["mode"] == "paint");
  editor.drag("canvas", {0.15, 0.2}, {0.85, 0.25});
  const int64_t painted_mass = state["mass_initial"];
  CHECK(painted_mass > example_mass);
  CHECK(state["modified"] == true);
  editor.key("ctrl+z");
  CHECK(state["mass_initial"] == example_mass);
  CHECK(state["modified"] == false);
  editor.key("ctrl+shift+z");
  editor.key("e");
  editor.drag("canvas", {0.3, 0.1}, {0.3, 0.3});
  const int64_t mass = state["mass_initial"];
  CHECK(mass < painted_mass);

  editor.key("Tab");
  const std::string untouched = state["hash"];
  editor.drag("canvas", {0.25, 0.6}, {0.75, 0.4});
  editor.drag("canvas", {0.7, 0.55}, {0.3, 0.45});
  const std::string before_tuning = state["hash"];
  CHECK(before_tuning != untouched);
  CHECK(state["mass_initial"] == mass);
  CHECK(state["takes"] == 1);

  editor.drag("sand.theta", {0.4, 0.5}, {0.7, 0.5});
  CHECK(state["settings"]["sand"]["theta"] > 55);
  const std::string at_end = state["hash"];
  const int length = state["length"];
  CHECK(at_end != before_tuning);
  CHECK(state["tick"] == length);

  editor.drag("timeline", {0.9, 0.5}, {0.12, 0.5});
  const int scrubbed_tick = state["tick"];
  const std::string scrubbed = state["hash"];
  CHECK(scrubbed_tick > 0);
  CHECK(scrubbed_tick < length / 4);
  editor.click("Step forward");
  CHECK(state["tick"] == scrubbed_tick + 1);
  editor.key("Left");
  CHECK(state["hash"] == scrubbed);
  editor.menu("Settings", "GPU solver");
  CHECK(state["backend"] == "gpu");
  CHECK(state["hash"] == scrubbed);
  editor.key("End");
  CHECK(state["hash"] == at_end);
  editor.menu("Settings", "CPU solver");
  editor.key("Home");
  CHECK(state["hash"] == untouched);
  editor.key("space");
  CHECK(state["hash"] == at_end);

  editor.key("ctrl+s");
  editor.enter(home / "dig");
  CHECK(state["modified"] == false);
  editor.click("Export");
  editor.enter(home / "dig.json");
  // So wide a throw is near the phone's budget, on either side of it.
  if (state["dialog"] == "Exported, with a warning") editor.key("Escape");
  editor.menu("File", "Export gesture…");
  editor.enter(home / "take.json");

  const nlohmann::json report =
      sandsweep::sandsweep({"play", home / "dig.json", "--gesture", home / "take.json"}).report();
  CHECK(report["hash"] == at_end);
  CHECK(report["ticks"] == length);
  CHECK(sandsweep::sandsweep({"play", home / "dig.json", "--gesture", home / "take.json", "--ticks",
                              std::to_string(scrubbed_tick)})
            .report()["hash"] == scrubbed);
  CHECK_THAT(Process({built_program("sandsweep-c-player"), home / "dig.json", home / "take.json"}).wait().out,
             says(at_end));
  CHECK(sandsweep::sandsweep({"export", home / "dig.sandsweep", "-o", home / "again.json"}).status == 0);
  CHECK(read_file(home / "again.json") == read_file(home / "dig.json"));

  editor.xdotool({"key", "ctrl+q"});
  CHECK(editor.process().wait().status == 0);
  Driver reopened(display, home, {home / "dig.sandsweep"});
  reopened.key("End");
  CHECK(reopened.state()["hash"] == at_end);
}

TEST_CASE("the editor and the runtime draw the same picture") {
  const Scratch home;
  const Display display;
  const Preset pile{.prizes = {scenes::coin(0.4)},
                    .thickness = scenes::disc({256, 256}, {128, 128}, 80, 0.8)};
  const std::string preset = home.with("pile.json", write_preset(pile));
  Driver editor(display, home, {preset});
  editor.key("ctrl+1");
  editor.drag("canvas", {0.4, 0.5}, {0.9, 0.6});
  editor.menu("File", "Export gesture…");
  editor.enter(home / "take.json");
  editor.click("Look");
  const glm::ivec2 corner = editor.place("canvas", {0, 0});
  REQUIRE(Process({"/usr/bin/import", "-display", display.name(), "-window", "root", home / "window.png"})
              .wait()
              .status == 0);
  REQUIRE(
      sandsweep::sandsweep({"play", preset, "--gesture", home / "take.json", "--frame", home / "frame.png"})
          .status == 0);

  const DeepImage window = decode_png(read_file(home / "window.png"), 2048);
  const DeepImage frame = decode_png(read_file(home / "frame.png"), 2048);
  int worst = 0;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      const Pixel<uint16_t> a = frame.at(x, y);
      const Pixel<uint16_t> b = window.at(corner.x + x, corner.y + y);
      worst = std::max({worst, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
    }
  }
  CHECK(worst <= 2 * 257);
}

TEST_CASE("a painted mask and a change of tool and a skip reach the export") {
  const Scratch home;
  const Display display;
  const Preset pile{.prizes = {scenes::coin(0.6)}, .thickness = scenes::bed({128, 128}, 0.3)};
  Driver editor(display, home, {home.with("pile.json", write_preset(pile))});
  editor.key("m");
  editor.click("Erase");
  editor.drag("canvas", {0.3, 0.2}, {0.3, 0.8});
  editor.click("Done");
  editor.key("Tab");
  editor.click("Trowel");
  editor.drag("canvas", {0.6, 0.2}, {0.6, 0.8});
  editor.click("Skip");
  const std::string hash = editor.state()["hash"];
  editor.key("ctrl+s");
  editor.enter(home / "dig");

  const std::shared_ptr<const PaintedMask> mask = saved_document(home / "dig.sandsweep").prizes.at(0).mask;
  REQUIRE(mask != nullptr);
  CHECK(mask->at(50, 128) == 0);
  CHECK(mask->at(200, 128) == 255);
  CHECK_THAT(read_file(home / "dig.sandsweep"), says(R"("tool": "trowel")"));
  REQUIRE(sandsweep::sandsweep({"export", home / "dig.sandsweep", "-o", home / "dig.json"}).status == 0);
  const nlohmann::json report =
      sandsweep::sandsweep({"play", home / "dig.json", "--gesture", home / "dig.sandsweep"}).report();
  CHECK(report["hash"] == hash);
  CHECK(report["ending"] == "skipped");
  CHECK(report["mass"] == 0);
  CHECK(report["prizes"][0]["events"].size() == 3);
}

TEST_CASE("the editor asks before losing changes and survives bad files") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {blank_preset(home)});
  const auto& state = editor.state();
  REQUIRE(state["mode"] == "paint");
  editor.drag("canvas", {0.3, 0.5}, {0.7, 0.5});
  const int64_t mass = state["mass_initial"];

  editor.key("ctrl+q");
  CHECK(state["dialog"] == "Save your changes?");
  editor.click("Cancel");
  editor.key("ctrl+o");
  editor.enter(home.with("broken.json", "{\"version\": 1, "));
  CHECK(state["dialog"] == "The file could not be opened");
  editor.key("Return");
  editor.key("ctrl+s");
  editor.enter(home / "missing/pile");
  CHECK(state["dialog"] == "Save the project");
  editor.enter("/proc/pile");
  CHECK(state["dialog"] == "The project could not be saved");
  editor.key("Escape");
  editor.click("Export");
  editor.enter(home / "blank.json");
  CHECK(state["dialog"] == "Replace the file?");
  editor.key("Escape");
  CHECK(state["mass_initial"] == mass);
  CHECK(state["modified"] == true);

  editor.key("ctrl+n");
  editor.click("Phone 9:16");
  editor.click("Create");
  CHECK(state["dialog"] == "Save your changes?");
  editor.click("Save");
  editor.enter(home / "kept");
  CHECK(state["name"] == "Untitled");
  CHECK(state["mass_initial"] == 0);
  CHECK(Player(saved_document(home / "kept.sandsweep").to_preset()).bed().ledger().initial == mass);
  CHECK(Player(saved_document(home / "blank.json").to_preset()).bed().ledger().initial == 0);
}

TEST_CASE("work under a Chinese path is offered back after the editor is killed") {
  const Scratch home;
  const Display display;
  make_folder(to_path(home / "美术 🏺"));
  const std::string file =
      home.with("美术 🏺/沙堆.sandsweep", write_project({Document::blank({128, 128})}));
  const auto has_copy = [&] {
    const std::vector<Path> copies = list_folder(home / "sandsweep/recovery");
    return !copies.empty() && fs::exists(copies[0] / "work.sandsweep");
  };
  int64_t mass = 0;
  {
    Driver editor(display, home, {file});
    editor.click("canvas");
    editor.key("ctrl+shift+n");
    mass = editor.state()["mass_initial"];
    editor.wait_until(
        [&] {
          return has_copy() &&
                 saved_document(to_text(list_folder(home / "sandsweep/recovery")[0] / "work.sandsweep"))
                         .layers.size() == 2;
        },
        "an autosave");
    editor.process().kill(SIGKILL);
  }
  Driver editor(display, home);
  REQUIRE(editor.state()["dialog"] == "Recover unsaved work?");
  editor.click("Recover");
  CHECK(mass > 0);
  CHECK(editor.state()["mass_initial"] == mass);
  CHECK(editor.state()["name"] == "沙堆");
  editor.key("ctrl+s");
  CHECK(saved_document(file).layers.size() == 2);
  editor.wait_until([&] { return !has_copy(); }, "the copy to go");
  editor.click("Export");
  editor.key("Return");
  CHECK(fs::exists(to_path(home / "美术 🏺/沙堆.json")));
}

TEST_CASE("a dab lands within half a texel of the cursor at every scale") {
  const Display display({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "2080x1240x24"});
  for (const double scale : {1.0, 1.5, 2.0}) {
    CAPTURE(scale);
    const Scratch home;
    Driver editor(
        display, home, {home.with("blank.sandsweep", write_project({Document::blank({256, 256})}))},
        {{"scale", scale}, {"window_width", 1040 * scale}, {"window_height", std::max(620 * scale, 720.0)}});
    CHECK(editor.state()["scale"] == scale);
    editor.xdotool({"mousemove", std::to_string(editor.place("brush/Pastel").x),
                    std::to_string(editor.place("brush/Pastel").y), "click", "--repeat", "12", "--delay", "1",
                    "5"});
    editor.settle();
    editor.click("brush/Soft round");
    const glm::dvec2 pixel = editor.place("canvas", {0.45, 0.55});
    const auto box = editor.state()["widgets"]["canvas"].get<std::array<double, 4>>();
    editor.click("canvas", {0.45, 0.55});
    editor.key("ctrl+s");

    const ThicknessMap pile = saved_document(home / "blank.sandsweep").to_preset().thickness;
    glm::dvec2 centre{};
    for (int y = 0; y < pile.height(); ++y) {
      for (int x = 0; x < pile.width(); ++x)
        centre += (glm::dvec2(x, y) + 0.5) * static_cast<double>(pile.at(x, y));
    }
    centre /= static_cast<double>(scenes::mass_of(pile));
    CHECK(centre.x == Approx((pixel.x - box[0]) / (box[2] - box[0]) * 256).margin(0.5));
    CHECK(centre.y == Approx((pixel.y - box[1]) / (box[3] - box[1]) * 256).margin(0.5));
  }
}

TEST_CASE("imported layers and prizes can be placed and reload from disk") {
  const Scratch home;
  const Display display;
  const auto disc = [](double radius) {
    return thickness_png(scenes::disc({64, 64}, {32, 32}, radius, 1), ThicknessStyle::kAlpha);
  };
  Driver editor(display, home, {blank_preset(home)});
  const auto& state = editor.state();
  editor.key("ctrl+i");
  editor.enter(home.with("pile.png", disc(10)));
  editor.click("Reload when the file changes");
  editor.click("Import");
  CHECK(state["layers"] == 2);
  const int64_t small = state["mass_initial"];
  CHECK(small > 0);
  // The editor has to have seen the old file before it can tell that it changed.
  std::this_thread::sleep_for(std::chrono::seconds(2));
  write_file(home / "pile.png", disc(20));
  editor.wait_until([&] { return state["mass_initial"] > 3 * small; }, "the reload");
  editor.key("ctrl+z");
  CHECK(state["mass_initial"] == small);

  editor.menu("Edit", "Add prize…");
  editor.enter(home.with("coin.png", encode_png(*scenes::coin(1).image)));
  editor.click("Import");

  editor.drag("canvas", {0.5, 0.5}, {0.7, 0.4});
  editor.key("ctrl+s");
  editor.enter(home / "placed");
  const Document document = saved_document(home / "placed.sandsweep");
  REQUIRE(document.prizes.size() == 1);
  CHECK(document.prizes[0].x == Approx(0.7).margin(0.01));
  CHECK(document.prizes[0].y == Approx(0.4).margin(0.01));
}

TEST_CASE("every panel and dialog opens in Chinese and an idle editor draws nothing") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {}, {{"language", "zh-CN"}});
  const auto& state = editor.state();
  const int frame = state["frame"];
  std::this_thread::sleep_for(std::chrono::seconds(2));
  editor.wait_until([] { return true; }, "the state");
  CHECK(state["frame"] == frame);

  for (const char* tab : {"Prizes", "History", "Look"}) editor.click(tab);
  const std::string hash = state["hash"];
  editor.click("look.glitter", {0.9, 0.5});
  CHECK(state["settings"]["look"]["glitter"] > 0.8);
  CHECK(state["hash"] == hash);
  for (const char* view : {"2", "3", "4", "5", "1"}) editor.key(view);
  editor.key("F1");
  CHECK(state["dialog"] == "快捷键");
  editor.key("Escape");
  editor.key("ctrl+z");

  // The first click of a double-click must not become an undo step.
  const glm::ivec2 slider = editor.place("sand.repose", {0.8, 0.5});
  editor.xdotool({"mousemove", std::to_string(slider.x), std::to_string(slider.y)});
  editor.settle();
  editor.xdotool({"click", "--repeat", "2", "--delay", "1", "1"});
  editor.settle();
  editor.enter("12,5");
  CHECK(state["settings"]["sand"]["repose"] == 12.5);
  editor.key("ctrl+z");
  CHECK(state["modified"] == false);

  editor.click("File");
  editor.key("Escape");
  editor.key("ctrl+g");
  editor.click(std::string("example/") + library()[1].name);
  CHECK(state["name"] == library()[1].name);
}

TEST_CASE("the desktop's file dialog is used where there is one") {
  const Scratch home;
  const Display display;
  make_folder(home / "bin");
  const std::string zenity = home.with("bin/zenity", "#!/bin/sh\necho \"$XDG_CONFIG_HOME/chosen\"\n");
  fs::permissions(zenity, fs::perms::owner_all);
  Driver editor(display, home, {blank_preset(home)}, {{"system_dialogs", true}});
  editor.xdotool({"key", "ctrl+s"});
  editor.wait_until([&] { return editor.state()["name"] == "chosen"; }, "the save");
  CHECK(fs::exists(home / "chosen.sandsweep"));
}
