#include "app/runtime/cues/pulses.hpp"

#include <algorithm>
#include <array>

#include "sim/core/touch.hpp"

namespace sandsweep {
namespace {

struct PulseShape {
  float amplitude;
  int ticks;
  int patience;  // For how many ticks after its sound it is still worth feeling.
};

// By sound.
constexpr std::array<PulseShape, 6> kPulseShapes{
    {{0.5F, 1, 6}, {0.9F, 2, 8}, {0.7F, 1, 30}, {0.6F, 2, 30}, {0.8F, 3, 30}, {1, 7, 60}}};
// 50 ms, and a tick more, since a host may take a pulse at any time within one.
constexpr int kQuietTicks = 4;
constexpr int kLongestTurn = kPulseShapes.back().ticks + kQuietTicks;

const PulseShape& shape_of(const Cue& sound) { return kPulseShapes[static_cast<size_t>(sound.kind)]; }

}  // namespace

void Pulses::begin(int64_t tick) {
  free_from_ = tick + std::clamp<int64_t>(free_from_ - clock_, 0, kLongestTurn);
  clock_ = tick;
  waiting_.strength = 0;
}

bool Pulses::waits_at(int64_t tick) const {
  return waiting_.strength > 0 && tick <= waiting_.tick + shape_of(waiting_).patience;
}

void Pulses::offer(const Cue& sound, float haptics) {
  const float strength = sound.strength * shape_of(sound).amplitude * haptics;
  if (strength <= 0) return;
  if (waits_at(sound.tick) &&
      (waiting_.kind == sound.kind ? waiting_.strength > strength : waiting_.kind > sound.kind))
    return;
  waiting_ = {sound.tick, sound.kind, sound.prize, strength};
}

std::optional<Cue> Pulses::take(int64_t tick) {
  clock_ = std::max(clock_, tick);
  if (tick < free_from_ || !waits_at(tick)) return std::nullopt;
  const int ticks = shape_of(waiting_).ticks;
  const Cue pulse{tick,
                  CueKind::kPulse,
                  waiting_.prize,
                  waiting_.strength,
                  1,
                  static_cast<float>(ticks) / kTicksPerSecond};
  waiting_.strength = 0;
  free_from_ = clock_ + ticks + kQuietTicks;
  return pulse;
}

}  // namespace sandsweep
