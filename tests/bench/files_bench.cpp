#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <random>

#include "presets/format/gesture.hpp"
#include "presets/format/json_limits.hpp"
#include "presets/format/png.hpp"
#include "tests/bench/bench.hpp"
#include "tests/files/excess.hpp"

namespace sandsweep::bench {
namespace {

using namespace file_bytes;

// In a process of its own, so that its peak memory is its own too.
bool apart(const std::function<bool()>& work) {
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  int status = 1;
  waitpid(child, &status, 0);
  return status == 0;
}

struct Cost {
  double ms;
  long kibibytes;
};

Cost cost_so_far() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  const auto ms = [](timeval time) {
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
  };
  return {ms(usage.ru_utime) + ms(usage.ru_stime), usage.ru_maxrss};
}

// An empty message means that the file must load.
bool measure(const Excess& input) {
  const Path file = std::filesystem::temp_directory_path() / ("sandsweep-bench-" + std::to_string(getpid()));
  const auto write = [&] {
    input.write(file);
    return true;
  };
  const auto load = [&] {
    const Cost before = cost_so_far();
    std::string message;
    try {
      input.load(file);
    } catch (const FileError& error) {
      message = error.what();
    }
    const Cost after = cost_so_far();
    print_row(input.name, after.ms - before.ms, "ms of CPU",
              std::to_string((after.kibibytes - before.kibibytes) / 1024) +
                  " MiB at the peak, for a file of " +
                  std::to_string(std::filesystem::file_size(file) / 1024) + " KiB");
    return *input.message == 0 ? message.empty() : message.find(input.message) != std::string::npos;
  };
  const bool right = apart(write) && apart(load);
  std::filesystem::remove(file);
  return right;
}

// A slope with fine grain, which compresses about as a painted pile does.
ThicknessMap pile(int side) {
  std::mt19937 random(1);
  ThicknessMap map({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      map.at(x, y) = static_cast<uint16_t>(static_cast<uint32_t>(x * 60'000 / side) + random() % 64);
  }
  return map;
}

std::string project_of(size_t layers) {
  return write_project({{.layers = std::vector<Layer>(layers, {"Sand", TiledMap(pile(512))})}});
}

std::string gesture_of(int seconds) {
  Gesture gesture;
  for (int tick = 0; tick < seconds * kTicksPerSecond; ++tick)
    gesture.push_back(
        make_touch(tick / 60.0, 0, tick == 0 ? Phase::kDown : Phase::kMove, tick % 97 / 97.0, 0.5));
  return write_gesture(gesture);
}

std::string layered(size_t layers) {
  const std::vector planes{pile(512)};
  return PsdFile{.composite = planes,
                 .layers = std::vector<PsdLayer>(layers, {.planes = planes}),
                 .real_composite = false}
      .bytes();
}

std::string brushes(int count) {
  const std::string one = preset(u"Round", "computedBrush", {amount("Dmtr", 256)});
  return abr_samples(6, 1) + abr_settings(repeated(one, static_cast<size_t>(count)), count);
}

}  // namespace

// Each usual file is the baseline for one ten times its size. Then come the files past a limit.
bool files() {
  std::vector<Excess> inputs{
      {"preset, 512 a side", "", [] { return write_preset({.thickness = pile(512)}); }},
      {"  1619 a side", "", [] { return write_preset({.thickness = pile(1619)}); }},
      {"project, 3 layers", "", [] { return project_of(3); }},
      {"  30 layers", "", [] { return project_of(30); }},
      {"gesture, 60 s", "", [] { return gesture_of(60); }, load_as_gesture},
      {"  600 s", "", [] { return gesture_of(600); }, load_as_gesture},
      {"PNG, 640 a side", "", [] { return encode_png(pile(640)); }},
      {"  2024 a side", "", [] { return encode_png(pile(2024)); }},
      {"PSD, 10 layers", "", [] { return layered(10); }},
      {"  100 layers", "", [] { return layered(100); }},
      {"brushes, 30", "", [] { return brushes(30); }, load_as_brushes},
      {"  300", "", [] { return brushes(300); }, load_as_brushes},
      {"the largest file, too deep at its end", "nested",
       [] { return "[\"" + std::string(kMaxFileBytes - 100, 'a') + "\"," + std::string(32, '['); }},
  };
  for (const Excess& excess : excesses()) inputs.push_back(excess);
  bool right = true;
  for (const Excess& input : inputs) right = measure(input) && right;
  return right;
}

}  // namespace sandsweep::bench
