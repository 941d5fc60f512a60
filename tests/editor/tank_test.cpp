// Water as a kind of preset: in files, on the command line, on the timeline and in the real window.
#include <numeric>
#include <random>
#include <sstream>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/publish/offscreen/context.hpp"
#include "app/tuning/timeline/timeline.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/settings_json.hpp"
#include "sim/core/resample.hpp"
#include "sim/water/projection.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using Words = std::vector<std::string>;

namespace {

Document small_tank() {
  Document document = new_water_document();
  water::Physics& physics = water_of(document.settings).physics;
  physics.tank = {0.2, 0.16, 0.14};
  physics.duration = 1;
  physics.emitters = {{.at = {0.05, 0.12, 0.07}, .radius = 0.02, .stop = 0.5}};
  physics.volumes = {{.at = {0.1, 0.02, 0.07}, .size = {0.2, 0.04, 0.14}}};
  physics.obstacles = {{.shape = water::Shape::kBox, .at = {0.15, 0.02, 0.07}, .size = {0.04, 0.04, 0.04}}};
  return document;
}

Gesture stir_and_tilt() {
  return {make_touch(0.1, 0, Phase::kDown, 0.1, 0.3), make_tilt(0.2, 0.4, -0.1),
          make_touch(0.6, 0, Phase::kUp, 0.9, 0.7), make_tilt(0.7, 0, 0)};
}

uint64_t straight_hash(const Document& document, const Gesture& gesture, int64_t tick) {
  Player player(document.to_preset());
  player.queue(resample(gesture));
  player.run_to(tick);
  return player.hash();
}

struct Bench {
  Document document = small_tank();
  Preview preview{document, Backend::kCpu, nullptr};
  Timeline timeline{preview, [] {}};
  double now = 0;

  void frame() { timeline.update(document, now += 1.0 / 60); }
  uint64_t shown_hash() {
    frame();
    timeline.wait_for_replay();
    frame();
    REQUIRE_FALSE(timeline.catching_up());
    return preview.player().hash();
  }
};

Outcome play(const std::string& preset, Words words) {
  words.insert(words.begin(), {"play", preset});
  return sandsweep::sandsweep(words);
}

}  // namespace

TEST_CASE("a tank survives being saved and exported") {
  Document document = small_tank();
  document.prizes = {scenes::coin(0.3)};
  document.takes = {{"倾斜 <b>", std::make_shared<const Gesture>(stir_and_tilt())}};
  Warnings warnings;
  const std::string bytes = write_project({document, stir_and_tilt()});
  const Project project = read_project(JsonNode::parse(bytes), warnings);
  CHECK(project.document.settings == document.settings);
  CHECK(project.gesture == stir_and_tilt());
  CHECK(*project.document.takes.at(0).gesture == stir_and_tilt());
  CHECK(write_project(project) == bytes);
  const std::string preset = write_preset(document.to_preset());
  CHECK(write_preset(read_preset(preset, warnings)) == preset);
  CHECK(read_preset(R"({"version": 1, "kind": "water"})", warnings).settings ==
        Settings{water::Parameters()});
  CHECK(warnings.empty());

  read_preset(R"({"version": 1, "kind": "water", "emitters": [{"sped": 1}], "sand": {}})", warnings);
  REQUIRE(warnings.size() == 2);
  CHECK_THAT(in_english(warnings[0]), says("speed"));
  CHECK_THROWS_WITH(
      read_preset(R"({"version": 1, "kind": "water", "obstacles": [{"shape": "cone"}]})", warnings),
      says("shape") && says("sphere"));
}

