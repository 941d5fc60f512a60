#include "app/tuning/timeline/recorder.hpp"

#include <algorithm>
#include <set>

#include "app/tuning/timeline/run_on.hpp"
#include "presets/format/gesture.hpp"

namespace sandsweep {
namespace {

constexpr int64_t kLastRecordedTick = int64_t{kMaxGestureSeconds - 1} * kTicksPerSecond;

}  // namespace

Recorder::Recorder(Player& player, Gesture& take, double now)
    : player_(player),
      take_(take),
      first_tick_(player.tick()),
      last_handled_(player.tick()),
      clock_origin_(now - static_cast<double>(tick_start(player.tick())) / kMicrosPerSecond) {
  player.drop_queued_touches();
  let_go();
  player.record_into(&take);
}

// Ends the strokes that the take leaves open, and levels the tank.
void Recorder::let_go() {
  std::set<int> down;
  for (const Touch& touch : take_) {
    if (touch.phase == Phase::kDown) down.insert(touch.id);
    if (touch.ends_stroke()) down.erase(touch.id);
  }
  for (const int id : down) player_.touch({.id = id, .phase = Phase::kCancel});
  if (player_.tracker().tilt() != Point()) player_.touch(make_tilt(0, 0, 0));
}

bool Recorder::handled() const {
  return player_.tracker().touching() || player_.has_queued_touches() || player_.tracker().tilt() != Point();
}

int64_t Recorder::micros_at(double now) const {
  return std::min(to_micros(now - clock_origin_), tick_start(kLastRecordedTick));
}

void Recorder::add(Touch touch, double now) {
  touch.micros = micros_at(now);
  player_.pending().push(touch, player_.tick(), TouchSource::kLive);
}

void Recorder::advance(double now) {
  constexpr int kMostTicks = 16;
  constexpr int kMostCostlyTicks = 4;
  const int64_t due = tick_at(to_micros(now - clock_origin_));
  const bool costly = player_.kind().costly_ticks;
  player_.advance(std::min(due, kLastRecordedTick), costly ? kMostCostlyTicks : kMostTicks);
  // Slow motion is better than letting a slow machine fall ever further behind.
  if (costly && due > player_.tick()) {
    clock_origin_ += static_cast<double>(due - player_.tick()) / kTicksPerSecond;
    player_.pending().drop_time(player_.tick(), due - player_.tick());
  }
  if (handled()) last_handled_ = player_.tick() + 1;
}

bool Recorder::over() const {
  constexpr int kAfterglow = 4 * kTicksPerSecond;
  if (player_.tick() >= kLastRecordedTick) return true;
  if (handled() || runs_on(player_)) return false;
  return player_.at_rest() || (past_duration() && player_.tick() >= last_handled_ + kAfterglow);
}

void Recorder::finish() {
  while (player_.has_queued_touches()) player_.run_to(player_.tick() + 1);
  let_go();
  // Past its duration, it plays only as long as the gesture does.
  if (past_duration()) player_.touch(make_tilt(0, 0, 0));
  if (player_.has_queued_touches()) player_.run_to(player_.tick() + 1);
  player_.record_into(nullptr);
}

}  // namespace sandsweep
