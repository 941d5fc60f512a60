// Films through ffmpeg, and two scenes side by side.
#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/publish/drawing/lettering.hpp"
#include "app/publish/drawing/shapes.hpp"
#include "app/publish/film/film.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

// A folder with an odd-sized pile and a take, in which commands run.
class FilmSet {
 public:
  static constexpr Size kPile{127, 95};

  FilmSet() {
    write_file(folder_ / "pile.json", write_preset({.prizes = {scenes::coin(0.3)},
                                                    .thickness = scenes::disc(kPile, {64, 48}, 30, 0.6)}));
    write_file(folder_ / "take.json", write_gesture(scenes::stroke(kPile, {30, 50}, {80, 45}, 2)));
  }

  // With `own_tools`, the PATH is the folder of use_ffmpeg().
  [[nodiscard]] std::vector<std::string> command(const std::string& name, std::vector<std::string> more,
                                                 bool own_tools = false) const {
    more.insert(more.begin(), {built_program("sandsweep"), name, "pile.json", "--gesture", "take.json"});
    if (own_tools) more.insert(more.begin(), "PATH=" + to_text(tools_.path()));
    more.insert(more.begin(), {"env", "-C", to_text(folder_.path())});
    return more;
  }
  [[nodiscard]] nlohmann::json report(const std::string& name, std::vector<std::string> more) const {
    return Process(command(name, std::move(more))).wait().report();
  }
  // One that has these encoders, and runs `script` when asked to encode.
  void use_ffmpeg(const std::string& encoders, const std::string& script) const {
    const std::string file =
        tools_.with("ffmpeg", "#!/bin/sh\ncase \"$*\" in *-encoders) echo 'Encoders: " + encoders +
                                  " '; exit;; esac\n" + script + '\n');
    std::filesystem::permissions(file, std::filesystem::perms::owner_all);
  }

  [[nodiscard]] std::string operator/(const std::string& name) const { return folder_ / name; }
  [[nodiscard]] Image picture(const std::string& name) const {
    return to_8_bits(decode_png(read_file(to_path(folder_ / name)), 4096));
  }
  [[nodiscard]] size_t outputs() const { return list_folder(folder_.path()).size() - 2; }

 private:
  Scratch folder_;
  Scratch tools_;
};

std::array<double, 3> mean_colour(const Image& picture, const Rect& part) {
  std::array<double, 3> mean{};
  const auto count = static_cast<double>(part.size().area());
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x) {
      const Pixel<uint8_t>& pixel = picture.at(x, y);
      mean = {mean[0] + pixel.r / count, mean[1] + pixel.g / count, mean[2] + pixel.b / count};
    }
  }
  return mean;
}

Image part_of(const Image& picture, int left, int top, Size size) {
  Image part = publish::blank_page(size);
  publish::paste(picture, -left, -top, 0, part);
  return part;
}

}  // namespace

TEST_CASE("a video has the frames and the colours that were drawn") {
  const FilmSet set;
  const auto [name, codec] =
      GENERATE(table<std::string, std::string>({{"-y 沙 $(x) %d.mp4", "h264"}, {"http:a.WEBM", "vp9"}}));
  const std::vector<std::string> red{"--set", "look.colour=#e03020", "--ticks", "20"};
  const auto with = [&](std::vector<std::string> more) {
    more.insert(more.end(), red.begin(), red.end());
    return more;
  };
  const nlohmann::json report = set.report("film", with({"--output=" + name, "--hold", "0.2"}));
  CHECK(set.outputs() == 1);
  CHECK(report["frames"] == 11 + 6);
  const nlohmann::json probed =
      Process({"ffprobe", "-v", "error", "-count_frames", "-show_streams", "-of", "json", set / name})
          .wait()
          .report()["streams"][0];
  const nlohmann::json expected{{"codec_name", codec},    {"pix_fmt", "yuv420p"},
                                {"width", 128},           {"height", 96},
                                {"nb_read_frames", "17"}, {"r_frame_rate", "30/1"},
                                {"color_space", "bt709"}, {"color_primaries", "bt709"},
                                {"color_range", "tv"},    {"color_transfer", "iec61966-2-1"}};
  for (const auto& [key, value] : expected.items()) CHECK(probed.at(key) == value);
  const std::string bytes = read_file(to_path(set / name));
  CHECK(report["bytes"] == bytes.size());
  if (codec == "h264") CHECK(bytes.find("moov") < bytes.find("mdat"));

  REQUIRE(Process({"ffmpeg", "-nostdin", "-v", "error", "-i", set / name, "-sws_flags",
                   "accurate_rnd+full_chroma_int", "-update", "1", set / "last.png"})
              .wait()
              .status == 0);
  CHECK(set.report("film", with({"-o", "drawn.png"}))["hash"] == report["hash"]);
  for (const Rect& part : {Rect{56, 24, 72, 32}, Rect{0, 0, 16, 16}}) {
    const std::array decoded = mean_colour(set.picture("last.png"), part);
    const std::array drawn = mean_colour(set.picture("drawn.png"), part);
    for (size_t channel = 0; channel < 3; ++channel)
      CHECK(decoded[channel] == Approx(drawn[channel]).margin(4));
  }
  CHECK_THAT(Process(set.command("play", {"--frame", set / name})).wait().err, says("cannot be written as"));
}