TEST_CASE("play reports water and writes its particles and mesh") {
  const Scratch scratch;
  const std::string preset = scratch.with("tank.json", write_preset(small_tank().to_preset()));
  const std::string gesture = scratch.with("stir.json", write_gesture(stir_and_tilt()));
  const nlohmann::json report =
      play(preset, {"--gesture", gesture, "--particles", scratch / "p.csv", "--mesh", scratch / "m.obj"})
          .report();
  CHECK(report["ticks"] == 60);
  CHECK(report["backend"] == "cpu");
  CHECK(report["events"].empty());
  for (const Words& host : {Words{"--fps", "30"}, {"--fps", "144"}, {"--threads", "2"}, {"--backend", "gpu"}})
    CHECK(play(preset, {"--gesture", gesture, host[0], host[1]}).report()["hash"] == report["hash"]);
  CHECK(play(preset, {}).report()["hash"] != report["hash"]);

  std::istringstream lines(read_file(scratch / "p.csv"));
  std::string line;
  std::getline(lines, line);
  CHECK(line == "x,y,z,vx,vy,vz,density");
  int rows = 0;
  for (; std::getline(lines, line); ++rows) CHECK((std::stod(line) >= 0 && std::stod(line) <= 0.2));
  CHECK(rows == report["particles"]);
  CHECK(rows > play(preset, {"--ticks", "0"}).report()["particles"]);
  CHECK(rows > play(preset, {"--set", "emitters.0.stop=0.1"}).report()["particles"]);
  CHECK_THAT(read_file(scratch / "m.obj"), says("\nv ") && says("\nvn ") && says("\nf "));

  CHECK_THAT(play(preset, {"--thickness", scratch / "t.png"}).err, says("--thickness needs a sand preset"));
  CHECK_THAT(play(preset, {"--set", "sand.theta=3"}).err, says("there is no such setting"));
  const Outcome crowded =
      play(preset, {"--set", "water.spacing=0.004", "--set", "tank.width=4", "--set", "tank.depth=4", "--set",
                    "volumes.0.width=4", "--set", "volumes.0.depth=4"});
  CHECK(crowded.status == 1);
  CHECK_THAT(crowded.err, says("tank.json") && says("particles"));
}

TEST_CASE("a tilt sends water down the slope and leaves sand alone") {
  const auto mean_x = [](double tilt) {
    Player player(small_tank().to_preset());
    player.touch(make_tilt(0, tilt, 0));
    player.run_to(60);
    const std::span xs = player.liquid().particles().x;
    return std::accumulate(xs.begin(), xs.end(), 0.0) / static_cast<double>(xs.size());
  };
  CHECK(mean_x(0.4) > mean_x(-0.4) + 0.02);

  Player sand({.thickness = scenes::bed({32, 32}, 1)});
  const Grid<uint16_t> before = sand.thickness();
  sand.touch(make_tilt(0, 1, 0));
  sand.run_to(30);
  CHECK(sand.thickness() == before);
}

TEST_CASE("seeking in water gives exactly the state of straight play") {
  Bench bench;
  bench.timeline.reset(stir_and_tilt());
  bench.frame();
  CHECK(bench.timeline.playing());
  CHECK(bench.timeline.length() == 60);
  std::mt19937 dice(4);
  for (int seek = 0; seek < 8; ++seek) {
    const auto tick = static_cast<int64_t>(dice() % 61);
    bench.timeline.seek(tick);
    if (seek % 3 == 2) water_of(bench.document.settings).physics.obstacles[0].at.x -= 0.02;
    CAPTURE(tick);
    CHECK(bench.shown_hash() == straight_hash(bench.document, stir_and_tilt(), tick));
  }

  const uint64_t before = bench.shown_hash();
  water_of(bench.document.settings).look.surface = water::Surface::kScreen;
  bench.document.prizes = {scenes::coin(0.3)};
  bench.frame();
  CHECK_FALSE(bench.timeline.busy());
  CHECK(bench.preview.player().hash() == before);
}

TEST_CASE("scrubbing back and returning shows the same water") {
  Document document = small_tank();
  water_of(document.settings).physics.duration = 5;
  water_of(document.settings).look.surface = GENERATE(water::Surface::kMesh, water::Surface::kScreen);
  Preview preview(document, Backend::kCpu, &scenes::shared_gl());
  Timeline timeline(preview, [] {});
  timeline.reset(stir_and_tilt());
  timeline.update(document, 0);
  timeline.wait_for_replay();
  const auto picture_at = [&](int64_t tick) {
    timeline.seek(tick);
    timeline.update(document, 0);
    return capture_frame(scenes::shared_gl(), preview.player(), {96, 72});
  };
  const Image late = picture_at(300);
  CHECK_FALSE(picture_at(40) == late);
  CHECK(picture_at(300) == late);
}

