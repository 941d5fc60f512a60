#include <cstdio>
#include <random>

#include "app/tuning/timeline/keyframes.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

constexpr int64_t kTakeTicks = int64_t{60} * kTicksPerSecond;
constexpr double kMostMebibytes = 256;

// A minute of strokes between random places, without a pause.
Gesture long_take(Size canvas, double speed) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  const auto share = [&] { return 0.1 + static_cast<double>(random() % 800) / 1000; };
  const auto place = [&] { return glm::dvec2{share() * canvas.width, share() * canvas.height}; };
  Gesture take;
  for (int64_t tick = 0; tick < kTakeTicks; tick = tick_at(take.back().micros) + 1) {
    const glm::dvec2 from = place();
    const Gesture next = scenes::stroke(canvas, from, place(), speed, tick);
    take.insert(take.end(), next.begin(), next.end());
  }
  return take;
}

// Keeps keyframes as the editor's replayer does, and seeks as its timeline does.
bool seek_in(const std::string& name, const Preset& preset, double speed, double target_ms) {
  const Gesture take = long_take(preset.canvas(), speed);
  Player player(preset);
  player.queue(take);
  Keyframes keyframes;
  keyframes.start_over(preset.settings);
  const double replay_ms = time_ms([&] {
    for (; player.tick() < kTakeTicks; player.run_to(player.tick() + 1)) {
      if (keyframes.wants(player.tick()))
        keyframes.add(std::make_shared<const Player::Checkpoint>(player.checkpoint()));
    }
  });
  const uint64_t at_end = player.hash();
  const auto seek = [&](int64_t tick) {
    resume(player, keyframes.at_or_before(tick), take);
    player.run_to(tick);
  };

  // Each goes to the tick before a keyframe, which is the farthest from the one before it.
  std::vector<double> times;
  std::mt19937 random(2);  // NOLINT(bugprone-random-generator-seed)
  for (int i = 0; i < 24; ++i) {
    const auto gaps = static_cast<uint32_t>(kTakeTicks / keyframes.spacing());
    const int64_t tick = static_cast<int64_t>(random() % gaps + 1) * keyframes.spacing() - 1;
    times.push_back(median_ms(
        3, [&] { seek(0); }, [&] { seek(tick); }));
  }
  std::sort(times.begin(), times.end());
  const double mebibytes = static_cast<double>(keyframes.bytes()) / (1 << 20);
  print_row(name + ", replay it all (baseline)", replay_ms, "ms");
  print_row(name + ", farthest seek, median", times[times.size() / 2], "ms",
            "keyframes every " + std::to_string(keyframes.spacing()) + " ticks");
  print_row(name + ", farthest seek, worst of 24", times.back(), "ms", at_most(times.back(), target_ms));
  print_row(name + ", keyframes", mebibytes, "MiB", at_most(mebibytes, kMostMebibytes));
  seek(kTakeTicks);
  return player.hash() == at_end;
}

}  // namespace

bool seeking() {
  std::puts("  A 60 s take, brushed or stirred all the time, on one thread.");
  // With loss, the sand would be gone in seconds, and the rest of the take would cost nothing.
  Preset sand{.thickness = scenes::bed({512, 512}, 1)};
  sand_of(sand.settings).physics.loss = 1;
  sand_of(sand.settings).physics.edges = sand::Edges::kClosed;
  const bool sand_right = seek_in("Sand", sand, 12, 16);
  return seek_in("pour.json", scenes::library_preset("pour"), 6, 100) && sand_right;
}

}  // namespace sandsweep::bench
