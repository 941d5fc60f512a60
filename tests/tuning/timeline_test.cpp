// The editor's model, with no window.
#include <random>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/import/links.hpp"
#include "app/authoring/paint/brush_shelf.hpp"
#include "app/authoring/paint/painter.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/authoring/saving/recovery.hpp"
#include "app/authoring/saving/thickness_export.hpp"
#include "app/tuning/timeline/timeline.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "sim/core/resample.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

constexpr Size kCanvas{96, 96};

Document pile() {
  return Document::from(
      {.prizes = {scenes::coin(0.3)}, .thickness = scenes::disc(kCanvas, {48, 48}, 36, 0.7)});
}

Layer layer(double thickness, Blend blend, double opacity = 1) {
  return {"Layer", TiledMap(scenes::bed(kCanvas, thickness)), opacity, blend};
}

double thickness_of(const Document& document) { return document.to_preset().thickness.at(5, 5) / 65535.0; }

// A timeline with a clock that the test moves.
struct Bench {
  Document document = pile();
  Preview preview{document, Backend::kCpu, nullptr};
  Timeline timeline{preview, [] {}};
  double now = 100;

  Bench() { settle(); }

  void frame() { timeline.update(document, now += 1.0 / 47); }
  void settle() {
    for (frame(); timeline.busy(); frame()) timeline.wait_for_replay();
  }
  void brush(double y, bool lift = true) {
    timeline.touch(now, Phase::kDown, 0.2, y);
    for (int step = 1; step <= 20; ++step) {
      frame();
      timeline.touch(now, Phase::kMove, 0.2 + 0.03 * step, y);
    }
    if (lift) timeline.touch(now, Phase::kUp, 0.8, y);
  }
  void check_against_straight_play() {
    settle();
    Player straight(document.to_preset());
    straight.queue(timeline.gesture());
    straight.run_to(timeline.playhead());
    REQUIRE(preview.player().tick() == timeline.playhead());
    REQUIRE(preview.player().hash() == straight.hash());
    REQUIRE(timeline.summary().progress.at(static_cast<size_t>(timeline.playhead())) ==
            static_cast<float>(straight.reveal().progress()));
    straight.run_to_rest();
    REQUIRE(timeline.length() == straight.tick());
  }
};

}  // namespace

TEST_CASE("a large edit is slow to show and its sketch has the same ground") {
  Document document = Document::from({.thickness = scenes::bed({800, 800}, 0.5)});
  const Preview preview(document, Backend::kCpu, nullptr);
  document.layers[0].thickness.edit(2, 2).fill(0);
  CHECK_FALSE(preview.is_slow_to_show(document));
  document.layers[0].opacity = 0.5;
  CHECK(preview.is_slow_to_show(document));

  SketchPreview sketch(nullptr);
  const auto surface_at = [&](const TiledMap* stand_in, int x) {
    return sketch.show(document, 0, stand_in).player().bed().terrain().surface().at(x, x);
  };
  CHECK(surface_at(nullptr, 70) == 0);
  CHECK(surface_at(nullptr, 399) == Approx(0.25 * sand::kUnitThickness).margin(1));
  const TiledMap nothing(Size{400, 400});
  CHECK(surface_at(&nothing, 399) == 0);
  document.layers[0].thickness.edit(2, 2).fill(65535);
  CHECK(surface_at(nullptr, 70) == Approx(0.5 * sand::kUnitThickness).margin(1));
}

TEST_CASE("whatever is done on the timeline it shows the state of straight play") {
  std::mt19937 random(7);
  Bench bench;
  Timeline& timeline = bench.timeline;
  for (int turn = 0; turn < 300; ++turn) {
    const auto action = random() % 12;
    const double share = static_cast<double>(random() % 1000) / 1000;
    CAPTURE(turn, action);
    if (action <= 1) bench.brush(share);
    if (action == 2) {
      bench.brush(share, false);
      timeline.release_player();
    }
    if (action >= 3 && action <= 5)
      timeline.seek(static_cast<int64_t>(share * static_cast<double>(timeline.length())));
    if (action == 6 || action == 7) sand_of(bench.document.settings).physics.theta = share * 90;
    if (action == 8) timeline.toggle_playing();
    if (action == 9) timeline.select_take(random() % timeline.takes().size());
    if (action == 10) bench.document.layers[0].opacity = 0.5 + share / 2;
    if (action == 11 && turn % 3 == 0) timeline.new_take();
    if (random() % 2 == 0) {
      bench.frame();
    } else {
      bench.check_against_straight_play();
    }
  }
}

