#include <future>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "app/authoring/jobs/job.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/heat_map.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/feel/solve.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using namespace sandsweep::feel;

namespace {

constexpr Milestone kComplete = Milestone::kComplete;

Preset small_relic(int side = 64) {
  static const Preset kRelic = scenes::released_preset("relic");
  return coarse(kRelic, side);
}

Preset flat_dig(Size size, double thickness) {
  return {.prizes = {scenes::coin(0.4)}, .thickness = scenes::bed(size, thickness)};
}

double fresh_median(Preset preset, const Solution& solution, Unit unit, uint32_t seed) {
  make_changes(solution.changes, preset.settings);
  JobControl control;
  return spread_of(dig_all(preset, players(Style::kTypical, seed, kUsualPlayers), control), kComplete, unit)
      .median;
}

Solution solved(const Preset& preset, Target target, Locks locks = {}, int threads = 2) {
  JobControl control{.threads = threads};
  return solve(preset, target, locks, control);
}

std::vector<size_t> knobs_of(const Solution& solution) {
  std::vector<size_t> knobs;
  knobs.reserve(solution.changes.size());
  for (const Change& change : solution.changes) knobs.push_back(change.knob);
  return knobs;
}

Outcome run(const std::vector<std::string>& words) { return sandsweep::sandsweep(words); }

Preset read(const std::string& file) {
  Warnings warnings;
  return load_preset(to_path(file), warnings);
}

}  // namespace

TEST_CASE("simulated swipes start on the canvas and keep to their length and replay to the same events") {
  std::mt19937 chance(5);  // NOLINT(bugprone-random-generator-seed)
  const auto between = [&](int low, int high) {
    return low + static_cast<int>(chance() % static_cast<unsigned>(high - low));
  };
  for (int round = 0; round < 24; ++round) {
    CAPTURE(round);
    const Size size{between(40, 130), between(40, 130)};
    Preset preset = flat_dig(size, between(20, 100) / 100.0);
    preset.prizes[0].x = between(0, 100) / 100.0;
    preset.settings.reveal.auto_clear = round % 2 == 0;
    if (round % 4 == 3) preset.prizes.clear();
    const JobControl control;
    const Dig dig = DigRunner(preset, control).dig({kStyles[static_cast<size_t>(round % 3)], 9, round}, 30);

    double length = 0;
    size_t swipes = 0;
    Vec last;
    for (const Touch& touch : dig.gesture) {
      const Vec at =
          Vec(touch.at.x * size.width, touch.at.y * size.height) / (1.0 * kCanvasSpan * size.shorter());
      length = touch.phase == Phase::kDown ? 0 : length + std::abs(at - last);
      last = at;
      if (touch.phase == Phase::kUp) REQUIRE(length <= 0.6);
      if (touch.phase != Phase::kDown) continue;
      ++swipes;
      REQUIRE(std::min(touch.at.x, touch.at.y) >= 0);
      REQUIRE(std::max(touch.at.x, touch.at.y) <= kCanvasSpan);
    }
    CHECK(swipes == dig.swipe_ticks.size());
    REQUIRE(swipes > 0);

    Player player(preset);
    player.queue(dig.gesture);
    player.run_to_rest();
    decltype(dig.event_ticks) played;
    for (const Event& event : player.reveal().events()) played[static_cast<size_t>(event.kind)] = event.tick;
    CHECK(played == dig.event_ticks);
  }
}

TEST_CASE("a swipe gathers speed and sheds it along an arc") {
  const Swipe swipe{.middle = {0.5, 0.5}, .length = 0.5, .bend = 1, .ticks = 20};
  const Gesture touches = swipe.touches(7, {100, 100});
  REQUIRE(touches.size() == 21);
  CHECK(tick_at(touches.front().micros) == 7);
  const auto speed = [&](size_t i) {
    return std::hypot(touches[i + 1].at.x - touches[i].at.x, touches[i + 1].at.y - touches[i].at.y) /
           kCanvasSpan;
  };
  // With the least jerk, the peak is 15/8 of the mean.
  CHECK(speed(10) == Approx(1.875 * 0.5 / 20).epsilon(0.02));
  CHECK(std::max(speed(0), speed(19)) < speed(10) / 20);
  CHECK(std::abs(swipe.end() - Vec(0.5, 1.5)) == Approx(1));
}

