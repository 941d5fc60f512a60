#include "app/runtime/input/host_input.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

namespace sandsweep {
namespace {

int64_t playable_tick(int64_t tick, const Player& player) {
  return std::max(std::min(tick, kMaxTick), player.tick());
}

bool uses_id(const Player& player, int id) {
  return player.tracker().holds(id) || player.pending().has_finger(id);
}

}  // namespace

void HostInput::begin(Player& player) {
  clock_ = HostClock(player.tick());
  // A saved dig does not say where its queued input came from, but only a gesture reaches far ahead.
  if (player.pending().last_tick() > player.tick() + kJitterTicks) {
    clock_.keep_time_until(player.pending().last_tick());
  } else {
    player.pending().make_live();
  }
}

int64_t HostInput::checked_tick(const Player& player, double seconds) const {
  if (!std::isfinite(seconds)) throw std::invalid_argument("the time must be finite");
  const int64_t tick = clock_.tick_of(seconds);
  if (clock_.is_of_another_clock(tick, player)) {
    throw std::invalid_argument(
        "the time is over two hours ahead of the last sandsweep_advance; both must be in seconds, on one "
        "clock, since the player was made, restarted or restored");
  }
  return tick;
}

void HostInput::touch(Player& player, double seconds, int id, Phase phase, double x, double y,
                      double pressure) {
  // Even if the touch is refused, the finger has come or gone.
  HeldFingers::Finger* const held = held_.follow(id, phase);
  if (!std::isfinite(seconds) || !std::isfinite(x) || !std::isfinite(y) || !std::isfinite(pressure))
    throw std::invalid_argument("a touch's time, position and pressure must be finite");
  const int64_t stamp = checked_tick(player, seconds);
  const int64_t tick = playable_tick(stamp, player);
  Touch touch = make_touch(0, held != nullptr ? held->id_in_dig : id, phase, x, y, pressure);

  const auto note = [&](InputFault fault) { player.notices().note(fault, player.tick(), id); };
  if (stamp < player.tick() - kTicksPerSecond / 2) note(InputFault::kLate);
  if (std::max(std::abs(x), std::abs(y)) > kMaxTouchOffset || pressure < 0 || pressure > 1)
    note(InputFault::kOutOfRange);
  if (phase == Phase::kMove && touch.pressure == 0) note(InputFault::kNoPressure);

  // A gesture's stroke has a sample on every tick. A new stroke must also keep clear of those to come.
  if (player.pending().gesture_uses(touch.id, tick, phase == Phase::kDown ? kMaxTick : tick + 1)) {
    if (held == nullptr || touch.ends_stroke()) return note(InputFault::kNotDown);
    while (uses_id(player, touch.id)) touch.id = held->id_in_dig = spare_id();
  }
  queue_live(player, touch, tick, held != nullptr ? TouchSource::kHeldFinger : TouchSource::kLive);
}

void HostInput::cancel_touches(Player& player, double seconds) {
  const int64_t tick = playable_tick(checked_tick(player, seconds), player);
  const auto cancel = [&](int id) {
    if (!player.pending().gesture_uses(id, tick, tick + 1))
      queue_live(player, {.id = id, .phase = Phase::kCancel}, tick, TouchSource::kLive);
  };
  const HeldFingers held = std::exchange(held_, {});
  for (const HeldFingers::Finger& finger : held.all()) {
    if (player.pending().has_finger(finger.id_in_dig) && !player.tracker().holds(finger.id_in_dig))
      cancel(finger.id_in_dig);
  }
  for (const TouchTracker::Finger& finger : player.tracker().fingers()) {
    if (!finger.lifted) cancel(finger.id);
  }
}

void HostInput::control(Player& player, double seconds, const Touch& touch) {
  queue_live(player, touch, playable_tick(checked_tick(player, seconds), player), TouchSource::kLive);
}

void HostInput::queue_live(Player& player, Touch touch, int64_t tick, TouchSource source) {
  // It would wait behind what came before it, so it is that which has the wrong time.
  const int64_t due = std::max(tick, clock_.now(player));
  if (player.pending().bring_forward(due + kJitterTicks, due, &touch))
    player.notices().note(InputFault::kBroughtForward, player.tick(), touch.is_finger() ? touch.id : 0);
  touch.micros = tick_start(tick);
  player.pending().push(touch, tick, source);
  clock_.expect_input_at(tick);
}

void HostInput::queue_gesture(Player& player, Gesture gesture) {
  if (gesture.empty()) return;
  give_own_ids(player, gesture);
  const int64_t written_start = tick_at(gesture.front().micros);
  const int64_t start = clock_.tick_of(0) + written_start;
  // So far ahead, the game's clock must be negative, and the gesture's times say nothing.
  const bool on_time = start >= player.tick() && !clock_.is_of_another_clock(clock_.tick_of(0), player);
  if (!on_time) player.notices().note(InputFault::kGesturePostponed, player.tick());
  const int64_t shift = (on_time ? start : player.tick()) - written_start;
  for (Touch& touch : gesture) touch.micros = tick_start(std::min(tick_at(touch.micros) + shift, kMaxTick));
  player.queue(gesture);
  clock_.keep_time_until(tick_at(gesture.back().micros));
}

// Its fingers must not be taken for live ones, or for another gesture's.
void HostInput::give_own_ids(const Player& player, Gesture& gesture) {
  std::set<int> taken = player.pending().finger_ids();
  for (const HeldFingers::Finger& finger : held_.all()) taken.insert(finger.id_in_dig);
  for (const TouchTracker::Finger& finger : player.tracker().fingers()) {
    if (!finger.lifted) taken.insert(finger.id);
  }
  std::map<int, int> own_ids;
  for (Touch& touch : gesture) {
    if (!touch.is_finger()) continue;
    const auto [own, first_met] = own_ids.try_emplace(touch.id, touch.id);
    while (first_met && !taken.insert(own->second).second) own->second = spare_id();
    touch.id = own->second;
  }
}

int HostInput::spare_id() {
  constexpr int kFirst = 1'000'000'000;  // Far from those that screens give.
  spare_ids_given_ %= kFirst;
  return kFirst + spare_ids_given_++;
}

}  // namespace sandsweep