TEST_CASE("a slider keeps the moment and brushing mid-take keeps the old take") {
  Bench bench;
  bench.brush(0.5);
  bench.settle();
  const Gesture first = bench.timeline.gesture();
  bench.timeline.seek(15);
  bench.settle();
  const uint64_t before = bench.preview.player().hash();
  sand_of(bench.document.settings).physics.sigma = 1;
  bench.check_against_straight_play();
  CHECK(bench.timeline.playhead() == 15);
  CHECK(bench.preview.player().hash() != before);

  sand_of(bench.document.settings).look.glitter = 1;
  bench.frame();
  CHECK_FALSE(bench.timeline.busy());

  bench.brush(0.3);
  bench.check_against_straight_play();
  REQUIRE(bench.timeline.takes().size() == 2);
  CHECK(bench.timeline.takes()[0] == first);
}

TEST_CASE("a stroke that never has pressure digs as with full pressure") {
  const auto take_with = [](double first, double later) {
    Bench bench;
    bench.timeline.touch(bench.now, Phase::kDown, 0.2, 0.5, first);
    bench.frame();
    bench.timeline.touch(bench.now, Phase::kUp, 0.8, 0.5, later);
    bench.timeline.release_player();
    return bench.timeline.gesture();
  };
  CHECK(take_with(0, 0) == take_with(1, 1));
  CHECK(take_with(0.5, 0).back().pressure == 0);
}

