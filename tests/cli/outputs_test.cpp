#include <sys/stat.h>
#include <unistd.h>
#include <regex>

#include <csignal>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/authoring/saving/project.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "tests/cli/folder_state.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

namespace sandsweep {
namespace {

namespace fs = std::filesystem;

// A folder with one small file of each kind, and shell lines to run there.
class Studio : public Scratch {
 public:
  Studio() {
    const Preset sand{.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed({32, 32}, 0.5)};
    write_file(*this / "sand.json", write_preset(sand));
    write_file(*this / "other.json", write_preset(sand));
    Preset water{.settings = {water::Parameters()}};
    water_of(water.settings).physics.volumes = {{.at = {0.08, 0.05, 0.15}, .size = {0.08, 0.08, 0.08}}};
    write_file(*this / "water.json", write_preset(water));
    write_file(*this / "take.json", write_gesture(scenes::stroke({32, 32}, {4, 4}, {28, 28}, 4)));
    for (const char* name : {"pile.png", "prize.png", "old.png"})
      write_file(*this / name, encode_png(sand.thickness));
    Document document = Document::from(sand);
    document.layers[0].link = ImageLink{*this / "pile.png"};
    document.link(document.prizes[0], {*this / "prize.png"});
    write_file(*this / "project", write_project({document}, path()));
    // Its own copy of the program finds its own web module, and no tool to translate shaders.
    fs::copy_file(built_program("sandsweep"), programs_ / "sandsweep");
    write_file(programs_ / "sandsweep-web.js", "module");
  }

  [[nodiscard]] std::vector<std::string> shell(const std::string& line) const {
    return {"env",     "-u", "DISPLAY", "-C", to_text(path()), "PATH=" + to_text(programs_.path()),
            "/bin/sh", "-c", line};
  }
  [[nodiscard]] Outcome run(const std::string& arguments) const {
    return Process(shell("exec sandsweep " + arguments)).wait();
  }

  void check_refusals(const std::vector<std::pair<std::string, std::string>>& cases) const {
    const FolderState before = state_of(path());
    for (const auto& [arguments, cause] : cases) {
      CAPTURE(arguments);
      const Outcome outcome = run(arguments);
      CHECK(outcome.status == 1);
      CHECK(outcome.out.empty());
      CHECK_THAT(outcome.err, says(cause));
      CHECK(state_of(path()) == before);
    }
  }