TEST_CASE("a seed gives the same study on any number of threads and the styles differ") {
  const Preset preset = small_relic(96);
  const auto run_study = [&](uint32_t seed, int threads) {
    JobControl control{.threads = threads};
    Study result = study(preset, control, seed);
    CHECK(control.done == Approx(1));
    return result;
  };
  const Study one = run_study(3, 1);
  const Study many = run_study(3, 5);
  for (const Style style : kStyles)
    CHECK(std::ranges::equal(one.of(style), many.of(style), {}, &Dig::gesture, &Dig::gesture));
  CHECK(heat_map(preset, one, {64, 64}) == heat_map(preset, many, {64, 64}));
  CHECK(one.of(Style::kTypical)[0].gesture != run_study(4, 2).of(Style::kTypical)[0].gesture);

  const auto median = [&](Style style, Unit unit) {
    return spread_of(one.of(style), kComplete, unit).median;
  };
  CHECK(one.finished() == 1);
  CHECK(median(Style::kTypical, Unit::kSwipes) >= 6);
  CHECK(median(Style::kTypical, Unit::kSwipes) <= 10);
  CHECK(longest(one.of(Style::kFrantic), Unit::kSwipes) > longest(one.of(Style::kCareful), Unit::kSwipes));
  CHECK(median(Style::kCareful, Unit::kSeconds) > median(Style::kTypical, Unit::kSeconds));
  CHECK(median(Style::kTypical, Unit::kSeconds) > median(Style::kFrantic, Unit::kSeconds));
}

TEST_CASE("players find every prize and the heat map shows where the sand is deep") {
  Preset preset = flat_dig({128, 64}, 0.2);
  preset.prizes = {scenes::coin(0.3), scenes::coin(0.3)};
  preset.prizes[0].x = 0.15;
  preset.prizes[1].x = 0.85;
  for (int y = 0; y < 64; ++y) std::fill_n(&preset.thickness.at(109, y), 19, uint16_t{65535});
  sand_of(preset.settings).physics.bite = 0.3;
  JobControl control;
  const Study result = study(preset, control, 1, 9);
  CHECK(result.finished() == 1);
  const Image heat = heat_map(preset, result, preset.canvas());
  CHECK(heat.at(114, 32).r > heat.at(103, 32).r + 60);
}

TEST_CASE("players can clear the very last texel") {
  Preset preset = flat_dig({256, 256}, 0.3);
  preset.settings.reveal.complete = 1;
  sand_of(preset.settings).physics.loss = 0;
  JobControl control;
  CHECK(finished_share(dig_all(preset, players(Style::kTypical, 1, 3), control)) == 1);
}

TEST_CASE("a take's swipes and seconds count from its first touch") {
  Preset preset = flat_dig({64, 64}, 0.2);
  sand_of(preset.settings).physics.brush_radius = 0.4;
  sand_of(preset.settings).physics.loss = 0;
  Gesture take = scenes::stroke({64, 64}, {-60, -60}, {-50, -60}, 2, 600);
  for (const int64_t tick : {660, 900}) {
    const Gesture across = scenes::stroke({64, 64}, {0, 32}, {64, 32}, 2, tick);
    take.insert(take.end(), across.begin(), across.end());
  }
  const JobControl control;
  const Dig dig = DigRunner(preset, control).replay(take);
  CHECK(dig.until(kComplete, Unit::kSwipes) == 2);
  CHECK(dig.until(kComplete, Unit::kSeconds) == Approx(1.5).margin(0.5));
  CHECK(dig.progress_after(1, Unit::kSwipes) == 0);
  CHECK(dig.progress_after(2, Unit::kSwipes) >= 0.95);
}

