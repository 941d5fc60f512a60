#include "app/authoring/banner/pool.hpp"
#include "app/authoring/saving/open.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/banners.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("a folder of pictures becomes a solved and exported banner") {
  const Scratch home;
  const Display display;
  for (const char* file : {"art/common/coin.png", "art/rare/medal.png"}) {
    make_folder(folder_of(home / file));
    write_file(home / file, encode_png(*scenes::coin(0.3).image));
  }
  write_file(home / "art/rare/torn.png", "\x89PNG");
  Driver editor(display, home, {home.with("dig.sandsweep", write_project({scenes::small_dig()}))});
  const nlohmann::json& state = editor.state();
  const auto pool = [&](const char* key) { return state.at("pool").at(key); };

  editor.click("Pool");
  editor.click("Import a folder of prizes…");
  editor.enter(home / "art");
  editor.wait_until([&] { return state["dialog"] == "Prizes added: 2. Files skipped: 1."; }, "the import");
  editor.key("Escape");
  CHECK(pool("rarities") == nlohmann::json{"common", "rare"});
  CHECK(state["widgets"].contains("pool/skipped"));

  editor.wait_until([&] { return state["length"] > 0; }, "a dig of the first prize");
  const nlohmann::json unsolved_length = state["length"];
  editor.click("Solve all");
  editor.wait_until([&] { return pool("solved") == 2 && pool("solving") == false; }, "the solve");
  editor.wait_until([&] { return state["length"] != unsolved_length; }, "a dig of the solved prize");
  editor.click("pool/prize/medal", {0.2, 0.5});
  CHECK(pool("pulled") == nlohmann::json{"medal"});
  editor.wait_until([&] { return state["length"] > 0; }, "a dig to scrub");
  editor.click("angle", {0.8, 0.5});
  editor.wait_until([&] { return pool("stale") == 1 && !state["widgets"].contains("pool/checking"); },
                    "a stale row");
  editor.click("Ten-pull");
  CHECK(pool("pulled").size() == 10);
  editor.key("ctrl+z");
  editor.wait_until([&] { return pool("solved") == 2; }, "the undone fit");

  editor.click("Export");
  editor.enter(home / "gacha");
  Warnings warnings;
  const Document exported = open_as_project(home / "gacha/banner.json", warnings).project.document;
  REQUIRE(exported.pool->entries.size() == 2);
  CHECK(exported.pool->find("medal")->fit.angle == 0);
  CHECK_FALSE(exported.pool->find("medal")->solved.empty());
  if (!state["dialog"].get<std::string>().empty()) editor.key("Escape");

  editor.key("v");
  editor.drag("canvas", {0.5, 0.5}, {0.7, 0.5});
  CHECK(pool("slot")[0] > 0.65);
  for (int step = 0; step < 3; ++step) editor.key("ctrl+z");
  CHECK_FALSE(state.contains("pool"));
  CHECK(state["modified"] == false);
}
