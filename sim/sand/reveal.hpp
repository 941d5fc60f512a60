#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sim/sand/settings.hpp"

namespace sandsweep::sand {

enum class EventKind : uint8_t { kGlimpse, kRecognised, kComplete };

const char* name_of(EventKind kind);

struct Event {
  int64_t tick = 0;  // The first tick whose state shows it.
  EventKind kind = EventKind::kGlimpse;
  bool operator==(const Event&) const = default;
};

// How much of the prize shows, the events that has fired, and the auto-clear that follows them.
class Reveal {
 public:
  // Auto-clear starts this long after completion, which gives the GPU's count time to arrive.
  static constexpr int kClearDelay = 15;
  static constexpr int kClearTicks = 40;

  Reveal() = default;
  Reveal(const Physics& physics, int64_t mask_texels);

  void observe(int64_t tick, int64_t uncovered);

  [[nodiscard]] double progress() const;
  [[nodiscard]] std::span<const Event> events() const { return {events_.data(), fired_}; }

  // True while a count that has not arrived yet could start auto-clear.
  [[nodiscard]] bool steers_simulation() const { return auto_clear_ && !complete(); }
  // True from completion until the last of the sand is gone.
  [[nodiscard]] bool clears_at_or_after(int64_t tick) const;
  // The share of sand, out of 65536, that the step from `tick` removes.
  [[nodiscard]] int clear_share(int64_t tick) const;

 private:
  [[nodiscard]] bool complete() const { return fired_ == events_.size(); }
  [[nodiscard]] int64_t clear_end() const { return events_.back().tick + kClearDelay + kClearTicks; }

  std::array<int64_t, 3> needed_{};
  std::array<Event, 3> events_{};
  size_t fired_ = 0;
  int64_t mask_texels_ = 0;
  int64_t uncovered_ = 0;
  bool auto_clear_ = false;
};

}  // namespace sandsweep::sand