TEST_CASE("export warns of a dig that is broken and of no shipped one") {
  for (const char* name : {"relic", "soil", "ash", "snow", "gold", "dust", "fossil", "coins", "tablet"})
    CHECK(finish_warnings(scenes::library_preset(name)).empty());
  CHECK(finish_warnings({.thickness = scenes::bed({64, 64}, 1)}).empty());

  const auto only_warning = [](const Preset& preset) {
    const Warnings warnings = finish_warnings(preset);
    REQUIRE(warnings.size() == 1);
    return in_english(warnings.front());
  };
  CHECK_THAT(only_warning(flat_dig({64, 64}, 0)), says("the pile is blank"));
  CHECK_THAT(only_warning({.thickness = ThicknessMap({1, 1})}), says("the pile is blank"));

  Preset half_bare = flat_dig({64, 64}, 0.5);
  std::fill_n(half_bare.thickness.values().begin(), 64 * 32, uint16_t{0});
  CHECK_THAT(only_warning(half_bare), says("50% of the prize shows before the first touch"));

  Preset invisible = flat_dig({64, 64}, 0.5);
  invisible.prizes[0].image = std::make_shared<const Image>(Size{4, 4});
  CHECK_THAT(only_warning(invisible), says("no solid part"));

  Preset stuck = flat_dig({64, 64}, 1);
  sand_of(stuck.settings).physics.bite = 0.01;
  CHECK_THAT(only_warning(stuck), says("cannot be finished; a simulated player gave up"));

  Preset hurried = flat_dig({64, 64}, 1);
  hurried.settings.reveal.time_limit = 1;
  CHECK_THAT(only_warning(hurried), says("cannot be finished in time"));
}

TEST_CASE("the scale keeps to its order and its locks and the settings' ranges") {
  std::mt19937 chance(11);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 200; ++round) {
    const auto share = [&] { return static_cast<double>(chance() % 10001) / 10000; };
    const Settings start{sand::Parameters{
        {.loss = share(), .bite = 0.01 + 3.99 * share(), .brush_radius = 0.005 + 0.495 * share()}}};
    const Locks locks{(round & 1) != 0, (round & 2) != 0, (round & 4) != 0};
    const DifficultyScale scale(start, locks);
    REQUIRE(scale.at(0) == start);
    const Settings turned = scale.at((share() - 0.5) * (round % 5 == 0 ? 20 : 2));
    const std::vector<Change> changes = changes_between(start, turned);
    for (const Change& change : changes) {
      REQUIRE_FALSE(locks[change.knob]);
      REQUIRE(change.to == std::clamp(change.to, change.setting->least, change.setting->most));
      REQUIRE(change.to == std::round(change.to * 1e4) / 1e4);
      if (change.knob != kLossKnob && !locks[kLossKnob])
        REQUIRE((sand_of(turned).physics.loss == 1 ||
                 sand_of(turned).physics.loss == std::min(sand_of(start).physics.loss, kLeastLoss)));
    }
    Settings remade = start;
    make_changes(changes, remade);
    REQUIRE(remade == turned);
  }
}

TEST_CASE("solving changes as little as it can and fresh players agree") {
  const Preset preset = small_relic();

  const Solution by_loss = solved(preset, {Unit::kSwipes, 8});
  CHECK(by_loss.reached);
  CHECK(knobs_of(by_loss) == std::vector<size_t>{0});
  CHECK(fresh_median(preset, by_loss, Unit::kSwipes, 21) == Approx(8).margin(1));
  CHECK(solved(preset, {Unit::kSwipes, 8}, {}, 1).changes[0].to == by_loss.changes[0].to);
  Preset again = preset;
  make_changes(by_loss.changes, again.settings);
  CHECK(solved(again, {Unit::kSwipes, 8}).changes.empty());

  CHECK(solved(preset, {Unit::kSwipes, fresh_median(preset, {}, Unit::kSwipes, kUsualSeed)}).changes.empty());

  const Solution longest = solved(preset, {Unit::kSwipes, 20});
  CHECK(knobs_of(longest) == std::vector<size_t>{0, 1, 2});
  CHECK(fresh_median(preset, longest, Unit::kSwipes, 22) == Approx(20).margin(3));

  const Solution by_bite = solved(preset, {Unit::kSeconds, 5}, {true, false, true});
  CHECK(by_bite.reached);
  CHECK(knobs_of(by_bite) == std::vector<size_t>{1});
  CHECK(fresh_median(preset, by_bite, Unit::kSeconds, 23) == Approx(5).margin(0.75));

  Preset wiped = preset;
  sand_of(wiped.settings).physics.wipe = true;
  const Solution without_loss = solved(wiped, {Unit::kSwipes, 10});
  CHECK(knobs_of(without_loss) == std::vector<size_t>{1, 2});
  CHECK(fresh_median(wiped, without_loss, Unit::kSwipes, 24) == Approx(10).margin(1));
}