TEST_CASE("a video that ffmpeg cannot write fails with the cause and leaves nothing") {
  const FilmSet set;
  const auto refusal = [&](const std::string& output) {
    const Outcome outcome = Process(set.command("film", {"-o", output, "--ticks", "30"}, true)).wait();
    CHECK(outcome.status == 1);
    CHECK(set.outputs() == 0);
    return outcome.err;
  };
  CHECK_THAT(refusal("a.mp4"), says("a.mp4: MP4 and WebM need ffmpeg"));
  set.use_ffmpeg("libvpx", "echo 'No space left on device' >&2; exit 1");
  CHECK_THAT(refusal("a.mp4"), says("no H.264 encoder"));
  CHECK_THAT(refusal("a.webm"), says("a.webm: ffmpeg failed: No space left on device"));
  // It says more than a pipe holds before it reads anything.
  set.use_ffmpeg("libx264", "/usr/bin/seq 99999; /bin/cat >/dev/null; exit 1");
  CHECK_THAT(refusal("a.webm"), says("no VP9 or VP8 encoder"));
  CHECK_THAT(refusal("a.mp4"), says("ffmpeg failed: 1"));
  set.use_ffmpeg("libx264", "/bin/cat >/dev/null");
  CHECK_THAT(refusal("a.mp4"), says("gave no cause"));
}

TEST_CASE("a video that is cancelled or interrupted leaves nothing") {
  const FilmSet set;
  {
    Outputs outputs;
    publish::Film film(scenes::shared_gl(), Preset{.thickness = scenes::bed({32, 32}, 1)}, {},
                       {.format = publish::FilmFormat::kMp4, .ticks = 600}, outputs, to_path(set / "a.mp4"));
    while (film.frames() < 5) film.step();
  }
  CHECK(set.outputs() == 0);

  const Scratch signs;
  set.use_ffmpeg("libx264", "for last; do :; done; : >\"${last#file:}\"; : >" + (signs / "begun") +
                                "; /bin/cat >/dev/null");
  const auto inherited = std::signal(SIGINT, SIG_DFL);
  Process film(set.command("film", {"-o", "a.mp4", "--ticks", "36000", "--size", "1024"}, true));
  std::signal(SIGINT, inherited);
  while (list_folder(signs.path()).empty() && film.err().empty())
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  film.kill(SIGINT);
  CHECK(film.wait().status == -SIGINT);
  CHECK(set.outputs() == 0);
}

TEST_CASE("each side of a comparison is what play shows, under its label") {
  const FilmSet set;
  const nlohmann::json both = set.report("compare", {"--set-b", "sand.theta=80", "--set", "sand.loss=1",
                                                     "--label-a", "现在", "--ticks", "20", "-o", "ab.png"});
  const Image whole = set.picture("ab.png");
  CHECK(both["b"]["label"] == "sand.theta=80");
  constexpr int kGutter = 6;
  for (const auto& [side, theta, left] : {std::tuple("a", "sand.theta=35", kGutter),
                                          {"b", "sand.theta=80", 2 * kGutter + FilmSet::kPile.width}}) {
    const nlohmann::json played =
        set.report("play", {"--set", theta, "--set", "sand.loss=1", "--ticks", "20", "--frame", "one.png"});
    CHECK(both[side]["hash"] == played["hash"]);
    CHECK((part_of(whole, left, 5 * kGutter, FilmSet::kPile) == set.picture("one.png")));
    const Size label{60, 5 * kGutter};
    CHECK_FALSE((part_of(whole, left + 4 * kGutter, 0, label) == publish::blank_page(label)));
  }
  const nlohmann::json film =
      set.report("compare", {"--set-b", "sand.theta=80", "--fps", "4", "-o", "ab.mp4"});
  CHECK(film["width"].get<int>() % 2 + film["height"].get<int>() % 2 == 0);
}

TEST_CASE("text keeps to its box whatever its bytes") {
  CHECK(publish::can_write("Ring θ 青铜钥匙"));
  CHECK_FALSE(publish::can_write("\xF4\x8F\xBF\xBD"));
  for (const std::string& text :
       {std::string("青铜钥匙，很长很长的名字"), std::string(200, 'W'), std::string("\xE9\x9D\xFF\x80")}) {
    for (const int width : {0, 9, 40, 90}) {
      Image page = publish::blank_page({120, 40});
      const Rect box{10, 5, 10 + width, 35};
      publish::write_text(text, {20, publish::kTextColour}, box, page);
      CHECK((page == publish::blank_page(page.size())) == (width < 10));
      publish::fill_box({box.left - 1, box.top, box.right + 1, box.bottom}, 0, publish::kPageColour, page);
      CHECK((page == publish::blank_page(page.size())));
    }
  }
}
