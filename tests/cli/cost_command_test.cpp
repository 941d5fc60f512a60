#include <nlohmann/json.hpp>
#include <set>

#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

std::string pile_of(const Scratch& scratch, Size canvas) {
  return scratch.with("pile.json",
                      write_preset({.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed(canvas, 0.5)}));
}

}  // namespace

TEST_CASE("cost reports a frame's price on the screen and at the quality that are asked for") {
  const Scratch scratch;
  const std::string pile = pile_of(scratch, {128, 256});
  const Outcome done = sandsweep::sandsweep({"cost", pile});
  CHECK(done.err.empty());
  const nlohmann::json usual = done.report();
  CHECK(usual["picture"] == nlohmann::json{1080, 2160});
  CHECK(usual["targets"] == nlohmann::json{{"gpu_ms", 4}, {"cpu_ms", 2}, {"memory_bytes", 24 << 20}});
  CHECK(usual["cpu_ms"] > 0);
  CHECK_THAT(usual["assumed"][0].get<std::string>(), says("no phone has run"));

  const nlohmann::json small = sandsweep::sandsweep({"cost", pile, "--screen", "540x1170"}).report();
  CHECK(small["gpu_ms"] < usual["gpu_ms"]);
  CHECK(small["memory_bytes"] < usual["memory_bytes"]);
  CHECK(small["fits"] == true);
  CHECK(sandsweep::sandsweep({"cost", pile, "--quality", "low"}).report()["gpu_ms"] < usual["gpu_ms"]);
  CHECK(sandsweep::sandsweep({"cost", pile, "--render-scale", "0.5"}).report()["memory_bytes"] <
        usual["memory_bytes"]);

  for (const char* screen : {"1080", "0x100", "100x", "x", "100x100x3", "99999x100", "1e3x100"}) {
    const Outcome refused = sandsweep::sandsweep({"cost", pile, "--screen", screen});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, says("WIDTHxHEIGHT"));
  }
}

TEST_CASE("export warns of a preset that is over budget and says what helps most") {
  const Scratch scratch;
  const auto export_of = [&](Size canvas) {
    return sandsweep::sandsweep({"export", pile_of(scratch, canvas), "-o", scratch / "out.json"});
  };
  CHECK_THAT(export_of({256, 256}).err, !says("budget"));
  const Outcome large = export_of({1280, 1280});
  CHECK(large.status == 0);
  CHECK_THAT(large.err, says("over a cheap phone's budget") && says("helps most is a canvas of 512 x 512"));
}

TEST_CASE("quality and render scale change the picture that play and film write and never the hash") {
  const Scratch scratch;
  const std::string pile = pile_of(scratch, {64, 64});
  const std::string take = to_text(scenes::source_path("presets/gestures/swipes.json"));
  std::set<std::string> pictures;
  std::set<std::string> hashes;
  for (const auto& [option, value] :
       {std::pair("--quality", "medium"), {"--quality", "low"}, {"--render-scale", "0.5"}}) {
    hashes.insert(sandsweep::sandsweep({"play", pile, "--gesture", take, "--ticks", "12", "--frame",
                                        scratch / "a.png", "--frame-size", "160", option, value})
                      .report()["hash"]
                      .get<std::string>());
    hashes.insert(
        sandsweep::sandsweep({"film", pile, "--gesture", take, "--ticks", "12", "-o", scratch / "a.gif",
                              "--size", "160", "--fps", "5", "--quality", "90", option, value})
            .report()["hash"]
            .get<std::string>());
    pictures.insert({read_file(scratch / "a.png"), read_file(scratch / "a.gif")});
  }
  CHECK(hashes.size() == 1);
  CHECK(pictures.size() == 6);
  CHECK(sandsweep::sandsweep({"film", pile, "-o", scratch / "a.gif", "--quality", "best"}).status == 2);
  const auto film_at = [&](const char* quality) {
    return sandsweep::sandsweep(
        {"film", pile, "--ticks", "3", "-o", scratch / "a.gif", "--size", "32", "--quality", quality});
  };
  // The first release took a sign.
  CHECK(film_at("+30").report() == film_at("30").report());
  for (const char* outside : {"0", "101", "4294967326", "30.5"}) CHECK(film_at(outside).status == 2);
  for (const auto& [first, second] : {std::pair("low", "high"), {"40", "90"}}) {
    const Outcome refused = sandsweep::sandsweep(
        {"film", pile, "-o", scratch / "a.gif", "--quality", first, "--quality", second});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, says(std::string("a second: ") + second));
  }
}