TEST_CASE("a stir that outlasts the scene replays to its last tick") {
  Bench bench;
  bench.frame();
  bench.timeline.seek(50);
  bench.shown_hash();
  bench.timeline.touch(bench.now, Phase::kDown, 0.2, 0.5);
  for (int step = 0; step < 30; ++step) {
    bench.timeline.touch(bench.now, Phase::kMove, 0.2 + step * 0.02, 0.5);
    bench.timeline.tilt(bench.now, 0.2, 0);
    bench.frame();
  }
  bench.timeline.touch(bench.now, Phase::kUp, 0.8, 0.5);
  bench.timeline.tilt(bench.now, 0, 0);
  for (int step = 0; step < 600 && bench.timeline.recording(); ++step) bench.frame();
  REQUIRE_FALSE(bench.timeline.recording());
  const uint64_t shown = bench.shown_hash();
  CHECK(bench.timeline.length() > 90);

  Player player(bench.document.to_preset());
  player.queue(resample(bench.timeline.gesture()));
  player.run_to_rest();
  CHECK(player.tick() == bench.timeline.playhead());
  CHECK(player.hash() == shown);
}

TEST_CASE("a touch lands where the projection shows it") {
  std::mt19937 dice(9);
  const auto share = [&] { return static_cast<double>(dice() % 1000) / 1000; };
  for (int round = 0; round < 200; ++round) {
    const Vec3 tank{0.1 + share(), 0.1 + share(), 0.1 + share()};
    const water::Camera camera{static_cast<water::Viewpoint>(round % 2), share() * 360 - 180,
                               25 + share() * 64, 0.5 + share()};
    const water::Projection projection(camera, tank, 0.5 + share() * 2);
    const Vec3 point{share() * tank.x, share() * tank.y / 2, share() * tank.z};
    const ImagePoint touch = projection.touch_at(projection.project(point).value(), point.y);
    CHECK(std::hypot(touch.x * tank.x - point.x, touch.y * tank.z - point.z) < 1e-9);
  }
}

TEST_CASE("the window pours and stirs and scrubs back and exports to the same hash") {
  const Scratch home;
  const Display display;
  Driver editor(display, home, {home.with("tank.json", write_preset(small_tank().to_preset()))},
                {{"right_tab", 0}});
  const auto& state = editor.state();
  REQUIRE(state["kind"] == "water");
  CHECK(state["tick"] == 60);
  const int poured = state["particles"];
  editor.key("Home");
  CHECK(state["particles"] < poured);

  editor.key("Tab");
  const double yaw = state["yaw"];
  editor.drag("canvas", {0.5, 0.05}, {0.55, 0.05});
  CHECK(state["yaw"] < yaw);
  CHECK(state["modified"] == false);
  editor.click("handle/obstacle/0");
  editor.drag("handle/y", {0.5, 0.5}, {0.5, -2});
  CHECK(state["settings"]["obstacles"][0]["y"] > 0.025);
  CHECK(state["settings"]["obstacles"][0]["x"] == 0.15);
  editor.key("ctrl+z");
  CHECK(state["modified"] == false);
  editor.drag("handle/emitter/0", {0.5, 0.5}, {4, 0.5});
  CHECK(state["settings"]["emitters"][0]["x"] > 0.055);
  CHECK(state["settings"]["emitters"][0]["y"] == 0.12);
  editor.click("Obstacle");
  CHECK(state["settings"]["obstacles"].size() == 2);
  editor.key("Delete");
  CHECK(state["settings"]["obstacles"].size() == 1);

  editor.key("Tab");
  editor.key("c");
  editor.key("End");
  const std::string unstirred = state["hash"];
  editor.click("timeline", {0.5, 0.5});
  editor.drag("canvas", {0.2, 0.3}, {0.8, 0.6});
  const std::string at_end = state["hash"];
  const int length = state["length"];
  CHECK(at_end != unstirred);
  editor.drag("timeline", {0.9, 0.5}, {0.3, 0.5});
  const std::string scrubbed = state["hash"];
  const int scrubbed_tick = state["tick"];
  CHECK(scrubbed_tick < length / 2);
  for (const char* view : {"2", "3", "4", "1"}) editor.key(view);

  editor.key("ctrl+s");
  editor.enter(home / "stirred");
  editor.click("Export");
  editor.enter(home / "stirred.json");
  const Words take{"--gesture", home / "stirred.sandsweep"};
  const nlohmann::json report = play(home / "stirred.json", take).report();
  CHECK(report["ticks"] == length);
  CHECK(report["hash"] == at_end);
  CHECK(play(home / "stirred.json", {take[0], take[1], "--ticks", std::to_string(scrubbed_tick)})
            .report()["hash"] == scrubbed);
}