TEST_CASE("solving rescues a dig that nobody finishes and stops short of a time limit") {
  Preset stuck = small_relic();
  sand_of(stuck.settings).physics.bite = 0.02;
  const Solution rescued = solved(stuck, {Unit::kSwipes, 6}, {false, false, true});
  CHECK(rescued.reached);
  CHECK(fresh_median(stuck, rescued, Unit::kSwipes, 25) == Approx(6).margin(1));

  Preset timed = small_relic();
  timed.settings.reveal.time_limit = 5;
  const Solution nearest = solved(timed, {Unit::kSwipes, 20});
  CHECK_FALSE(nearest.reached);
  CHECK(nearest.finished > 0.75);
  CHECK(nearest.swipes >= 7);
  CHECK(nearest.seconds <= 5);
}

TEST_CASE("a background job can be cancelled and replaced and reports its failure") {
  Job<Solution> job;
  const auto wait = [&] {
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
      if (const auto result = job.take()) return *result;
    }
  };
  std::promise<void> stopped;
  job.start(
      [&](JobControl& control) {
        try {
          for (;;) solve(small_relic(), {Unit::kSwipes, 20}, {}, control);
        } catch (const Cancelled&) {
          stopped.set_value();
          throw;
        }
        return Solution();
      },
      2);
  while (job.done() == 0) std::this_thread::yield();
  job.start([](JobControl& /*control*/) { return Solution{.swipes = 3}; });
  stopped.get_future().wait();
  CHECK(wait().swipes == 3);
  CHECK_FALSE(job.running());

  job.start([](JobControl& control) { return solve({.settings = {water::Parameters()}}, {}, {}, control); });
  CHECK_THROWS_WITH(wait(), says("this preset is water"));
  CHECK_FALSE(job.running());
}

// The walk of docs/designer.md, on a smaller canvas.
TEST_CASE("a painted pile becomes common and rare and legendary presets") {
  const Scratch scratch;
  const Preset painted = small_relic(112);
  const std::string dig = scratch / "dig.json";
  const Outcome imported = run({"import", scratch.with("pile.png", encode_png(painted.thickness)), "--prize",
                                scratch.with("prize.png", encode_png(*painted.prizes[0].image)), "--set",
                                "prizes.0.size=0.36", "-o", dig});
  REQUIRE(imported.status == 0);
  CHECK(run({"feel", dig}).report()["finished"] == 1);

  for (const auto& [name, swipes] : {std::pair{"common", 4}, {"rare", 8}, {"legendary", 14}}) {
    CAPTURE(swipes);
    const std::string file = scratch / (std::string(name) + ".json");
    const Outcome tuned = run({"tune", dig, "--swipes", std::to_string(swipes), "-o", file});
    REQUIRE(tuned.status == 0);
    CHECK(tuned.report()["reached"] == true);

    const nlohmann::json felt = run({"feel", file, "--seed", std::to_string(100 + swipes)}).report();
    CHECK(felt["typical"]["swipes"].get<int>() == Approx(swipes).margin(std::max(1.0, 0.15 * swipes)));
    CHECK(felt["finished"] == 1);

    // Nothing differs but what the report names.
    Preset expected = read(dig);
    const Preset written = read(file);
    const std::vector<Change> changes = changes_between(expected.settings, written.settings);
    CHECK(changes.size() == tuned.report()["changed"].size());
    for (const Change& change : changes)
      CHECK(tuned.report()["changed"][kKnobKeys[change.knob]]["to"] == change.to);
    make_changes(changes, expected.settings);
    CHECK(export_preset(expected) == read_file(file));
  }
}

