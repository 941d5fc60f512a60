#include <nlohmann/json.hpp>

#include "presets/format/settings_json.hpp"
#include "tests/scenes/silt.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using nlohmann::json;

namespace {

Preset read_back(const json& file, Warnings& warnings) {
  return read_preset(JsonNode::parse(file.dump()), warnings);
}

}  // namespace

TEST_CASE("a tank of silt is version 2 and reads back whole") {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    const Preset preset = scenes::random_silt(seed);
    const json file = json::parse(write_preset(preset));
    CHECK(file["version"] == 2);
    Warnings warnings;
    const Preset read = read_back(file, warnings);
    CHECK(warnings.empty());
    CHECK(read.settings == preset.settings);
    CHECK(read.thickness == preset.thickness);
    CHECK(read.floor == preset.floor);
  }
}

TEST_CASE("a picture of thickness gives a released tank silt only in version 2") {
  const Preset released = scenes::released_preset("pool");
  json file = json::parse(write_preset(released));
  REQUIRE(file["version"] == 1);
  for (const char* key : {"silt", "drains", "jet", "reveal", "floor"}) CHECK_FALSE(file.contains(key));

  file["images"]["thickness"] = json::parse(write_preset(scenes::silted_pool()))["images"]["thickness"];
  Warnings warnings;
  CHECK(read_back(file, warnings).settings == released.settings);
  file["version"] = 2;
  file["reveal"]["complete"] = 0.8;
  const Preset silted = read_back(file, warnings);
  CHECK(has_pile(silted.settings));
  CHECK(silted.settings.reveal.complete == 0.8);

  file["images"].erase("thickness");
  CHECK_THROWS_WITH(read_back(file, warnings), says("silt"));
}

TEST_CASE("a prize's picture that is named thickness is no silt") {
  json file = json::parse(write_preset(scenes::released_preset("pool")));
  file["version"] = GENERATE(1, 2);
  file["images"] = {{"thickness", file["images"]["prize-1"]}};
  file["prizes"][0]["image"] = "thickness";
  Warnings warnings;
  CHECK_FALSE(has_pile(read_back(file, warnings).settings));
  CHECK(warnings.empty());
}
