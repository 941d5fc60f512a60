#include "app/authoring/saving/project.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("an artist selects and fills and transforms and generates") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {home.with("blank.sandsweep", write_project({Document::blank({100, 100})}))});
  const auto& state = editor.state();
  const auto selects = [&](const std::array<int, 4>& bounds) { return state["selection"] == bounds; };
  const auto mass = [&] { return state["mass_initial"].get<int64_t>(); };

  editor.key("r");
  editor.drag("canvas", {0.1, 0.1}, {0.5, 0.3});
  editor.xdotool({"keydown", "alt"});
  editor.drag("canvas", {0.3, 0.05}, {0.6, 0.4});
  editor.xdotool({"keyup", "alt"});
  REQUIRE(selects({10, 10, 30, 30}));
  CHECK(state["modified"] == false);

  editor.drag("canvas", {0.2, 0.2}, {0.5, 0.3});
  CHECK(selects({40, 20, 60, 40}));
  editor.key("ctrl+z");

  editor.key("b");
  editor.drag("canvas", {0.6, 0.6}, {0.8, 0.8});
  CHECK(mass() == 0);
  editor.key("shift+f");
  editor.key("Return");
  const int64_t filled = mass();
  CHECK(filled == 20 * 20 * 4096);

  editor.key("ctrl+t");
  editor.drag("canvas", {0.2, 0.2}, {0.4, 0.5});
  editor.drag("canvas", {0.5, 0.6}, {0.7, 0.6});
  CHECK(selects({30, 40, 70, 60}));
  CHECK(mass() == 2 * filled);
  editor.key("Escape");
  CHECK(selects({10, 10, 30, 30}));
  CHECK(mass() == filled);

  editor.key("ctrl+t");
  editor.key("shift+Right");
  editor.key("Down");
  editor.key("Return");
  CHECK(selects({20, 11, 40, 31}));
  editor.key("ctrl+z");
  CHECK(selects({10, 10, 30, 30}));

  editor.menu("Edit", "Cracked mud…");
  editor.wait_until([&] { return mass() > filled; }, "the preview");
  CHECK(mass() < 2 * filled);
  editor.key("Escape");
  CHECK(mass() == filled);
  editor.key("ctrl+d");
  editor.menu("Edit", "Heap over the prizes…");
  editor.key("Return");
  editor.wait_until([&] { return state["layers"] == 2; }, "the new layer");
  editor.key("ctrl+z");
  CHECK(state["layers"] == 1);
  CHECK(mass() == filled);
}

TEST_CASE("a large layer follows a drag as a sketch and is changed when that ends") {
  const Scratch home;
  const Display display;
  const Document full{.layers = {{"Sand", TiledMap(ThicknessMap({800, 800}, 65535))}}};
  Driver editor(display, home, {home.with("large.sandsweep", write_project({full}))});
  const auto mass = [&] { return editor.state()["mass_initial"].get<double>(); };
  const double before = mass();
  const auto move_to = [&](double across) {
    const glm::ivec2 pixel = editor.place("canvas", {across, 0.5});
    editor.xdotool({"mousemove", std::to_string(pixel.x), std::to_string(pixel.y)});
    editor.settle();
  };
  editor.key("Tab");
  editor.key("ctrl+t");
  move_to(0.25);
  editor.xdotool({"mousedown", "1"});
  move_to(0.75);
  CHECK(editor.place("handle/-1,0").x == Approx(editor.place("canvas").x).margin(2));
  CHECK(editor.state()["modified"] == false);
  editor.xdotool({"mouseup", "1"});
  editor.settle();
  CHECK(mass() == Approx(before / 2).epsilon(0.01));
}