 private:
  Scratch programs_;
};

// It would run for hours, so a refusal shows that the names were checked first.
constexpr const char* kEndless = "play water.json --ticks 1000000000 ";

void wait_until(const std::function<bool()>& condition) {
  while (!condition()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

TEST_CASE("no command writes over what it reads") {
  const Studio studio;
  fs::create_symlink("pile.png", studio / "soft.json");
  fs::create_hard_link(studio / "sand.json", studio / "hard.gif");
  make_folder(studio / "elsewhere");
  fs::create_symlink("../project", studio / "elsewhere/project");
  const std::string cause = "would destroy";
  studio.check_refusals({
      {"import pile.png -o soft.json", cause},
      {"import old.png --prize pile.png -o missing/../soft.json", cause},
      {"export project -o ./project", cause},
      {"export project -o soft.json", cause},
      {"export pile.png -o soft.json", cause},
      {"play project --thickness pile.png", cause},
      {"play elsewhere/project --frame prize.png", cause},
      {"play sand.json --gesture project --thickness prize.png", cause},
      {"play sand.json --gesture take.json --thickness elsewhere/../take.json", cause},
      {"feel project --heat-map prize.png", cause},
      {"feel sand.json --take take.json --gesture-out ./take.json", cause},
      {"tune project --swipes 5 -o project", cause},
      {"film sand.json -o hard.gif", cause},
      {"web sand.json -o hard.gif", cause},
      {"project --inspect project", cause},
  });
}

TEST_CASE("no command replaces a file of another kind") {
  const Studio studio;
  write_file(studio / "cut.json", read_file(studio / "sand.json").substr(0, 40));
  write_file(studio / "photo.png", "\xFF\xD8\xFF\xE0 and so on");
  fs::create_symlink("other.json", studio / "link.gif");
  studio.check_refusals({
      {"play sand.json --thickness other.json",
       "other.json: this is a preset, which would be replaced by a PNG"},
      {"play sand.json --frame take.json", "take.json: this is a gesture"},
      {"play sand.json --frame cut.json", "cut.json: this is a JSON file"},
      {"play sand.json --frame photo.png", "photo.png: this is a picture in another format"},
      {"play water.json --particles project", "project: this is a project"},
      {"play water.json --mesh other.json", "this is a preset"},
      {"import pile.png -o take.json", "this is a gesture"},
      {"export sand.json -o project", "this is a project"},
      {"feel sand.json --gesture-out other.json", "this is a preset"},
      {"feel sand.json --heat-map take.json", "this is a gesture"},
      {"tune sand.json --swipes 5 -o take.json", "this is a gesture"},
      {"film sand.json -o link.gif", "this is a preset"},
      {"web sand.json -o other.json", "this is a preset"},
  });
}

TEST_CASE("names that cannot work are refused before the work starts") {
  const Studio studio;
  make_folder(studio / "folder");
  make_folder(studio / "frames/frame-00002.png");
  fs::create_symlink("loop", studio / "loop");
  const std::string endless = kEndless;
  studio.check_refusals({
      {endless + "--frame old.png --mesh missing/m.obj",
       "m.obj: cannot be written: its folder does not exist"},
      {endless + "--particles x --mesh ./x", "./x: two outputs"},
      {endless + "--particles x --mesh x/m.obj", "its folder does not exist"},
      {endless + "--mesh folder", "folder: cannot be written: Is a directory"},
      {endless + "--mesh new/", "new/: cannot be written: Is a directory"},
      {endless + "--mesh old.png/m.obj", "Not a directory"},
      {endless + "--mesh loop", "loop: cannot be written"},
      {endless + "--mesh " + std::string(300, 'm'), "File name too long"},
      {"play sand.json --thickness old.png --frame old.png", "two outputs"},
      {"feel sand.json --heat-map x --gesture-out x", "two outputs"},
      {"export sand.json -o ''", "name is empty"},
      {"export sand.json -o other.json --kit old.png/kit", "old.png: this is a file"},
      {"export sand.json -o x --kit x", "two outputs"},
      {"export sand.json -o x --kit x/kit", "two outputs"},
      {"export sand.json -o folder/kit.preset.json --kit folder", "two outputs"},
      {"export sand.json -o folder/shaders --kit folder", "two outputs"},
      {"film sand.json -o frames", "frame-00002.png: cannot be written: Is a directory"},
  });
}

TEST_CASE("a read-only file or folder is refused first and a strict umask is no obstacle") {
  const Studio studio;
  make_folder(studio / "locked");
  for (const char* name : {"locked", "old.png"}) fs::permissions(studio / name, fs::perms{0555});
  // Permissions bind root only once it has given up its capabilities.
  const std::string program =
      geteuid() == 0 ? "/usr/bin/setpriv --bounding-set=-all --inh-caps=-all sandsweep " : "sandsweep ";
  const auto run = [&](const std::string& line) { return Process(studio.shell(line)).wait(); };
  SKIP_UNLESS(run(program + "--version").status == 0, "root cannot give up its capabilities here");
  for (const char* output : {"locked/f.png", "old.png"}) {
    CHECK_THAT(run(program + kEndless + "--frame " + output).err,
               says(output + std::string(": cannot be written: Permission denied")));
  }
  CHECK(run("umask 177; " + program + "import pile.png -o private.json").status == 0);
  CHECK(fs::status(studio / "private.json").permissions() == fs::perms{0600});
}

TEST_CASE("a failure after the work leaves every earlier file") {
  const Studio studio;
  studio.check_refusals({
      {"play sand.json --thickness old.png --frame /dev/full", "/dev/full: cannot be written: No space left"},
      {"export sand.json -o sand.json --set sand.theta=5 --kit new/kit >/dev/full", "the report cannot be"},
      {"import pile.png -o other.json >&-", "the report cannot be written"},
      {"film sand.json --ticks 3 --size 16 -o frames >/dev/full", "the report cannot be written"},
  });
  const FolderState before = state_of(studio.path());
  // The preset fits in this, and the kit's shaders do not.
  const Outcome full =
      Process(studio.shell("ulimit -f 8; exec sandsweep export water.json -o other.json --kit kit")).wait();
  CHECK(full.status == 1);
  CHECK_THAT(full.err, says("sandsweep: kit/") && says("File too large"));
  CHECK(state_of(studio.path()) == before);
}

TEST_CASE("a command replaces its own output and a placeholder and writes to a device") {
  const Studio studio;
  write_file(studio / "empty.tmp", "");
  write_file(studio / "braces.json", "{}");
  for (const char* arguments :
       {"import pile.png -o braces.json", "export sand.json -o sand.json --set sand.theta=5",
        "tune other.json --swipes 6 --accept-nearest -o other.json", "play project --thickness empty.tmp",
        "play water.json --ticks 1 --particles p --mesh m", "web sand.json -o page",
        "play water.json --ticks 1 --particles /dev/null --mesh /dev/null",
        "feel sand.json --players 1 --heat-map old.png --gesture-out take.json",
        "film sand.json --ticks 1 --size 16 -o a.gif"}) {
    CAPTURE(arguments);
    for (int time = 0; time < 2; ++time) CHECK(studio.run(arguments).status == 0);
  }
  CHECK_THAT(read_file(studio / "sand.json"), says("\"theta\": 5"));
  const Outcome piped =
      Process(studio.shell("sandsweep play water.json --ticks 1 --particles /dev/stdout | /bin/cat")).wait();
  CHECK(piped.out.starts_with(read_file(studio / "p") + "{\n"));
}

TEST_CASE("a kit replaces an earlier kit and nothing of anyone else's") {
  const Studio studio;
  for (const char* folder : {"readme", "tests/expected", "kit"}) make_folder(studio / folder);
  write_file(studio / "readme/README.md", "# Mine");
  write_file(studio / "tests/expected/frame-0.png", "mine");
  write_file(studio / "kit/notes.txt", "mine");
  REQUIRE(studio.run("export sand.json -o out.json --kit kit").status == 0);
  studio.check_refusals({
      {"export water.json -o out.json --kit readme", "readme/README.md: the kit would replace this file"},
      {"export water.json -o out.json --kit tests", "frame-0.png: the kit would replace this file"},
      {"export kit/kit.preset.json -o out.json --kit kit", "would destroy"},
  });

  write_file(studio / "kit/expected/thickness-21.png", "mine");
  make_folder(studio / "kit/shaders/hlsl/sand");
  write_file(studio / "kit/shaders/hlsl/sand/shade.frag.hlsl", "stale");
  fs::remove(studio / "kit/README.md");
  REQUIRE(studio.run("export water.json -o out.json --kit kit/").status == 0);
  REQUIRE(studio.run("export water.json -o out.json --kit fresh/kit").status == 0);
  FolderState expected = state_of(studio / "fresh/kit");
  expected["notes.txt"] = expected["expected/thickness-21.png"] = file_state("mine");
  CHECK(state_of(studio / "kit") == expected);
}

TEST_CASE("an interrupt while frames are written leaves nothing") {
  const Studio studio;
  const auto [signal, folder] =
      GENERATE(table<int, std::string>({{SIGINT, "new"}, {SIGTERM, "frames"}, {SIGHUP, "frames"}}));
  make_folder(studio / "frames");
  write_file(studio / "frames/frame-00001.png", "earlier");
  const FolderState before = state_of(studio.path());
  // Whoever started the tests may have had it ignored, which the program would respect.
  const auto inherited = std::signal(signal, SIG_DFL);
  Process film(studio.shell("exec sandsweep film water.json --ticks 36000 --fps 60 --size 16 -o " + folder));
  std::signal(signal, inherited);
  const Path watched = folder == "new" ? studio.path() : studio.path() / folder;
  const Path frame = folder == "new" ? "new/new/frame-00002.png" : "new/frame-00002.png";
  wait_until([&] { return fs::exists(list_folder(watched).front() / frame) || !film.err().empty(); });
  film.kill(signal);
  CHECK(film.wait().status == -signal);
  CHECK(state_of(studio.path()) == before);
}

TEST_CASE("an interrupt between two renames puts the earlier files back") {
  const Studio studio;
  write_file(studio / "mesh.obj", "earlier");
  REQUIRE(mkfifo((studio / "unread").c_str(), 0600) == 0);
  const FolderState before = state_of(studio.path());
  Process play(studio.shell("exec sandsweep play water.json --ticks 1 --mesh mesh.obj --particles unread"));
  wait_until([&] { return read_file(studio / "mesh.obj") != "earlier" || !play.err().empty(); });
  play.kill(SIGTERM);
  CHECK(play.wait().status == -SIGTERM);
  CHECK(state_of(studio.path()) == before);
}

// Scripts take a released preset with no warnings as sound, and some of those are over budget.
TEST_CASE("validate gives the warnings that export gives, but for the phone's budget") {
  const Studio studio;
  write_file(studio / "stacked.json", write_preset({.prizes = {scenes::coin(0.2), scenes::coin(0.3)},
                                                    .thickness = scenes::bed({32, 32}, 1)}));
  const std::pair<std::string, const char*> cases[] = {
      {"stacked.json", "stacked.json: prizes.0: 100% of prize 1 is hidden by prize 2"},
      {"project --set sand.bite=0.01", "cannot be finished"},
      {"water.json --set volumes.0.x=0", "partly outside the tank"},
  };
  for (const auto& [arguments, warning] : cases) {
    CAPTURE(arguments);
    const Outcome validated = studio.run("validate " + arguments);
    CHECK(validated.report()["valid"] == true);
    CHECK_THAT(validated.report()["warnings"].dump(), says(warning));
    const std::string exported = studio.run("export -o out.json " + arguments).err;
    CHECK(validated.err == std::regex_replace(exported, std::regex(".*cheap phone's budget.*\n"), ""));
  }
}

}  // namespace
}  // namespace sandsweep
