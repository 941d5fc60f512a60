#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "sim/core/prize.hpp"
#include "sim/reveal/settings.hpp"

namespace sandsweep {

class Archive;

// Auto-clear takes this long to leave every prize bare.
inline constexpr int kGustTicks = 48;

enum class EventKind : uint8_t { kGlimpse, kRecognised, kComplete };
// What fired the whole dig's `complete`.
enum class Ending : uint8_t { kNone, kDug, kSkipped, kTimeLimit };

const char* name_of(EventKind kind);
const char* name_of(Ending ending);

struct Event {
  int64_t tick = 0;  // The first tick whose state shows it.
  EventKind kind = EventKind::kGlimpse;
  int prize = -1;  // Its index, or -1 for the whole dig.
  bool operator==(const Event&) const = default;
};

// Texels of the masks. Prizes may overlap, so the whole can be less than their sum.
struct MaskCounts {
  int64_t whole = 0;
  std::array<int64_t, kMaxBuried> by_prize{};

  MaskCounts& operator+=(const MaskCounts& other) {
    whole += other.whole;
    for (size_t prize = 0; prize < kMaxBuried; ++prize) by_prize[prize] += other.by_prize[prize];
    return *this;
  }
  bool operator==(const MaskCounts&) const = default;
};

// How much of the prizes shows, the events that has fired, and the gust that follows them.
class Reveal {
 public:
  // Auto-clear starts this long after completion, which gives the GPU's count time to arrive.
  static constexpr int kClearDelay = 15;

  Reveal() = default;
  Reveal(const RevealSettings& settings, const MaskCounts& texels);

  void observe(int64_t tick, const MaskCounts& uncovered);
  // Starts the gust with the step from `tick`. The events that are left fire when that step is observed.
  void give_up(int64_t tick, Ending why);

  [[nodiscard]] double progress() const;
  [[nodiscard]] double progress(size_t prize) const;
  [[nodiscard]] const MaskCounts& uncovered() const { return uncovered_; }
  // The whole dig's. It is complete only once every prize is too.
  [[nodiscard]] std::span<const Event> events() const { return {events_.data(), fired_}; }
  [[nodiscard]] std::span<const Event> prize_events() const { return {prize_events_.data(), prizes_fired_}; }
  [[nodiscard]] Ending ending() const { return ending_; }
  // The tick on which the time limit completes the dig.
  [[nodiscard]] std::optional<int64_t> deadline() const { return deadline_; }

  // True while a count that has not arrived yet could start auto-clear.
  [[nodiscard]] bool steers_simulation() const { return auto_clear_ && gust_from_ == kNever; }
  // True from when the gust is due until the last of the sand is gone.
  [[nodiscard]] bool clears_at_or_after(int64_t tick) const;
  // The gust's stage in the step from `tick`, or 0.
  [[nodiscard]] int gust_stage(int64_t tick) const;

  // Every count up to `tick` must have been observed. Reading needs a Reveal of the same preset.
  void transfer(Archive& archive, int64_t tick);

 private:
  static constexpr int64_t kNever = -1;
  static constexpr size_t kKinds = 3;

  [[nodiscard]] bool reached(size_t kind, int64_t uncovered, int64_t texels) const;
  void fire_for_prize(size_t prize, int64_t tick);

  std::array<int64_t, kKinds> millionths_{};
  MaskCounts texels_;
  bool auto_clear_ = false;
  std::optional<int64_t> deadline_;

  MaskCounts uncovered_;
  std::array<Event, kKinds> events_{};
  size_t fired_ = 0;
  std::array<Event, kKinds * kMaxBuried> prize_events_{};
  size_t prizes_fired_ = 0;
  std::array<size_t, kMaxBuried> fired_by_prize_{};
  Ending ending_ = Ending::kNone;
  Ending given_up_ = Ending::kNone;
  int64_t gust_from_ = kNever;
};

}  // namespace sandsweep
