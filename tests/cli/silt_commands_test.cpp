#include <nlohmann/json.hpp>

#include "tests/scenes/shaped_banner.hpp"
#include "tests/scenes/silt.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using Json = nlohmann::json;

namespace {

std::string shipped(const std::string& name) {
  return to_text(scenes::source_path("presets/library") / (name + ".json"));
}

Json report_of(const std::vector<std::string>& words) {
  const Outcome outcome = sandsweep::sandsweep(words);
  CAPTURE(words, outcome.err);
  REQUIRE(outcome.status == 0);
  return outcome.report();
}

}  // namespace

TEST_CASE("import lays a picture as a tank's silt, and play reports it as it does sand") {
  const Scratch scratch;
  const std::string picture = scratch.with("silt.png", encode_png(scenes::disc({64, 64}, {32, 32}, 28, 0.5)));
  const std::string made = scratch / "made.json";
  const std::string tank = GENERATE("pool", "riverbed");
  report_of({"import", picture, "--tank", shipped(tank), "-o", made, "--set", "silt.loss=0.7"});
  const Json report =
      report_of({"play", made, "--gesture", to_text(scenes::source_path("presets/gestures/swipes.json")),
                 "--ticks", "60", "--thickness", scratch / "left.png"});
  CHECK(report["particles"] > 1000);
  CHECK(report["mass_suspended"] > 0);
  CHECK(report["mass_initial"] == report["mass"].get<int64_t>() + report["mass_lost"].get<int64_t>() +
                                      report["mass_spilled"].get<int64_t>());
  const DeepImage left = decode_png(read_file(to_path(scratch / "left.png")), kMaxCanvasSide);
  double settled = 0;
  for (const auto& pixel : left.values()) settled += pixel.r;
  CHECK(settled == report["mass"].get<double>() - report["mass_suspended"].get<double>());

  const Outcome refused =
      sandsweep::sandsweep({"import", picture, "--tank", shipped("relic"), "-o", scratch / "no.json"});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, says("relic.json: silt needs a preset of water"));
}

TEST_CASE("tune brings the riverbed to four and to eight seconds") {
  const Scratch scratch;
  const int seconds = GENERATE(4, 8);
  const std::string tuned = scratch / "tuned.json";
  CHECK(report_of({"tune", shipped("riverbed"), "--seconds", std::to_string(seconds), "-o",
                   tuned})["reached"] == true);
  const Json felt = report_of({"feel", tuned, "--seed", "7", "--players", "21"});
  CHECK(std::abs(felt["typical"]["seconds"].get<double>() / seconds - 1) < 0.15);
}

TEST_CASE("with no finger in the water and its bite locked, tune turns silt's loss") {
  const Scratch scratch;
  Preset pan = scenes::silted_pool(64);
  water::Physics& physics = water_of(pan.settings).physics;
  physics.spacing = 0.02;
  physics.control = water::Control::kTilt;
  const Json changed =
      report_of({"tune", scratch.with("pan.json", write_preset(pan)), "--swipes", "3", "--accept-nearest",
                 "--lock", "silt.bite", "-o", scratch / "tuned.json"})["changed"];
  CHECK(changed.size() == 1);
  CHECK(changed.contains("silt.loss"));
}

TEST_CASE("a tank of silt becomes a banner that is solved and pulled and verified") {
  const Scratch scratch;
  Preset pool = scenes::silted_pool(96);
  water_of(pool.settings).physics.spacing = 0.02;
  std::filesystem::create_directories(to_path(scratch / "art/rare"));
  write_file(to_path(scratch / "art/rare/key.png"), encode_png(*scenes::shaped_prize("key", 0, 48).image));
  report_of({"banner", scratch.with("pool.json", write_preset(pool)), "--prizes", scratch / "art", "-o",
             scratch / "new"});
  report_of({"tune", scratch / "new/banner.json", "--swipes", "rare=8", "-o", scratch / "solved"});
  const std::string banner = scratch / "solved/banner.json";
  CHECK(report_of({"validate", banner})["kind"] == "water");
  const Json felt =
      report_of({"feel", banner, "--prize", "key", "--players", "15", "--gesture-out", scratch / "dig.json"});
  CHECK(std::abs(felt["typical"]["swipes"].get<double>() - 8) <= 2);
  const Json played = report_of({"play", banner, "--prize", "key", "--gesture", scratch / "dig.json",
                                 "--receipt", scratch / "receipt.json"});
  CHECK(played["events"].size() == 3);
  CHECK(report_of({"verify", banner, scratch / "receipt.json"})["hash"] == played["hash"]);
}
