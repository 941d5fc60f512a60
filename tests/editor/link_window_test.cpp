#include "tests/editor/driver.hpp"
#include "tests/scenes/phone.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/http.hpp"

using namespace sandsweep;

TEST_CASE("play on phone shows its code, follows each edit and keeps a dig as a take that can be undone") {
  const Scratch home;
  const Display display;
  Driver editor(display, home);
  const auto& state = editor.state();
  CHECK(state["link"].is_null());
  editor.click("Play on phone…");
  const std::string url = state["link"];
  REQUIRE(
      Process({"import", "-display", display.name(), "-window", "root", home / "screen.png"}).wait().status ==
      0);
  CHECK(Process({"zbarimg", "--quiet", "--raw", "--nodbus", home / "screen.png"}).wait().out == url + '\n');
  editor.key("Escape");
  REQUIRE(state["link"] == url);

  editor.click("Look");
  editor.click("look.glitter", {0.9, 0.5});
  HttpAnswer served;
  editor.wait_until(
      [&] {
        served = http("GET", url + "preset");
        return nlohmann::json::parse(served.body)["look"]["glitter"] == state["settings"]["look"]["glitter"];
      },
      "the edit");

  nlohmann::ordered_json take = scenes::phone_take(served.body, served.header("Sandsweep-Revision"));
  take["device"] = "%s##{}";
  for (int sent = 0; sent < 2; ++sent) REQUIRE(http("POST", url + "take", take.dump()).status == 200);
  take["dig"] = "second";
  REQUIRE(http("POST", url + "take", take.dump()).status == 200);
  editor.wait_until(
      [&] {
        return state["named_takes"] == nlohmann::json{"%s##{} #1", "%s##{} #2"};
      },
      "the takes");
  editor.key("ctrl+z");
  CHECK(state["named_takes"] == nlohmann::json{"%s##{} #1"});

  CHECK(state["length"] == 0);
  editor.click("Live");
  editor.click("dig first");
  editor.wait_until([&] { return state["tick"] > 20; }, "the replay");
  editor.click("Live");
  editor.click("Stop the link");
  CHECK(state["link"].is_null());
  CHECK(http("GET", url + "preset").status == 0);
}
