// What the timeline knows of a take's sound and payoff.
#include <nlohmann/json.hpp>

#include "app/authoring/saving/project.hpp"
#include "app/tuning/timeline/run_on.hpp"
#include "app/tuning/timeline/timeline.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

// A coin that one stroke lays bare, on a timeline whose clock the test moves.
struct Studio {
  static Document coin_under_dust() {
    Document document = Document::from(
        {.prizes = {scenes::coin(0.15)}, .thickness = scenes::disc({64, 64}, {32, 32}, 8, 0.1)});
    sand_of(document.settings).physics.brush_radius = 0.25;
    sand_of(document.settings).physics.bristles = 0;
    return document;
  }

  Document document = coin_under_dust();
  Preview preview{document, Backend::kCpu, nullptr};
  Timeline timeline{preview, [] {}};
  double now = 100;
  std::vector<Cue> heard;
  float loudest = 0;

  Studio() { settle(); }

  void frame() {
    timeline.update(document, now += 1.0 / 47);
    for (const Cue& cue : timeline.take_due_cues()) heard.push_back(cue);
    loudest = std::max(loudest, timeline.loop_cue().level);
  }
  void settle() {
    for (frame(); timeline.busy(); frame()) timeline.wait_for_replay();
  }
  void brush() {
    timeline.touch(now, Phase::kDown, 0.1, 0.5);
    for (int step = 1; step <= 20; ++step) {
      frame();
      timeline.touch(now, Phase::kMove, 0.1 + 0.04 * step, 0.5);
    }
    timeline.touch(now, Phase::kUp, 0.9, 0.5);
  }
  [[nodiscard]] const CueTrack& sound() const { return timeline.summary().sound; }
};

std::vector<Cue> sounds_among(std::vector<Cue> cues) {
  std::erase_if(cues, [](const Cue& cue) { return cue.kind == CueKind::kPulse; });
  return cues;
}

}  // namespace

TEST_CASE("a take sounds the same live and played back, and seeking is silent") {
  Studio studio;
  studio.brush();
  studio.settle();
  REQUIRE(sounds_among(studio.heard).size() == 4);
  CHECK(sounds_among(studio.heard) == sounds_among(studio.sound().cues));
  CHECK(studio.loudest > 0.3F);
  CHECK(studio.sound().loop.size() == studio.timeline.summary().progress.size());

  studio.heard.clear();
  studio.loudest = 0;
  for (const int64_t tick : {0, 12, 30, 0}) {
    studio.timeline.seek(tick);
    studio.settle();
  }
  CHECK(studio.heard.empty());
  CHECK(studio.loudest == 0);

  studio.timeline.toggle_playing();
  studio.settle();
  CHECK(studio.heard == studio.sound().cues);
  CHECK(studio.loudest > 0.3F);
}

TEST_CASE("a take's cues follow the haptics and the grain, which are no part of the dig") {
  Studio studio;
  studio.document.layers[0].thickness = TiledMap(scenes::bed({64, 64}, 0.1));
  studio.settle();
  studio.brush();
  studio.settle();
  const CueTrack before = studio.sound();
  CHECK(before.cues != sounds_among(before.cues));
  studio.document.settings.payoff.haptics = 0;
  studio.settle();
  CHECK(studio.sound().cues == sounds_among(before.cues));
  sand_of(studio.document.settings).look.grain_size = 5;
  studio.settle();
  CHECK(studio.sound().loop_at(3).pitch < before.loop_at(3).pitch);
}

TEST_CASE("a take runs on for its payoff, if it has one") {
  Studio studio;
  studio.brush();
  studio.settle();
  const int64_t complete = studio.timeline.summary().events.at(2).tick;
  CHECK(studio.timeline.length() < complete + kRunOnTicks);
  studio.document.settings.payoff.rays = 0.5;
  studio.settle();
  CHECK(studio.timeline.length() == complete + kRunOnTicks);
  CHECK(studio.preview.player().tick() == complete + kRunOnTicks);

  studio.timeline.new_take();
  studio.settle();
  studio.brush();
  while (studio.timeline.recording()) studio.frame();
  CHECK(studio.timeline.playhead() >= studio.timeline.summary().events.at(2).tick + kRunOnTicks);
}

TEST_CASE("a project keeps its clips, and is of version 1 without them") {
  Document document = Studio::coin_under_dust();
  CHECK(nlohmann::json::parse(write_project({document}))["version"] == 1);
  document.clips[2] = std::make_shared<const Clip>(Clip{"咔.wav", std::string("RIFF\0\xff", 6)});
  nlohmann::json file = nlohmann::json::parse(write_project({document}));
  CHECK(file["version"] == 2);
  Warnings warnings;
  const auto clips = [&] { return read_project(JsonNode::parse(file.dump()), warnings).document.clips; };
  REQUIRE(clips()[2] != nullptr);
  CHECK(clips()[2]->name == document.clips[2]->name);
  CHECK(clips()[2]->bytes == document.clips[2]->bytes);
  CHECK(clips()[1] == nullptr);
  file["project"]["sounds"]["crack"]["base64"] = "?";
  CHECK_THROWS_WITH(clips(), says("project.sounds.crack.base64"));
}
