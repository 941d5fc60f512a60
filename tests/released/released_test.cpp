// 0.1.0/ holds the first release's header, presets and gestures, and what that release printed for them.
// Nothing in it may ever change.
#include <nlohmann/json.hpp>

#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

std::string released(const std::string& name) {
  return to_text(scenes::source_path("tests/released/0.1.0") / name);
}

constexpr std::array kReleasedPresets{"ash",  "dam-break", "dust",  "gold", "honey",
                                      "pool", "pour",      "relic", "snow", "soil"};

}  // namespace

TEST_CASE("a C program built against the released header gets what it got from the release") {
  const std::string name = GENERATE(from_range(kReleasedPresets));
  CAPTURE(name);
  const Outcome game = Process({built_program("sandsweep-level-1-game"),
                                released("presets/" + name + ".json"), released("conformance.json")})
                           .wait();
  CHECK(game.status == 0);
  CHECK(game.out == read_file(released("calls/" + name + ".txt")));
}

TEST_CASE("released commands still report every field that they did, with the same value") {
  const Scratch scratch;
  const nlohmann::json runs = nlohmann::json::parse(read_file(released("commands.json")));
  REQUIRE(runs.size() > kReleasedPresets.size());
  for (const nlohmann::json& run : runs) {
    std::vector<std::string> words = run["command"];
    CAPTURE(words);
    for (std::string& word : words) {
      if (word.starts_with("in:")) word = released(word.substr(3));
      if (word.starts_with("out:")) word = scratch / word.substr(4);
    }
    const Outcome outcome = sandsweep::sandsweep(words);
    REQUIRE(outcome.status == 0);
    const nlohmann::json fields = outcome.report().flatten();
    const nlohmann::json promised = run["report"].flatten();
    for (const auto& [field, value] : promised.items()) {
      CAPTURE(field);
      CHECK(fields.at(field) == value);
    }
  }
}
