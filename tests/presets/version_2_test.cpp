#include <nlohmann/json.hpp>

#include "app/authoring/saving/project.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/settings_json.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using nlohmann::json;

namespace {

json kept_file(const std::string& name, int version) {
  json file = json::parse(read_file(scenes::source_path("tests/presets/version-1") / name));
  file["version"] = version;
  return file;
}

// Reads it, and writes it again.
std::string rewritten(const json& file, Warnings& warnings) {
  const JsonNode node = JsonNode::parse(file.dump());
  if (file.contains("samples")) return write_gesture(read_gesture(node, warnings));
  return file.contains("project") ? write_project(read_project(node, warnings))
                                  : write_preset(read_preset(node, warnings));
}

// The JSON pointer of every object, but for the images, whose names are free.
void find_objects(const json& value, const std::string& pointer, std::vector<std::string>& found) {
  if (!value.is_structured() || pointer == "/images") return;
  if (value.is_object()) found.push_back(pointer);
  for (const auto& [key, child] : value.items()) {
    if (!value.is_array() || key == "0")
      find_objects(child, std::string(pointer).append("/").append(key), found);
  }
}

std::string dotted(std::string pointer) {
  std::ranges::replace(pointer, '/', '.');
  return pointer.substr(1);
}

constexpr std::array kKeptFiles{"sand.json", "water.json", "sand.sandsweep", "water.sandsweep",
                                "gesture.json"};

}  // namespace

TEST_CASE("a version 2 file that uses nothing new means the same and is written as version 1") {
  const std::string name = GENERATE(from_range(kKeptFiles));
  Warnings warnings;
  const std::string bytes = rewritten(kept_file(name, 2), warnings);
  CHECK(bytes == rewritten(kept_file(name, 1), warnings));
  CHECK(json::parse(bytes)["version"] == 1);
  CHECK(warnings.empty());
}

TEST_CASE("an unknown key is an error in version 2 unless it cannot change the simulation") {
  const std::string name = GENERATE(from_range(kKeptFiles));
  std::vector<std::string> objects;
  find_objects(kept_file(name, 1), "", objects);
  REQUIRE(objects.size() > 1);
  for (const std::string& object : objects) {
    CAPTURE(name, object);
    const std::string key = dotted(object + "/wobble");
    for (const int version : {1, 2}) {
      json file = kept_file(name, version);
      file[json::json_pointer(object + "/wobble")] = 3;
      Warnings warnings;
      if (version == 2 && object != "/look" && object != "/camera") {
        CHECK_THROWS_WITH(rewritten(file, warnings), says(key + ": this key is unknown"));
        continue;
      }
      rewritten(file, warnings);
      REQUIRE(warnings.size() == 1);
      CHECK_THAT(in_english(warnings[0]), says(key + ": this key is unknown and was ignored"));
    }
  }
}

TEST_CASE("in version 2 a payoff is only warned about and no number of warnings hides an error") {
  json file = kept_file("sand.json", 2);
  file["payoff"]["confetti"] = true;
  file["camera"]["yaw"] = 3;
  Warnings warnings;
  rewritten(file, warnings);
  CHECK(warnings.size() == 2);
  for (int key = 0; key < 50; ++key) file["look"]["new" + std::to_string(key)] = key;
  file["weather"] = json::array();
  CHECK_THROWS_WITH(rewritten(file, warnings), says("weather: this key is unknown"));
}

TEST_CASE("a key of version 2 is ignored in version 1 as the first release ignores it") {
  json file = kept_file("sand.json", 1);
  Warnings warnings;
  const std::string plain = rewritten(file, warnings);
  file["sand"]["model"] = 2;
  CHECK(rewritten(file, warnings) == plain);
  REQUIRE(warnings.size() == 1);
  CHECK(in_english(warnings[0]) == "sand.model: this key needs format version 2, and was ignored.");

  file["version"] = 2;
  CHECK(json::parse(rewritten(file, warnings))["sand"]["model"] == 2);
  file["sand"]["model"] = 3;
  CHECK_THROWS_WITH(rewritten(file, warnings), says("sand.model: expected a whole number from 1 to 2"));
  file["sand"]["model"] = 1;
  CHECK(rewritten(file, warnings) == plain);
}

TEST_CASE("water is version 2 only while it steps fast") {
  json file = kept_file("water.json", 1);
  Warnings warnings;
  const std::string plain = rewritten(file, warnings);
  CHECK_FALSE(json::parse(plain)["water"].contains("stepping"));
  file["water"]["stepping"] = "fast";
  CHECK(rewritten(file, warnings) == plain);
  CHECK(warnings.size() == 1);

  file["version"] = 2;
  const json fast = json::parse(rewritten(file, warnings));
  CHECK(fast["version"] == 2);
  CHECK(fast["water"]["stepping"] == "fast");
  file["water"]["stepping"] = "fine";
  CHECK(rewritten(file, warnings) == plain);
}

TEST_CASE("the version rises only when a setting needs it") {
  Preset preset{.thickness = ThicknessMap({1, 1})};
  set_by_key(preset.settings, preset.prizes, "sand.model", "1");
  CHECK(json::parse(write_preset(preset))["version"] == 1);
  CHECK_FALSE(json::parse(write_preset(preset))["sand"].contains("model"));
  sand_of(preset.settings).physics.model = 2;
  CHECK(json::parse(write_preset(preset))["version"] == 2);
  CHECK(json::parse(write_preset(preset))["sand"]["model"] == 2);
}
