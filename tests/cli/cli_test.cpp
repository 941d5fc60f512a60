#include <sys/stat.h>

#include <clocale>
#include <nlohmann/json.hpp>

#include "app/authoring/saving/open.hpp"
#include "presets/format/png.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using Words = std::vector<std::string>;

namespace {

std::string relic() { return to_text(scenes::source_path("presets/library/relic.json")); }
std::string swipes() { return to_text(scenes::source_path("presets/gestures/swipes.json")); }

Outcome run(Words words, const Words& more = {}) {
  words.insert(words.end(), more.begin(), more.end());
  return sandsweep::sandsweep(words);
}

}  // namespace

TEST_CASE("import and play keep the image's levels and its orientation") {
  const Scratch scratch;
  ThicknessMap map({40, 30});
  map.at(3, 1) = 65535;
  map.at(4, 1) = 32768;
  const Outcome imported = run({"import", scratch.with("pile.png", encode_png(map)), "-o", scratch / "p.json",
                                "--set", "sand.theta=10"});
  CHECK(imported.report()["channel"] == "grey");
  CHECK_THAT(imported.err, says("from grey"));
  Warnings warnings;
  const Preset preset = load_preset(scratch / "p.json", warnings);
  CHECK(preset.thickness == map);
  CHECK(preset.settings ==
        Settings{.medium = sand::Parameters{.physics = {.theta = 10}}, .reveal = {.auto_clear = false}});

  const nlohmann::json report =
      run({"play", scratch / "p.json", "--ticks", "0", "--thickness", scratch / "t.png"}).report();
  CHECK(report["ticks"] == 0);
  CHECK(report["mass"] == report["mass_initial"]);
  const DeepImage out = decode_png(read_file(scratch / "t.png"), 64);
  const double scale = report["thickness_scale"];
  CHECK(out.at(3, 1).r * scale / 65535 == Approx(1));
  CHECK(out.at(4, 1).r * scale / 65535 == Approx(0.5));
}

TEST_CASE("play writes the sand without its floor and the stratum on top") {
  const Scratch scratch;
  Preset preset = scenes::layered_ground({96, 96});
  preset.prizes.clear();
  preset.floor = scenes::disc({96, 96}, {20, 20}, 5, 1);
  preset.upper_strata[2] = scenes::disc({96, 96}, {60, 60}, 10, 0.01);
  const Outcome played = run({"play", scratch.with("dig.json", write_preset(preset)), "--ticks", "0",
                              "--thickness", scratch / "t.png", "--material", scratch / "m.png"});
  CHECK(played.report()["ticks"] == 0);
  const DeepImage thickness = decode_png(read_file(scratch / "t.png"), 96);
  const DeepImage material = decode_png(read_file(scratch / "m.png"), 96);
  CHECK(thickness.at(20, 20).r == 0);
  CHECK(thickness.at(40, 40).r == sand::kUnitThickness * 3 / 4);
  CHECK(material.at(20, 20).r == 0);
  CHECK(material.at(40, 40).r == 3);
  CHECK(material.at(60, 60).r == 4);
}

TEST_CASE("play gives one report for any frame rate or backend or thread count") {
  const Scratch scratch;
  const Words play{"play", relic(), "--gesture", swipes()};
  const nlohmann::json reference = run(play).report();
  CHECK(reference["backend"] == "cpu");
  CHECK(reference["events"][0]["name"] == "glimpse");
  CHECK(reference["revealed"] > 0.1);
  CHECK(reference["mass_initial"].get<int64_t>() == reference["mass"].get<int64_t>() +
                                                        reference["mass_lost"].get<int64_t>() +
                                                        reference["mass_spilled"].get<int64_t>());
  for (const Words& options : {Words{"--fps", "30"},
                               {"--fps", "120"},
                               {"--fps", "144"},
                               {"--fps", "1"},
                               {"--threads", "1"},
                               {"--threads", "8"},
                               {"--set", "look.glitter=1"},
                               {"--ticks", reference["ticks"].dump()}}) {
    CHECK(run(play, options).report() == reference);
  }
  nlohmann::json gpu =
      run(play, {"--backend", "gpu", "--fps", "144", "--frame", scratch / "f.png", "--frame-size", "64"})
          .report();
  CHECK(gpu["backend"] == "gpu");
  gpu.erase("renderer");
  gpu["backend"] = "cpu";
  CHECK(gpu == reference);
  CHECK(decode_png(read_file(scratch / "f.png"), 64).size() == Size{64, 64});
  CHECK(run(play, {"--set", "sand.theta=5", "--set", "sand.edges=closed"}).report()["hash"] !=
        reference["hash"]);
  CHECK_THAT(Process({built_program("sandsweep-c-player"), relic(), swipes()}).wait().out,
             says("glimpse " + reference["events"][0]["tick"].dump() + "\n"));
}

TEST_CASE("validate knows projects and presets and gestures") {
  const Scratch scratch;
  CHECK(run({"validate", relic()}).report()["type"] == "preset");
  CHECK(run({"validate", swipes()}).report()["type"] == "gesture");
  CHECK(run({"validate", scratch.with("p.sandsweep", write_project({Document::blank({8, 8})}))})
            .report()["type"] == "project");
}

