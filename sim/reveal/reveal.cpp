#include "sim/reveal/reveal.hpp"

#include <algorithm>
#include <cmath>

#include "sim/core/archive.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep {
namespace {

constexpr int64_t kMillion = 1'000'000;

double share(int64_t part, int64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

const char* name_of(EventKind kind) {
  constexpr std::array kNames{"glimpse", "recognised", "complete"};
  return kNames[static_cast<size_t>(kind)];
}

const char* name_of(Ending ending) {
  constexpr std::array kNames{"none", "dug", "skipped", "time_limit"};
  return kNames[static_cast<size_t>(ending)];
}

Reveal::Reveal(const RevealSettings& settings, const MaskCounts& texels)
    : texels_(texels), auto_clear_(settings.auto_clear) {
  // An earlier event never waits for a later one, whatever their thresholds.
  const double recognised = std::min(settings.recognised, settings.complete);
  const std::array shares{std::min(settings.glimpse, recognised), recognised, settings.complete};
  for (size_t kind = 0; kind < kKinds; ++kind) millionths_[kind] = std::llround(shares[kind] * kMillion);
  if (settings.time_limit > 0)
    deadline_ = std::max<int64_t>(std::llround(settings.time_limit * kTicksPerSecond), 1);
}

bool Reveal::reached(size_t kind, int64_t uncovered, int64_t texels) const {
  return uncovered > 0 && uncovered * kMillion >= millionths_[kind] * texels;
}

void Reveal::fire_for_prize(size_t prize, int64_t tick) {
  prize_events_[prizes_fired_++] = {tick, static_cast<EventKind>(fired_by_prize_[prize]++),
                                    static_cast<int>(prize)};
}

void Reveal::observe(int64_t tick, const MaskCounts& uncovered) {
  uncovered_ = uncovered;
  const bool forced = given_up_ != Ending::kNone && tick > gust_from_;
  bool every_prize = true;
  for (size_t prize = 0; prize < kMaxBuried; ++prize) {
    if (texels_.by_prize[prize] == 0) continue;
    const size_t& fired = fired_by_prize_[prize];
    while (fired < kKinds && (forced || reached(fired, uncovered.by_prize[prize], texels_.by_prize[prize])))
      fire_for_prize(prize, tick);
    every_prize = every_prize && fired == kKinds;
  }

  // A small prize could otherwise be swept clear without ever having been found.
  const size_t allowed = every_prize ? kKinds : kKinds - 1;
  for (; fired_ < allowed && (forced || reached(fired_, uncovered.whole, texels_.whole)); ++fired_) {
    events_[fired_] = {tick, static_cast<EventKind>(fired_)};
  }
  if (fired_ < kKinds || ending_ != Ending::kNone) return;
  ending_ = forced ? given_up_ : Ending::kDug;
  if (steers_simulation()) gust_from_ = tick + kClearDelay;
}

void Reveal::give_up(int64_t tick, Ending why) {
  if (gust_from_ != kNever && gust_from_ <= tick) return;
  gust_from_ = tick;
  given_up_ = why;
}

double Reveal::progress() const { return share(uncovered_.whole, texels_.whole); }

double Reveal::progress(size_t prize) const {
  return share(uncovered_.by_prize.at(prize), texels_.by_prize.at(prize));
}

bool Reveal::clears_at_or_after(int64_t tick) const {
  return gust_from_ != kNever && tick < gust_from_ + kGustTicks;
}

int Reveal::gust_stage(int64_t tick) const {
  return clears_at_or_after(tick) && tick >= gust_from_ ? static_cast<int>(tick - gust_from_) + 1 : 0;
}

void Reveal::transfer(Archive& archive, int64_t tick) {
  archive.number(fired_, 0, kKinds);
  for (size_t kind = 0; kind < fired_; ++kind) {
    archive.number(events_[kind].tick, 0, tick);
    events_[kind].kind = static_cast<EventKind>(kind);
  }
  size_t count = prizes_fired_;
  archive.number(count, 0, static_cast<int64_t>(prize_events_.size()));
  prizes_fired_ = 0;
  fired_by_prize_ = {};
  while (prizes_fired_ < count) {
    Event event = prize_events_[prizes_fired_];
    archive.number(event.tick, 0, tick);
    archive.number(event.prize, 0, kMaxBuried - 1);
    const auto prize = static_cast<size_t>(event.prize);
    archive.require(texels_.by_prize[prize] > 0 && fired_by_prize_[prize] < kKinds,
                    "a prize has too many events");
    fire_for_prize(prize, event.tick);
  }
  archive.number(uncovered_.whole, 0, texels_.whole);
  for (size_t prize = 0; prize < kMaxBuried; ++prize) {
    // Version 1 always counted eight.
    if (prize < kMaxPrizes || texels_.by_prize[prize] > 0)
      archive.number(uncovered_.by_prize[prize], 0, texels_.whole);
  }
  archive.number(ending_, 0, static_cast<int>(Ending::kTimeLimit));
  archive.number(gust_from_, kNever, tick + kClearDelay);
  archive.require((ending_ == Ending::kNone) == (fired_ < kKinds), "its ending and events disagree");
  archive.require(gust_from_ == kNever || fired_ == kKinds, "it clears before it is complete");
}

}  // namespace sandsweep