TEST_CASE("feel writes a gesture that plays to the same events and measures it as a take") {
  const Scratch scratch;
  const std::string preset = scratch.with("dig.json", write_preset(small_relic()));
  const std::string gesture = scratch / "typical.json";
  const nlohmann::json felt =
      run({"feel", preset, "--gesture-out", gesture, "--heat-map", scratch / "heat.png"}).report();
  CHECK(felt["gesture"]["swipes"] == felt["typical"]["swipes"]);
  CHECK(felt["typical"]["revealed_by_swipe"].front() == 0);
  CHECK(felt["typical"]["revealed_by_swipe"].back() >= 0.95);
  const nlohmann::json played = run({"play", preset, "--gesture", gesture}).report()["events"];
  REQUIRE(std::ssize(played) == 3);
  for (size_t i = 0; i < played.size(); ++i) {
    CHECK(played[i]["tick"] == felt["gesture"]["events"][i]["tick"]);
    CHECK(played[i]["name"] == felt["gesture"]["events"][i]["name"]);
  }
  CHECK(decode_png(read_file(scratch / "heat.png"), 64).size() == Size{64, 64});

  Warnings warnings;
  Project project{Document::from(small_relic())};
  project.document.takes = {{"Mine", std::make_shared<const Gesture>(load_gesture(gesture, warnings))},
                            {"Empty", std::make_shared<const Gesture>()}};
  const std::string saved = scratch.with("dig.sandsweep", write_project(project));
  const nlohmann::json takes = run({"feel", saved, "--players", "1", "--take", gesture}).report()["takes"];
  REQUIRE(std::ssize(takes) == 3);
  CHECK(takes[0]["name"] == "Mine");
  CHECK(takes[0]["swipes"] == felt["typical"]["swipes"]);
  CHECK(takes[1]["swipes"].is_null());
  CHECK(takes[2]["events"] == takes[0]["events"]);
  CHECK(run({"tune", saved, "--swipes", "5", "-o", saved}).status == 1);
  CHECK(run({"feel", preset, "--heat-map", preset}).status == 1);
}

TEST_CASE("tune names the nearest to an unreachable target and refuses bad requests") {
  const Scratch scratch;
  const std::string preset = scratch.with("dig.json", write_preset(small_relic()));
  const std::string out = scratch.with("out.json", "earlier");
  std::vector<std::string> words{"tune",      preset,   "--swipes",     "40", "--lock",
                                 "sand.bite", "--lock", "brush.radius", "-o", out};
  const Outcome refused = run(words);
  CHECK(refused.status == 1);
  CHECK_THAT(refused.err, says("40 swipes is unreachable; the nearest is ") && says("sand.loss=1;"));
  CHECK(read_file(out) == "earlier");
  words.emplace_back("--accept-nearest");
  CHECK(run(words).report()["reached"] == false);
  CHECK(sand_of(read(out).settings).physics.loss == 1);

  CHECK(run({"tune", preset, "-o", out}).status == 2);
  CHECK(run({"tune", preset, "--swipes", "4", "--seconds", "4", "-o", out}).status == 2);
  CHECK(run({"tune", preset, "--swipes", "0", "-o", out}).status == 2);
  CHECK(run({"tune", preset, "--swipes", "4", "--lock", "sand.bit", "-o", out}).status == 2);

  const Outcome water = run({"feel", scratch.with("water.json", R"({"version": 1, "kind": "water"})")});
  CHECK(water.status == 1);
  CHECK_THAT(water.err, says("water.json: kind: simulated players dig sand"));
  const Outcome stuck = run({"feel", preset, "--players", "1", "--set", "sand.bite=0.01"});
  CHECK(stuck.report()["typical"]["swipes"].is_null());
  CHECK(stuck.report()["finished"] == 0);
}

TEST_CASE("a job that is held waits and then gives the same result or can be cancelled") {
  const Preset preset = coarse(scenes::library_preset("relic"), 64);
  const std::vector<PlayerId> ids = players(Style::kTypical, 1, 1);
  JobControl unheld;
  const Gesture expected = dig_all(preset, ids, unheld).front().gesture;
  for (const bool cancel : {false, true}) {
    JobControl control{.held = true};
    auto digs = std::async(std::launch::async, [&] { return dig_all(preset, ids, control); });
    CHECK(digs.wait_for(std::chrono::milliseconds(200)) == std::future_status::timeout);
    if (cancel) {
      control.cancelled = true;
      CHECK_THROWS_AS(digs.get(), Cancelled);
    } else {
      control.held = false;
      CHECK(digs.get().front().gesture == expected);
    }
  }
}
