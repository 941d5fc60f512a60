#include "app/editor/ui/language.hpp"

#include "app/authoring/saving/project.hpp"
#include "presets/format/png.hpp"
#include "tests/editor/driver.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("a caution names the control and not the file's key") {
  using editor::tr_caution;
  CHECK(tr_caution("water.max_particles: the volumes hold 9 particles, and the limit is 8") ==
        "Most particles: the volumes hold 9 particles, and the limit is 8.");
  CHECK(tr_caution("obstacles[1]: it is outside the tank") == "Obstacle 2: it is outside the tank.");
  CHECK(tr_caution("volumes: there is no water") == "There is no water.");
  CHECK(tr_caution("out of memory: try again") == "Out of memory: try again.");
}

TEST_CASE("Chinese names are drawn in the English interface") {
  const Scratch home;
  const Display display;
  Document document = Document::blank({16, 16});
  const Layer blank = document.layers[0];
  document.layers.clear();
  for (const char* name : {"沙堆", "美术", "沙堆", "Top"}) document.layers.emplace_back(blank).name = name;
  const Driver editor(display, home, {home.with("names.sandsweep", write_project({document}))},
                      {{"right_tab", 0}});
  REQUIRE(Process({"/usr/bin/import", "-display", display.name(), "-window", "root", home / "window.png"})
              .wait()
              .status == 0);

  const DeepImage window = decode_png(read_file(home / "window.png"), 2048);
  const auto row = [&](const std::string& name) {
    const glm::ivec2 low = editor.place(name, {0, 0});
    const glm::ivec2 high = editor.place(name, {1, 1});
    std::vector<int> levels;
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) levels.push_back(window.at(x, y).g);
    }
    return levels;
  };
  const auto alike = [](const std::vector<int>& a, const std::vector<int>& b) {
    return std::ranges::equal(a, b, [](int one, int other) { return std::abs(one - other) < 16 * 257; });
  };
  CHECK(alike(row("layer/0"), row("layer/2")));
  // Without their glyphs, both would be two question marks.
  CHECK_FALSE(alike(row("layer/0"), row("layer/1")));
}
