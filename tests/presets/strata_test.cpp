#include <nlohmann/json.hpp>

#include "presets/format/gesture.hpp"
#include "presets/format/preset_loader.hpp"
#include "presets/format/sand/strata.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using nlohmann::json;

namespace {

std::string flat(Size size, double level) { return data_url(encode_png(scenes::bed(size, level))); }

// As a script would write it.
json layered_file() {
  return {{"version", 2},
          {"kind", "sand"},
          {"sand", {{"model", 2}, {"repose", 50}}},
          {"look", {{"colour", "#102030"}}},
          {"strata", {{{"image", "clay"}, {"hardness", 0.8}}, {{"image", "dust"}, {"drag", 0.5}}}},
          {"floor", {{"image", "rock"}, {"height", 0.5}}},
          {"prizes", {{{"image", "coin"}, {"height", "rock"}, {"relief", 0.4}, {"depth", 0.2}}}},
          {"images",
           {{"clay", flat({8, 6}, 0.5)},
            {"dust", flat({8, 6}, 0.25)},
            {"rock", flat({3, 3}, 0.5)},
            {"coin", data_url(encode_png(*scenes::coin(1).image))}}}};
}

Preset read(const json& file, Warnings& warnings) { return read_preset(file.dump(), warnings); }

}  // namespace

TEST_CASE("strata stack over a floor of any size and take what they leave out from the lowest") {
  Warnings warnings;
  const Preset preset = read(layered_file(), warnings);
  CHECK(warnings.empty());
  const std::vector<sand::StratumSettings> strata = sand::strata_of(sand_of(preset.settings));
  REQUIRE(strata.size() == 2);
  CHECK(strata[0].physics == sand::Stratum{0.8, 50, 0.2});
  CHECK(strata[1].physics == sand::Stratum{0, 50, 0.5});
  CHECK(strata[1].look.colour == Colour{0x10, 0x20, 0x30});
  Player player(preset);
  CHECK(player.size() == Size{8, 6});
  // The hollow reaches one texel from the prize.
  CHECK(player.thickness().at(0, 0) == sand::kUnitThickness / 2);
}

TEST_CASE("a random excavation is written and read back the same at once or in steps") {
  for (uint32_t seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene =
        scenes::excavated(scenes::with_extras(scenes::random_scene(seed, 40), seed), seed);
    const std::string bytes = write_preset(scene.preset);
    Warnings warnings;
    const Preset again = read_preset(bytes, warnings);
    CHECK(again.settings == scene.preset.settings);
    CHECK(write_preset(again) == bytes);
    CHECK(Player(again).hash() == Player(scene.preset).hash());

    PictureStore store;
    PresetLoader loader(bytes, store);
    std::optional<Preset> stepped;
    while (!stepped) stepped = loader.step(warnings);
    CHECK(write_preset(*stepped) == bytes);
    CHECK(warnings.empty());
  }
}

TEST_CASE("model 2 takes a plain pile as its one stratum") {
  Preset preset{.thickness = scenes::bed({4, 4}, 0.5)};
  json file = json::parse(write_preset(preset));
  file["version"] = 2;
  file["sand"]["model"] = 2;
  Warnings warnings;
  preset = read(file, warnings);
  set_by_key(preset.settings, preset.prizes, "strata.0.hardness", "0.7");
  const json written = json::parse(write_preset(preset));
  CHECK(written["strata"] == json::array({{{"hardness", 0.7}, {"image", "stratum-1"}}}));
  CHECK_FALSE(written["images"].contains("thickness"));
}

TEST_CASE("a fault in the strata or the floor is named") {
  const auto [pointer, value, cause] = GENERATE(table<std::string, json, std::string>({
      {"/sand/model", 1, "strata: this needs sand.model 2"},
      {"/strata/1/hardness", 1.5, "strata.1.hardness: expected a number from 0 to 1"},
      {"/strata/1/image", "rock", "strata.1.image: its size differs from the lowest stratum's"},
      {"/strata/1/image", "coin", "images.coin: the image must be grey"},
      {"/strata/0/image", nullptr, "strata.0"},
      {"/strata/4", json::object(), "strata"},
      {"/strata/0/softness", 1, "strata.0.softness: this key is unknown"},
      {"/floor/image", "granite", "granite"},
      {"/prizes/0/depth", -1, "prizes.0.depth: expected a number from 0 to 3"},
  }));
  json file = layered_file();
  file[json::json_pointer(pointer)] = value;
  Warnings warnings;
  CHECK_THROWS_WITH(read(file, warnings), says(cause));
}

TEST_CASE("what needs a floor is an error in model 1 and ignored in version 1") {
  json file = layered_file();
  file["sand"]["model"] = 1;
  file["images"]["thickness"] = flat({8, 6}, 1);
  const json whole = file;
  Warnings warnings;
  file.erase("strata");
  CHECK_THROWS_WITH(read(file, warnings), says("prizes.0.height: this needs sand.model 2"));
  file["prizes"][0] = {{"image", "coin"}};
  CHECK_THROWS_WITH(read(file, warnings), says("floor.image: this needs sand.model 2"));

  file = whole;
  file["version"] = 1;
  warnings.clear();
  const Preset preset = read(file, warnings);
  CHECK(warnings.size() == 6);
  CHECK(json::parse(write_preset(preset))["version"] == 1);
  CHECK(preset.thickness.at(0, 0) == 65535);
}

TEST_CASE("only the pick and the blower raise a gesture's or a preset's version") {
  for (size_t index = 0; index < kToolCount; ++index) {
    const auto tool = static_cast<DigTool>(index);
    const int version = tool <= DigTool::kTrowel ? 1 : 2;
    const Gesture gesture{make_tool_change(0, tool)};
    Warnings warnings;
    CHECK(to_json(gesture)["version"] == version);
    CHECK(read_gesture(JsonNode::parse(write_gesture(gesture)), warnings) == gesture);
    const Preset preset{.settings = {sand::Parameters{.physics = {.tool = tool}}},
                        .thickness = ThicknessMap({1, 1})};
    CHECK(json::parse(write_preset(preset))["version"] == version);
  }
}
