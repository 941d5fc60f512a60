#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <thread>

#include "presets/format/text.hpp"
#include "tests/bench/bench.hpp"
#include "tests/editor/driver.hpp"

namespace sandsweep::bench {
namespace {

using Words = Driver::Words;

// Starts the program and stops it again. Returns the seconds until it was `ready`.
double seconds_to_start(const Words& command, const std::function<bool(const Process&)>& ready) {
  std::optional<Process> program;
  return time_ms([&] {
           program.emplace(command);
           for (int tries = 0; !ready(*program); ++tries) {
             if (tries > 20'000) throw std::runtime_error("no first frame: " + program->err());
             std::this_thread::sleep_for(std::chrono::milliseconds(2));
           }
         }) /
         1000;
}

double median_of_five(const std::function<double()>& measure) {
  std::array<double, 5> values{};
  std::ranges::generate(values, measure);
  std::ranges::sort(values);
  return values[2];
}

void time_starts() {
  const auto editor = [] {
    const Scratch home;
    const std::string inspection = home / "inspection.json";
    return seconds_to_start({"env", "XDG_CONFIG_HOME=" + to_text(home.path()), built_program("sandsweep"),
                             "--inspect", inspection},
                            [&](const Process& /*program*/) { return std::filesystem::exists(inspection); });
  };
  const auto bare = [] {
    return seconds_to_start({"env", built_program("sandsweep-bare-window"), "60"},
                            [](const Process& program) { return !program.out().empty(); });
  };
  print_row("first frame, with no shader cache", editor(), "s");
  const double warm = median_of_five(editor);
  print_row("first frame, warm", warm, "s", at_most(warm, 1));
  print_row("  a bare window's", median_of_five(bare), "s", "the baseline");
}

double cpu_ms(const Process& program) {
  clockid_t clock = 0;
  timespec used{};
  if (clock_getcpuclockid(program.id(), &clock) != 0 || clock_gettime(clock, &used) != 0)
    throw std::runtime_error("the editor has gone: " + program.err());
  return static_cast<double>(used.tv_sec) * 1e3 + static_cast<double>(used.tv_nsec) / 1e6;
}

// Four seconds of scrubbing from side to side, down the pile and up again, with a mouse that reports at 125
// Hz.
void time_stroke(const std::string& name, Driver& editor) {
  constexpr int kReports = 500;
  constexpr double kInterval = 0.008;
  Words words;
  for (int report = 0; report < kReports; ++report) {
    const double seconds = report * kInterval;
    const glm::ivec2 at =
        editor.place("canvas", {0.5 + 0.35 * std::sin(5 * seconds), 0.5 + 0.3 * std::sin(1.3 * seconds)});
    words.insert(words.end(), {"mousemove", std::to_string(at.x), std::to_string(at.y)});
    if (report == 0) words.insert(words.end(), {"mousedown", "1"});
    words.insert(words.end(), {"sleep", number_text(kInterval)});
  }
  const auto frames_so_far = [&] {
    editor.wait_until([] { return true; }, "the state");
    return editor.state()["frame"].get<double>();
  };
  const double first_frame = frames_so_far();
  const double first_cpu = cpu_ms(editor.process());
  const double seconds = time_ms([&] { editor.xdotool(words); }) / 1000;
  const double frames = frames_so_far() - first_frame;
  const double cpu = cpu_ms(editor.process()) - first_cpu;
  editor.xdotool({"mouseup", "1"});
  editor.settle();
  print_row(name, frames / seconds, "frames/s", at_least(frames / seconds, 30));
  print_row("  CPU time, on all its threads", cpu / frames, "ms a frame");
}

}  // namespace

bool editor_window() {
  // The editor writes its state after each frame, which must not wait for a disk.
  if (std::filesystem::is_directory("/dev/shm")) setenv("TMPDIR", "/dev/shm", 1);
  const Display display(
      {"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x800x24"});
  const Scratch home;
  setenv("DISPLAY", display.name().c_str(), 1);
  unsetenv("WAYLAND_DISPLAY");
  setenv("XDG_CACHE_HOME", (home / "cache").c_str(), 1);
  time_starts();

  const Outcome bare = Process({built_program("sandsweep-bare-window"), "2"}).wait();
  if (bare.status != 0) throw std::runtime_error("the bare window failed: " + bare.err);
  const size_t line_end = bare.out.find('\n');
  print_row("a bare window that clears and swaps", std::stod(bare.out.substr(line_end)), "frames/s",
            "the baseline; 1280 x 800 on " + bare.out.substr(0, line_end));

  // As a new user finds it: on the example, with the Feel tab still measuring.
  Driver editor(display, home, {}, {{"right_tab", 0}});
  time_stroke("sweeping sand in Play", editor);
  const bool swept = editor.state()["length"] > 0;
  editor.key("Tab");
  time_stroke("painting with the first brush", editor);
  return swept && editor.state()["modified"] == true;
}

}  // namespace sandsweep::bench
