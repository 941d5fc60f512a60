#include <nlohmann/json.hpp>

#include "app/authoring/saving/project.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

TEST_CASE("play and film take a project as they take its export") {
  const Scratch scratch;
  const std::string name = GENERATE("sand", "water");
  const std::string project = to_text(scenes::source_path("tests/presets/version-1") / (name + ".sandsweep"));
  const std::string gesture = to_text(scenes::source_path("presets/gestures/conformance.json"));
  Warnings warnings;
  CHECK_THROWS_WITH(read_preset(read_file(project), warnings),
                    "this is a project, not a preset; export it first");
  REQUIRE(sandsweep::sandsweep({"export", project, "-o", scratch / "p.json"}).status == 0);
  for (std::vector<std::string> command :
       {std::vector<std::string>{"play"}, {"film", "-o", scratch / "a.gif", "--size", "16"}}) {
    CAPTURE(name, command);
    command.insert(command.end(),
                   {"--gesture", gesture, "--ticks", "20", "--set", "brush.radius=0.2", project});
    const Outcome direct = sandsweep::sandsweep(command);
    command.back() = scratch / "p.json";
    REQUIRE(direct.status == 0);
    CHECK(direct.report() == sandsweep::sandsweep(command).report());
  }
}
