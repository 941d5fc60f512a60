#include <nlohmann/json.hpp>
#include <numeric>
#include <random>
#include <sstream>
#include <thread>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/publish/film/film.hpp"
#include "app/publish/film/gif/gif_writer.hpp"
#include "app/tuning/cost/preset_size.hpp"
#include "app/tuning/sand/probe.hpp"
#include "app/tuning/sweeps/contact_sheet.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
namespace fs = std::filesystem;

namespace {

constexpr Size kCanvas{128, 96};

Preset small_pile() {
  return {.prizes = {scenes::coin(0.3)}, .thickness = scenes::disc(kCanvas, {64, 48}, 30, 0.6)};
}

Preset small_tank() {
  Preset preset{.settings = {water::Parameters()}};
  water::Physics& physics = water_of(preset.settings).physics;
  physics.duration = 0.3;
  physics.spacing = 0.03;
  physics.volumes = {{.at = {0.08, 0.1, 0.15}, .size = {0.16, 0.2, 0.3}}};
  return preset;
}

tuning::Row row_of(const Settings& settings, std::string_view key) {
  for (const Setting<Settings>& row : table_for(settings)) {
    if (row.key == key) return &row;
  }
  throw std::invalid_argument(std::string(key));
}

struct Decoded {
  std::vector<Image> frames;
  std::vector<int> delays;
  std::vector<Size> patches;
};

// By ImageMagick, which shares no code with the encoder.
Decoded decode_gif(const std::string& file, Size size) {
  Decoded decoded;
  std::istringstream facts(Process({"identify", "-format", "%T %w %h\n", file}).wait().out);
  Size patch;
  for (int delay = 0; facts >> delay >> patch.width >> patch.height;) {
    decoded.delays.push_back(delay);
    decoded.patches.push_back(patch);
  }
  const Outcome pixels = Process({"convert", file, "-coalesce", "-depth", "8", "rgba:-"}).wait();
  REQUIRE(pixels.err.empty());
  Image frame(size);
  const size_t bytes = frame.values().size_bytes();
  REQUIRE(pixels.out.size() == bytes * decoded.delays.size());
  for (size_t at = 0; at < pixels.out.size(); at += bytes) {
    pixels.out.copy(reinterpret_cast<char*>(frame.values().data()), bytes, at);
    decoded.frames.push_back(frame);
  }
  return decoded;
}

// The root of the mean squared difference in level.
double error_between(const Image& a, const Image& b) {
  double sum = 0;
  for (size_t i = 0; i < a.values().size(); ++i) {
    const auto& p = a.values()[i];
    const auto& q = b.values()[i];
    for (const int difference : {p.r - q.r, p.g - q.g, p.b - q.b, p.a - q.a}) sum += difference * difference;
  }
  return std::sqrt(sum / static_cast<double>(3 * a.values().size()));
}

Image read_png(const std::string& file) { return to_8_bits(decode_png(read_file(to_path(file)), 4096)); }

void wait_for(const tuning::ContactSheet& sheet) {
  for (size_t cell = 0; cell < sheet.size(); ++cell) {
    while (sheet.outcome(cell) == nullptr) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

}  // namespace

TEST_CASE("a GIF of a few distinct colours decodes exactly at any size and through a full dictionary") {
  const Scratch scratch;
  std::mt19937 random(5);  // NOLINT(bugprone-random-generator-seed)
  for (const Size size : {Size{1, 1}, {3, 200}, {257, 5}, {64, 64}, {300, 260}}) {
    for (const unsigned colours : {1U, 2U, 4U, 64U}) {
      CAPTURE(size.width, size.height, colours);
      publish::GifWriter writer(size, 100);
      std::vector<Image> frames;
      Image frame(size);
      for (unsigned number = 0; number < 3; ++number) {
        for (auto& pixel : frame.values()) {
          const auto pick = static_cast<unsigned>(random() % colours);
          const auto level = [](unsigned bits) { return static_cast<uint8_t>(bits % 4 * 85); };
          if (number == 0 || random() % 3 == 0) pixel = {level(pick), level(pick / 4), level(pick / 16), 255};
        }
        frame.at(0, 0) = {0, 0, static_cast<uint8_t>(number % 2 * 255), 255};
        writer.add(frames.emplace_back(frame), number);
      }
      CHECK((decode_gif(scratch.with("a.gif", writer.finish(3)), size).frames == frames));
    }
  }
}

TEST_CASE("a GIF holds only what changed and keeps time at rates that do not divide 100") {
  const Scratch scratch;
  Image frame({90, 60}, {30, 60, 90, 255});
  publish::GifWriter writer(frame.size(), 60);
  for (int number = 0; number < 30; ++number) {
    if (number < 9) frame.at(number, 20) = frame.at(number + 1, 22) = {255, 255, 255, 255};
    writer.add(frame, number / 30.0);
  }
  const Decoded gif = decode_gif(scratch.with("a.gif", writer.finish(701)), frame.size());
  CHECK(gif.delays == std::vector{3, 4, 3, 3, 4, 3, 3, 4, 65535, 70'100 - 27 - 65535});
  CHECK(gif.patches[0] == frame.size());
  CHECK(gif.patches[1] == Size{2, 3});
  CHECK((gif.frames.back() == frame));
}

TEST_CASE("a film shows what play shows") {
  const Scratch scratch;
  const std::string preset = scratch.with("pile.json", write_preset(small_pile()));
  const std::string take =
      scratch.with("take.json", write_gesture(scenes::stroke(kCanvas, {30, 50}, {80, 45}, 2)));
  const auto run = [&](const std::string& command, std::vector<std::string> more) {
    more.insert(more.begin(), {command, preset, "--gesture", take, "--set", "sand.theta=60"});
    return sandsweep::sandsweep(more).report();
  };
  const nlohmann::json played = run("play", {"--frame", scratch / "end.png", "--frame-size", "256"});
  run("play", {"--ticks", "12", "--frame", scratch / "12.png", "--frame-size", "256"});
  const Image end = read_png(scratch / "end.png");

  const nlohmann::json pngs = run("film", {"-o", scratch / "帧", "--fps", "10", "--size", "256"});
  const std::vector<Path> frames = list_folder(to_path(scratch / "帧"));
  CHECK(pngs["hash"] == played["hash"]);
  CHECK(pngs["frames"] == (played["ticks"].get<int>() + 5) / 6 + 1);
  REQUIRE(pngs["frames"] == frames.size());
  CHECK((read_png(scratch / "帧/frame-00003.png") == read_png(scratch / "12.png")));
  CHECK((read_png(to_text(frames.back())) == end));

  const nlohmann::json report = run("film", {"-o", scratch / "a.GIF", "--fps", "10", "--size", "256"});
  const Decoded gif = decode_gif(scratch / "a.GIF", end.size());
  CHECK(report["bytes"] == fs::file_size(scratch / "a.GIF"));
  CHECK(std::accumulate(gif.delays.begin(), gif.delays.end(), 0) == report["frames"].get<int>() * 10 + 100);
  CHECK(error_between(gif.frames.back(), end) < 7);
  // The corner is never brushed, so it must not shimmer.
  for (const Image& frame : gif.frames) CHECK(frame.at(3, 3) == gif.frames[0].at(3, 3));
  const nlohmann::json best =
      run("film", {"-o", scratch / "b.gif", "--fps", "10", "--size", "256", "--quality", "100"});
  CHECK(error_between(decode_gif(scratch / "b.gif", end.size()).frames.back(), end) < 2.5);
  CHECK(report["bytes"].get<double>() < 0.7 * best["bytes"].get<double>());

  // A shorter film replaces the frames of the first, and nothing else.
  const std::string notes = scratch.with("帧/frame-notes.png", "mine");
  run("film", {"-o", scratch / "帧", "--fps", "10", "--size", "256", "--ticks", "12", "--finger"});
  CHECK(list_folder(to_path(scratch / "帧")).size() == 4);
  CHECK(read_file(to_path(notes)) == "mine");
  const Image marked = read_png(scratch / "帧/frame-00003.png");
  const Image plain = read_png(scratch / "12.png");
  CHECK(marked.at(104, 95 + 16).b > plain.at(104, 95 + 16).b);
  CHECK(marked.at(104, 95 + 30) == plain.at(104, 95 + 30));
}

TEST_CASE("a film that is refused or stopped leaves nothing behind") {
  const Scratch scratch;
  const std::string bytes = write_preset(small_pile());
  const auto refusal = [&](const std::string& preset, std::vector<std::string> more) {
    more.insert(more.begin(), {"film", scratch.with(preset, bytes)});
    const Outcome outcome = sandsweep::sandsweep(more);
    CHECK(outcome.status == 1);
    CHECK(read_file(to_path(scratch / preset)) == bytes);
    return outcome.err;
  };
  CHECK_THAT(refusal("p.gif", {"-o", scratch / "p.gif"}), says("would destroy"));
  CHECK_THAT(refusal("frame-00001.png", {"-o", scratch / ""}), says("would destroy"));
  CHECK_THAT(refusal("p", {"-o", scratch / "a.mov"}), says("a .gif or a folder"));
  CHECK_THAT(refusal("p", {"-o", scratch / "a.gif", "--fps", "60"}), says("at most 50"));
  CHECK_THAT(refusal("p", {"-o", scratch / "no/a.gif"}), says("folder does not exist"));
  CHECK_THAT(refusal("p.gif", {"-o", scratch / "p"}), says("this is a file"));
  for (const publish::FilmFormat format : {publish::FilmFormat::kGif, publish::FilmFormat::kPngs}) {
    Outputs outputs;
    publish::Film film(scenes::shared_gl(), small_pile(), tuning::stand_in_take(small_pile()),
                       {.format = format}, outputs, to_path(scratch / "stopped"));
    while (film.frames() < 3) film.step();
    CHECK(film.progress() < 0.1);
  }
  CHECK(list_folder(scratch.path()).size() == 3);
}

TEST_CASE("water is filmed for its duration without a gesture") {
  const Scratch scratch;
  const std::string preset = scratch.with("tank.json", write_preset(small_tank()));
  const nlohmann::json report =
      sandsweep::sandsweep({"film", preset, "-o", scratch / "a.gif", "--size", "64"}).report();
  CHECK(report["frames"] == 7);
  CHECK(report["hash"] == sandsweep::sandsweep({"play", preset}).report()["hash"]);
  const Decoded gif = decode_gif(scratch / "a.gif", picture_size(small_tank(), 64));
  CHECK(std::accumulate(gif.delays.begin(), gif.delays.end(), 0) == 135);
}

TEST_CASE("each cell of a contact sheet is what straight play gives under its settings") {
  for (const Preset& preset : {small_pile(), small_tank()}) {
    const std::vector<tuning::Row> rows = tuning::numeric_rows(preset.settings);
    const Gesture take = tuning::stand_in_take(preset);
    const tuning::ContactSheet sheet(preset, take,
                                     {tuning::Axis::around(rows[0], preset.settings),
                                      tuning::Axis::around(rows[1], preset.settings),
                                      {3, 2},
                                      9});
    wait_for(sheet);
    REQUIRE(sheet.size() == 6);
    CHECK(tuning::number_of(rows[0], sheet.settings(2)) == sheet.plan().across.to);
    CHECK(tuning::number_of(rows[1], sheet.settings(2)) == sheet.plan().down.from);
    for (size_t cell = 0; cell < sheet.size(); ++cell) {
      Preset variant = preset;
      variant.settings = sheet.settings(cell);
      Player straight(variant);
      straight.queue(take);
      straight.run_to(9);
      Player restored(variant);
      REQUIRE(!sheet.outcome(cell)->fault);
      restored.restore(*sheet.outcome(cell)->moment);
      CHECK(restored.hash() == straight.hash());
      if (is_water(preset.settings)) continue;
      straight.run_to_rest();
      CHECK(sheet.outcome(cell)->revealed == straight.reveal().progress());
      CHECK((sheet.outcome(cell)->ending == Ending::kDug) == (straight.reveal().progress() >= 0.95));
    }
  }
}

TEST_CASE("a contact sheet plays cells that differ only in their look once") {
  const Preset preset = small_pile();
  const Gesture take = tuning::stand_in_take(preset);
  const tuning::ContactSheet sheet(preset, take,
                                   {{row_of(preset.settings, "look.glitter"), 0, 1},
                                    {row_of(preset.settings, "sand.bite"), 0.05, 2},
                                    {3, 2},
                                    20});
  wait_for(sheet);
  CHECK(sand_of(sheet.settings(1)).look.glitter == 0.5);
  CHECK(sheet.outcome(0) == sheet.outcome(2));
  CHECK(sheet.outcome(0)->revealed < sheet.outcome(3)->revealed);
}

TEST_CASE("every number of either kind can be swept and is then the only difference") {
  for (const Settings& settings : {Settings(), small_tank().settings}) {
    for (const tuning::Row row : tuning::numeric_rows(settings)) {
      CAPTURE(row->key);
      const std::vector<double> values = tuning::Axis::around(row, settings).values(5);
      CHECK(std::adjacent_find(values.begin(), values.end(), std::greater_equal()) == values.end());
      CHECK(values.front() >= row->least);
      CHECK(values.back() <= row->most);
      Settings changed = settings;
      tuning::set_number(row, changed, values[0] == tuning::number_of(row, settings) ? values[4] : values[0]);
      CHECK(tuning::differences(settings, changed).rows == std::vector{row});
      CHECK_FALSE(tuning::differences(settings, changed).others);
    }
  }
  CHECK(tuning::differences(small_tank().settings, defaults_for(small_tank().settings)).others);
  CHECK(tuning::Axis{nullptr, 1, 0}.values(3) == std::vector{1.0, 0.5, 0.0});
  CHECK(tuning::Axis{nullptr, 0.1, 10}.values(5) == std::vector{0.1, 0.32, 1.0, 3.2, 10.0});
}

TEST_CASE("the diagrams' probe widens with theta and reaches with sigma and shrinks with loss") {
  struct Shape {
    double kept = 0;
    double travel = 0;
    double width = 0;
  };
  const auto shape = [](double sand::Physics::*setting, double value) {
    sand::Physics physics;
    physics.loss = 1;
    physics.*setting = value;
    const Grid<float> shares = tuning::probe(physics);
    Shape sum;
    for (int y = 0; y < shares.height(); ++y) {
      for (int x = 0; x < shares.width(); ++x) {
        sum.kept += shares.at(x, y);
        sum.travel += shares.at(x, y) * (x + 0.5 - tuning::kProbeHeapX);
        sum.width += shares.at(x, y) * std::abs(y + 0.5 - tuning::kProbeHeapY);
      }
    }
    return sum;
  };
  using sand::Physics;
  CHECK(shape(&Physics::loss, 1).kept == Approx(1));
  for (int step = 0; step < 4; ++step) {
    CAPTURE(step);
    CHECK(shape(&Physics::theta, 20 * step).width < shape(&Physics::theta, 20 * step + 20).width);
    CHECK(shape(&Physics::sigma, 1 << step).travel < shape(&Physics::sigma, 2 << step).travel);
    CHECK(shape(&Physics::loss, 0.25 * step).kept < shape(&Physics::loss, 0.25 * step + 0.25).kept);
  }
}

TEST_CASE("the budget gives the exported size to the byte and encodes each picture once") {
  Preset preset = small_pile();
  preset.prizes[0].mask = std::make_shared<const PaintedMask>(Size{40, 40}, 200);
  sand_of(preset.settings).look.colour_texture = scenes::coin(1).image;
  tuning::PresetSizer sizer;
  const tuning::PresetSize size = sizer.size_of(preset);
  CHECK(size.total() == export_preset(preset).size());
  CHECK(size.prizes > size.textures);
  CHECK(sizer.pictures_encoded() == 4);

  sand_of(preset.settings).physics.theta = 12.345;
  preset.prizes[0].x = 0.125;
  CHECK(sizer.size_of(preset).total() == export_preset(preset).size());
  CHECK(sizer.pictures_encoded() == 4);
  preset.thickness = scenes::disc(kCanvas, {20, 20}, 9, 0.3);
  CHECK(sizer.size_of(preset).total() == export_preset(preset).size());
  CHECK(sizer.pictures_encoded() == 5);
  CHECK(sizer.size_of(small_tank()).total() == export_preset(small_tank()).size());
}

TEST_CASE("a ring on water is no smaller than the finger that the water feels") {
  Preset preset = scenes::library_preset("pool");
  water_of(preset.settings).look.camera.viewpoint = water::Viewpoint::kTop;
  water::Physics& physics = water_of(preset.settings).physics;
  physics.brush_radius = 0.02;
  REQUIRE(physics.brush_radius * physics.tank.x < physics.spacing);
  Player player(preset);
  player.touch(make_touch(0, 0, Phase::kDown, 0.5, 0.5));
  player.run_to(1);
  const std::vector<tuning::FingerMark> marks = tuning::finger_marks(player, picture_size(preset, 400));
  REQUIRE(marks.size() == 1);
  CHECK(marks[0].radius / picture_size(preset, 400).width ==
        Approx(1.5 * physics.spacing / physics.tank.x).epsilon(0.1));
}