TEST_CASE("a finger held while the machine sleeps leaves a take that replays and can be saved") {
  const double asleep = GENERATE(600, 40'000);
  Bench bench;
  bench.brush(0.5, false);
  bench.now += asleep;
  bench.timeline.touch(bench.now, Phase::kMove, 0.5, 0.2);
  for (int frame = 0; frame < 10; ++frame) bench.frame();
  CHECK(bench.timeline.playhead() >= 600 * kTicksPerSecond);
  bench.timeline.release_player();
  Warnings warnings;
  const Gesture take = read_gesture(JsonNode::parse(write_gesture(bench.timeline.gesture())), warnings);
  CHECK(take.size() < 200);
  Player replay(bench.document.to_preset());
  replay.queue(resample(take));
  replay.run_to(bench.preview.player().tick());
  CHECK(replay.hash() == bench.preview.player().hash());
}

TEST_CASE("playback follows its speed and loops") {
  Bench bench;
  bench.timeline.add_take(scenes::stroke(kCanvas, {10, 48}, {90, 48}, 1));
  bench.settle();
  bench.timeline.speed = 0.5;
  bench.timeline.looping = true;
  bench.timeline.toggle_playing();
  for (int frame = 0; frame < 47; ++frame) bench.frame();
  CHECK(bench.timeline.playhead() == Approx(30).margin(1));
  int laps = 0;
  for (int frame = 0; frame < 470; ++frame) {
    const int64_t before = bench.timeline.playhead();
    bench.frame();
    laps += bench.timeline.playhead() < before ? 1 : 0;
  }
  CHECK(laps >= 2);
}

TEST_CASE("keyframes thin out to stay within their budget") {
  constexpr size_t kBudget = 400'000;
  Keyframes keyframes(kBudget);
  Player player(pile().to_preset());
  player.queue(scenes::stroke(kCanvas, {10, 48}, {90, 48}, 0.1));
  for (int64_t tick = 0; tick < 800; player.run_to(++tick)) {
    if (keyframes.wants(tick)) keyframes.add(std::make_shared<const Player::Checkpoint>(player.checkpoint()));
    REQUIRE(keyframes.bytes() <= kBudget);
  }
  CHECK(keyframes.spacing() > 8);
  CHECK(keyframes.at_or_before(700)->tick() == 700 / keyframes.spacing() * keyframes.spacing());
}

TEST_CASE("layers add and subtract and take the maximum and merge without a change") {
  Document document{.layers = {layer(0.5, Blend::kAdd), layer(0.4, Blend::kAdd, 0.5),
                               layer(0.1, Blend::kSubtract), layer(0.2, Blend::kSubtract)}};
  CHECK(thickness_of(document) == Approx(0.4).margin(1e-4));
  document.layers.push_back(layer(0.9, Blend::kMax));
  CHECK(thickness_of(document) == Approx(0.9).margin(1e-4));
  CHECK_FALSE(can_merge_down(document, 4));
  document.layers[4].visible = false;

  const ThicknessMap before = document.to_preset().thickness;
  for (const size_t upper : {3U, 1U, 1U}) {
    REQUIRE(can_merge_down(document, upper));
    merge_down(document, upper);
    CHECK(document.to_preset().thickness == before);
  }
  CHECK(document.layers.size() == 2);
}

TEST_CASE("resizing the canvas keeps the prize under the pile") {
  for (const bool scale : {false, true}) {
    Document document = pile();
    document.prizes[0].x = 0.6;
    resize_canvas(document, {200, 420}, scale);
    const Preset preset = document.to_preset();
    CHECK(preset.thickness.size() == Size{200, 420});
    CHECK(place(preset.prizes[0], {200, 420}).width == Approx(scale ? 60 : 28.8));
    CHECK(Player(preset).reveal().progress() == 0);
  }
}

TEST_CASE("the preview follows any edits and undo returns to the first bytes") {
  Workspace workspace;
  workspace.open(pile(), {}, "pile");
  const std::string first = write_project({workspace.document()});
  Painter painter(workspace);
  Preview preview(workspace.document(), Backend::kCpu, nullptr);
  std::mt19937 random(3);
  const auto place = [&] { return glm::vec2(random() % 120, random() % 120) - 10.0F; };
  for (int turn = 0; turn < 120; ++turn) {
    const auto action = random() % 9;
    if (action < 4) {
      painter.choose(builtin_brushes()[random() % builtin_brushes().size()]);
      if (painter.begin({place()}, action == 0, action == 1)) painter.move({place()});
      painter.end();
    }
    if (action == 4 && workspace.document().layers.size() < 4) {
      const TiledMap blank(workspace.document().size());
      workspace.edit("Layer").layers.push_back({"New", blank, 0.5, static_cast<Blend>(turn % 3)});
    }
    if (action == 5) workspace.select_layer(random() % 4);
    if (action == 6) resize_canvas(workspace.edit("Resize"), {64 + turn, 100}, turn % 2 == 0);
    if (action == 7) workspace.history().undo();
    if (action == 8) workspace.edit("Prize").prizes[0].x = turn / 120.0;
    workspace.commit();
    preview.show(workspace.document());
    Player fresh(workspace.document().to_preset());
    REQUIRE(preview.player().hash() == fresh.hash());
    REQUIRE(preview.player().reveal().progress() == fresh.reveal().progress());
  }
  CHECK(workspace.modified());
  workspace.history().go_to(0);
  CHECK_FALSE(workspace.modified());
  CHECK(write_project({workspace.document()}) == first);
}

TEST_CASE("a project is one file that keeps everything when its folder moves") {
  const Scratch scratch;
  make_folder(scratch / "here");
  Project project{pile(), scenes::stroke(kCanvas, {1, 2}, {80, 70}, 9)};
  ThicknessMap levels(kCanvas);
  for (size_t i = 0; i < levels.values().size(); ++i) levels.values()[i] = static_cast<uint16_t>(i * 7);
  project.document.layers.push_back({"沙 %s ## \"x\"", TiledMap(levels), 0.3, Blend::kMax, false,
                                     ImageLink{scratch / "here/a.png", true, true, {"Top"}}});
  project.document.link(project.document.prizes[0], {scratch / "here/coin.png"});
  const std::string bytes = write_project(project, scratch / "here");
  write_file(scratch / "here/p.sandsweep", bytes);
  std::filesystem::rename(scratch / "here", scratch / "there");

  Warnings warnings;
  const Project moved = open_as_project(scratch / "there/p.sandsweep", warnings).project;
  CHECK(warnings.empty());
  CHECK(moved.gesture == project.gesture);
  CHECK(moved.document.layers[1].thickness.flat() == levels);
  CHECK(moved.document.layers[1].link->file == scratch / "there/a.png");
  CHECK(moved.document.link_of(moved.document.prizes[0]).file == scratch / "there/coin.png");
  CHECK(write_project(moved, scratch / "there") == bytes);
}

TEST_CASE("a linked image reloads once it is whole and a bad one changes nothing") {
  const Scratch scratch;
  ImageLink link{scratch.with("pile.png", encode_png(scenes::bed({8, 8}, 0.25)))};
  Warnings warnings;
  Workspace workspace;
  workspace.open({.layers = {{.thickness = TiledMap(load_linked(link, kCanvas, warnings)), .link = link}}},
                 {}, "pile");
  LinkWatcher watcher;
  const auto reloads = [&] {
    return watcher.update(workspace, warnings).size() + watcher.update(workspace, warnings).size();
  };
  CHECK(reloads() == 0);
  write_file(link.file, "half a file");
  CHECK(reloads() == 0);
  CHECK(warnings.size() == 1);
  CHECK(thickness_of(workspace.document()) == Approx(0.25).margin(1e-4));
  write_file(link.file, encode_png(scenes::bed({9, 9}, 0.75)));
  CHECK(reloads() == 1);
  CHECK(thickness_of(workspace.document()) == Approx(0.75).margin(1e-4));

  Painter painter(workspace);
  painter.begin({{40, 40}}, true, false);
  painter.end();
  CHECK_FALSE(workspace.document().layers[0].link);
}

TEST_CASE("only the work of an editor that is gone is offered back") {
  const Scratch scratch;
  Workspace workspace;
  workspace.open(pile(), scratch / "pile.sandsweep", "pile");
  const Recovery other(scratch.path());
  {
    Recovery recovery(scratch.path());
    sand_of(workspace.edit("Tune").settings).physics.theta = 1;
    recovery.update(workspace, {}, 0);
    sand_of(workspace.edit("Tune").settings).physics.theta = 2;
    const auto copied = [&] {
      Warnings warnings;
      const Path copy = list_folder(scratch.path()).at(0) / "work.sandsweep";
      return std::filesystem::exists(copy) &&
             sand_of(open_as_project(copy, warnings).project.document.settings).physics.theta == 2;
    };
    static_assert(Recovery::kIntervalSeconds < 30);
    while (!copied()) recovery.update(workspace, {}, Recovery::kIntervalSeconds);
    CHECK(other.orphans().empty());
  }
  const std::vector<Recovery::Orphan> orphans = other.orphans();
  REQUIRE(orphans.size() == 1);
  CHECK(orphans[0].original == workspace.file());
  Recovery::discard(orphans[0]);
  CHECK(other.orphans().empty());
}

TEST_CASE("saved brushes and preferences come back and damaged ones do no harm") {
  const Scratch scratch;
  Warnings warnings;
  BrushShelf shelf(scratch / "brushes", warnings);
  CHECK(shelf.add({.name = "../mine", .size = 17}).name == "../mine");
  CHECK(shelf.add({.name = "../mine"}).name == "../mine 2");
  CHECK(shelf.import(scratch.with("dot.png", thickness_png(scenes::disc({16, 16}, {8, 8}, 6, 1),
                                                           ThicknessStyle::kAlpha)),
                     warnings) == 1);
  shelf.remove(1);
  write_file(scratch / "brushes/9.sandbrush", "{");
  const BrushShelf again(scratch / "brushes", warnings);
  REQUIRE(again.entries().size() == 2);
  CHECK(again.entries()[0].brush.size == 17);
  CHECK(again.entries()[1].brush.name == "dot");
  CHECK(warnings.size() == 1);

  Preferences preferences{.language = Language::kChinese,
                          .scale = 1.5,
                          .window = {1300, 800},
                          .left_width = 333,
                          .right_tab = SideTab::kBudget,
                          .locked = {"sand.bite"}};
  for (const char* name : {"a", "b", "a"}) preferences.add_recent(scratch.with(name, ""));
  CHECK(preferences.recent == std::vector<Path>{scratch / "a", scratch / "b"});
  preferences.save(scratch.path());
  CHECK(Preferences::load(scratch.path()) == preferences);
  write_file(scratch / "preferences.json", "{\"scale\": 99}");
  CHECK(Preferences::load(scratch.path()).scale == 0);
}
