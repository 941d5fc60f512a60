#include "app/runtime/input/host_clock.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "presets/format/gesture.hpp"

namespace sandsweep {
namespace {

constexpr int64_t kLeapTicks = 2 * kTicksPerSecond;
constexpr int64_t kLongestPauseTicks = 2 * 3600 * kTicksPerSecond;
// What happens in this many frames is the game's habit, not an accident.
constexpr int kHabitFrames = 3;

int count_up(int frames) { return std::min(frames + 1, kHabitFrames + 1); }

// The tick of a time limit that has yet to run out, or 0.
int64_t pending_deadline(const Player& player) {
  return player.reveal().ending() == Ending::kNone ? player.reveal().deadline().value_or(0) : 0;
}

// Past this, a recording is too long for a plain gesture: held fingers have a sample a tick when it is
// played.
int64_t last_recordable_tick(const Player& player) {
  constexpr int64_t kRoomToDig = 5 * 60 * kTicksPerSecond;
  const int64_t fingers = player.tracker().fingers_down() + player.pending().count_of(Phase::kDown);
  const int64_t by_samples = int64_t{kMaxGestureSamples} / std::clamp<int64_t>(fingers, 1, kMaxFingers);
  return std::min<int64_t>(kMaxGestureSeconds * kTicksPerSecond, by_samples) - kRoomToDig;
}

}  // namespace

int64_t HostClock::tick_of(double seconds) const {
  if (seconds >= 0 && seconds <= kMaxSeconds) return tick_at(to_micros(seconds)) + offset_;
  constexpr double kFarthest = 1e16;  // Sums of such ticks still fit 64 bits.
  return std::llround(std::clamp(seconds, -kFarthest, kFarthest) * kTicksPerSecond) + offset_;
}

bool HostClock::is_of_another_clock(int64_t tick, const Player& player) const {
  return tick - leapt_to_.value_or(now(player)) > kLongestPauseTicks;
}

void HostClock::expect_input_at(int64_t tick) { frames_input_ = std::max(frames_input_.value_or(0), tick); }

bool HostClock::runs_frames() const { return short_steps_ >= kHabitFrames; }

void HostClock::advance(Player& player, double seconds, int most_ticks) {
  const int64_t reading = tick_of(seconds);
  const int64_t step = reading - now(player);
  const int64_t target = step < -kJitterTicks ? follow_step_back(player, reading)
                         : step > kLeapTicks  ? follow_leap(player, reading)
                                              : follow_step(player, reading);
  if (!leapt_to_) review_early_input(player);
  player.advance(target, most_ticks);
  shed_backlog(player);
  if (!leapt_to_) frames_input_.reset();
}

int64_t HostClock::follow_step(Player& player, int64_t reading) {
  if (reading > now_) {
    if (reading - now_ <= kJitterTicks) short_steps_ = count_up(short_steps_);
    now_ = reading;
    fell_to_.reset();
    leaps_in_a_row_ = 0;
    stalled_frames_ = 0;
  } else if (frames_input_ && ++stalled_frames_ >= kTicksPerSecond / 2) {
    player.notices().note(InputFault::kClockStands, player.tick());
  }
  if (std::exchange(leapt_to_, std::nullopt)) recall_input(player);
  return reading;
}

int64_t HostClock::follow_step_back(Player& player, int64_t reading) {
  player.notices().note(InputFault::kClockSteppedBack, player.tick());
  leapt_to_.reset();
  if (reading < player.tick()) {
    // Had one low reading moved the offset, the next true one would be a leap.
    if (!fell_to_ || reading <= *fell_to_) {
      fell_to_ = reading;
      return player.tick();
    }
    const int64_t resumed = player.tick() + std::min<int64_t>(reading - *fell_to_, kJitterTicks);
    offset_ += resumed - reading;
    reading = resumed;
  }
  now_ = reading;
  fell_to_.reset();
  leaps_in_a_row_ = 0;
  recall_input(player);
  return reading;
}

int64_t HostClock::follow_leap(Player& player, int64_t reading) {
  const int64_t before = now(player);
  const int64_t deadline = pending_deadline(player);
  const bool vast = reading - before > kLongestPauseTicks;
  const bool confirmed = leapt_to_ && reading >= *leapt_to_ - kJitterTicks;
  if (!confirmed) player.notices().note(InputFault::kClockLeapt, player.tick());
  // A spike looks like a pause until the next reading. Wait for that, if one is coming and a mistake would
  // last.
  const bool costly_mistake = vast || deadline > 0 || player.recording();
  if (!confirmed && leaps_in_a_row_ == 0 && runs_frames() && costly_mistake) {
    leapt_to_ = reading;
    return before;
  }
  leapt_to_.reset();
  fell_to_.reset();
  leaps_in_a_row_ = count_up(leaps_in_a_row_);
  now_ = reading;

  const bool spare_recording = player.recording() && (runs_frames() || vast);
  if (reading > (spare_recording ? last_recordable_tick(player) : kMaxTick / 2)) {
    const int64_t kept = std::clamp(deadline, before + 1, reading);
    drop_time(player, kept, reading - kept);
  }
  return now_;
}

void HostClock::recall_input(Player& player) const {
  if (player.pending().bring_forward(std::max(planned_until_, now(player)), now(player)))
    player.notices().note(InputFault::kBroughtForward, player.tick());
}

// A game may plan input for later. If it is early frame after frame, another clock has stamped it.
void HostClock::review_early_input(Player& player) {
  if (!frames_input_) return;
  const int64_t latest = std::min(*frames_input_, player.pending().last_tick());
  if (latest - now_ > kLeapTicks) {
    if (early_frames_ < kHabitFrames && now_ - last_early_frame_ > kTicksPerSecond) early_frames_ = 0;
    early_frames_ = count_up(early_frames_);
    last_early_frame_ = now_;
    if (early_frames_ >= kHabitFrames) {
      planned_until_ = -1;
      return recall_input(player);
    }
    player.notices().note(InputFault::kEarly, player.tick());
  }
  if (latest - now_ > kJitterTicks) planned_until_ = std::max(planned_until_, latest);
}

void HostClock::shed_backlog(Player& player) {
  const int64_t behind = now_ - player.tick();
  const bool in_gesture = player.tick() <= kept_until_;
  // A finger would wait for the whole of a gesture, or for ever if the clock counts milliseconds.
  const bool lag_lasts = (in_gesture && runs_frames()) || leaps_in_a_row_ > kHabitFrames;
  if (frames_input_ && behind > kLeapTicks && lag_lasts) {
    drop_time(player, player.tick(), behind);
  } else if (player.kind().costly_ticks && !player.at_rest() && !in_gesture) {
    // Sand soon rests, and then skips any gap. Water may never, and would race through an hour's pause.
    drop_time(player, player.tick(), behind - kTicksPerSecond);
  }
}

void HostClock::drop_time(Player& player, int64_t from, int64_t ticks) {
  if (ticks <= 0) return;
  offset_ -= ticks;
  now_ -= ticks;
  planned_until_ = std::max<int64_t>(planned_until_ - ticks, -1);
  if (frames_input_) *frames_input_ -= ticks;
  player.pending().drop_time(from, ticks);
  player.notices().note(InputFault::kTimeDropped, player.tick());
}

}  // namespace sandsweep