TEST_CASE("bad input exits with 1 and names the file and harms nothing") {
  const Scratch scratch;
  const std::string earlier = scratch.with("earlier.json", "earlier bytes");
  const std::string project = scratch.with("pile.sandsweep", write_project({Document::blank({8, 8})}));
  const std::string project_bytes = read_file(project);
  const std::string image = scratch.with("cut.png", encode_png(scenes::bed({8, 8}, 1)).substr(0, 50));
  const std::pair<Words, const char*> cases[] = {
      {{"validate", scratch / "none.json"}, "none.json: cannot be opened"},
      {{"validate", to_text(scratch.path())}, "cannot be read"},
      {{"validate", earlier}, "earlier.json: line 1"},
      {{"import", image, "-o", earlier}, "cut.png: the PNG is cut short"},
      {{"export", project, "-o", earlier, "--set", "sand.loss=2"},
       "sand.loss: expected a number from 0 to 1"},
      {{"export", project, "-o", earlier, "--set", "sand.loss=nan"},
       "sand.loss: expected a number from 0 to 1"},
      {{"export", project, "-o", earlier, "--set", "theta=2"}, "Did you mean \"sand.theta\"?"},
      {{"export", project, "-o", project}, "would destroy"},
      {{"export", project, "-o", scratch / "no/folder.json"}, "its folder does not exist"},
      {{"export", project, "-o", "/dev/full"}, "No space left"},
      {{"play", swipes()}, "this is a gesture, not a preset"},
      {{"play", relic(), "--gesture", relic()}, "relic.json: this is a preset, not a gesture"},
      {{"play", relic(), "--mesh", earlier}, "--mesh needs a water preset"},
      {{"play", relic(), "--frame", scratch / "a.JPG"},
       "a.JPG: this output cannot be written as .jpg; end its name with .png"},
      {{"play", relic(), "--thickness", scratch / "a.exr"}, "end its name with .png"},
      {{"feel", relic(), "--heat-map", scratch / "a.gif"}, "end its name with .png"},
      {{"export", project, "-o", scratch / "a.png"}, "end its name with .json"},
      {{"tune", relic(), "--swipes", "5", "-o", scratch / "a.html"}, "end its name with .json"},
      {{"web", relic(), "-o", scratch / "a.zip"}, "end its name with .html"},
      {{"export", relic(), "-o", project}, "pile.sandsweep: this output cannot be written as .sandsweep"},
      {{"tune", relic(), "--swipes", "5", "-o", project}, "end its name with .json"},
      {{"plya"}, "no such file or command"},
      {{}, "./dev run play presets/library/relic.json --gesture presets/gestures/swipes.json"},
  };
  for (const auto& [words, message] : cases) {
    const Outcome outcome = run(words);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK_THAT(outcome.err, says(message));
  }
  CHECK(read_file(earlier) == "earlier bytes");
  CHECK(read_file(project) == project_bytes);
  CHECK(list_folder(scratch.path()).size() == 3);
}

TEST_CASE("wrong usage exits with 2") {
  for (const Words& words : {Words{"play"},
                             {"import", "a.png"},
                             {"play", relic(), "--ticks", "-1"},
                             {"play", relic(), "--fps", "nan"},
                             {"play", relic(), "--backend", "tpu"},
                             {"play", relic(), "--set", "theta"},
                             {"play", relic(), "extra"},
                             {"--wat"}}) {
    CAPTURE(words);
    CHECK(run(words).status == 2);
  }
  CHECK(run({"--help"}).status == 0);
}

TEST_CASE("saving keeps a file's permissions and its links") {
  const Scratch scratch;
  const std::string file = scratch.with("file", "old");
  chmod(file.c_str(), 0640);
  std::filesystem::create_symlink(file, scratch / "link");
  write_file(scratch / "link", "new");
  CHECK(read_file(file) == "new");
  CHECK(std::filesystem::is_symlink(scratch / "link"));
  CHECK(std::filesystem::status(file).permissions() == std::filesystem::perms{0640});
}

TEST_CASE("a save that is cut off part of the way leaves the old file") {
  const Scratch scratch;
  const std::string earlier = scratch.with("out.json", "earlier bytes");
  // The system kills a process that writes past this limit.
  CHECK(Process({"prlimit", "--fsize=100000", "--core=0", built_program("sandsweep"), "export", relic(), "-o",
                 earlier})
            .wait()
            .status != 0);
  CHECK(read_file(earlier) == "earlier bytes");
}

TEST_CASE("a locale with decimal commas changes no byte") {
  const Scratch scratch;
  SKIP_UNLESS(
      Process({"env", "localedef", "-i", "de_DE", "-f", "UTF-8", scratch / "de_DE.UTF-8"}).wait().status == 0,
      "no de_DE locale source");
  const Project project{
      Document::from({.prizes = {scenes::coin(0.25)}, .thickness = scenes::bed({8, 8}, 0.5)}),
      scenes::stroke({8, 8}, {1, 1}, {6, 7}, 1)};
  const std::string under_c = write_project(project);
  setenv("LOCPATH", scratch.path().c_str(), 1);
  REQUIRE(std::setlocale(LC_ALL, "de_DE.UTF-8") != nullptr);
  CHECK(std::to_string(0.5).starts_with("0,5"));
  Warnings warnings;
  const std::string under_german = write_project(read_project(JsonNode::parse(under_c), warnings));
  std::setlocale(LC_ALL, "C");
  unsetenv("LOCPATH");
  CHECK(under_german == under_c);
}
