// The page and the kit, without their toolchains. `./dev test platforms` runs the page in a browser.
#include "presets/format/json_node.hpp"
#include "presets/format/png.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace sandsweep {
namespace {

std::string shipped(const std::string& name) {
  return to_text(scenes::source_path("presets/library/" + name + ".json"));
}

TEST_CASE("an installed program finds the web module or says how to get it and a title stays text") {
  const Scratch prefix;
  make_folder(prefix / "bin");
  std::filesystem::copy_file(built_program("sandsweep"), prefix / "bin/sandsweep");
  const auto web = [&](const std::string& preset, const std::string& output) {
    return Process({prefix / "bin/sandsweep", "web", preset, "-o", output, "--set", "sand.theta=12.5"})
        .wait();
  };
  const std::string preset = prefix.with("<b>&{{module}}.json", read_file(shipped("relic")));
  const Outcome missing = web(preset, prefix / "page.html");
  CHECK(missing.status == 1);
  CHECK_THAT(missing.err, says("./dev web"));
  CHECK_FALSE(std::filesystem::exists(prefix / "page.html"));

  make_folder(prefix / "share/sandsweep");
  write_file(prefix / "share/sandsweep/sandsweep-web.js", "the({{title}})");
  REQUIRE(web(preset, prefix / "page.html").status == 0);
  const std::string page = read_file(prefix / "page.html");
  for (const char* part :
       {"<h1>&lt;b>&amp;{{module}}</h1>", "<script>the({{title}})</script>", "\"theta\": 12.5"}) {
    INFO(part);
    CHECK(page.find(part) != std::string::npos);
  }
  CHECK(web(preset, preset).status == 1);
}

TEST_CASE("a kit expects what play gives and says when it cannot translate the shaders") {
  const std::string name = GENERATE("relic", "pour");
  const Scratch kit;
  const Outcome made = Process({"env", "PATH=" + kit / "no-tools", built_program("sandsweep"), "export",
                                shipped(name), "-o", kit / "preset.json", "--kit", kit / "."})
                           .wait();
  REQUIRE(made.status == 0);
  CHECK_THAT(made.err, says("no HLSL or MSL was written, because glslangValidator could not be run"));
  CHECK(read_file(kit / "shaders/glsl/sand/shade.frag").starts_with("#version 300 es"));

  const std::vector<JsonNode> checks =
      JsonNode::parse(read_file(kit / "expected.json")).at("checks").items(10);
  REQUIRE(checks.size() == 5);
  CHECK(checks[2].at("hash").text() != checks[3].at("hash").text());
  const JsonNode& check = checks[3];
  const std::string state = name == "relic" ? "thickness" : "particles";
  const Outcome played =
      sandsweep({"play", kit / "kit.preset.json", "--gesture", kit / "kit.gesture.json", "--ticks",
                 std::to_string(check.at("tick").integer(1, 1000)), "--" + state, kit / "state"});
  CHECK_THAT(played.out, says(check.at("hash").text()));
  CHECK((read_file(kit / "state") == read_file(kit / check.at(state).text())));
  CHECK(is_png(read_file(kit / check.at("frame").text())));
}

}  // namespace
}  // namespace sandsweep
