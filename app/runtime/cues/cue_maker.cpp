#include "app/runtime/cues/cue_maker.hpp"

#include <algorithm>
#include <cmath>

#include "sim/core/integer_noise.hpp"
#include "sim/core/vec3.hpp"

namespace sandsweep {
namespace {

constexpr float kFullSpeed = 2.5F;
// The share of the way to its aim that the loop goes in a tick.
constexpr float kAttack = 0.4F;
constexpr float kRelease = 0.17F;
constexpr float kGlide = 0.25F;
constexpr float kSilent = 0.004F;

constexpr float kLeastGrating = 0.25F;
constexpr int kScrapeTicks = 10;
// Sand that slides off a prize this soon after a tool was at work, or is only then counted, is its doing.
constexpr int kTouchTicks = 12;
// Less of it is only a hairline, which nobody sees.
constexpr double kLeastTouched = 0.002;

// So that a sound which repeats is never quite the same twice.
float varied_pitch(int64_t tick) {
  return 0.9F + static_cast<float>(noise31(static_cast<int>(tick), 0) >> 23) / 1280;
}

}  // namespace

const char* name_of(CueKind kind) {
  constexpr std::array kNames{"scrape", "crack", "prize_touch", "glimpse", "recognised", "complete", "pulse"};
  return kNames[static_cast<size_t>(kind)];
}

double speed_of(const Sweep& sweep, Size canvas) {
  return length({static_cast<double>(sweep.to.x - sweep.from.x) * canvas.width,
                 static_cast<double>(sweep.to.y - sweep.from.y) * canvas.height}) /
         kCanvasSpan / canvas.shorter() * kTicksPerSecond;
}

void CueMaker::want_cues(Medium& medium) {
  if (wants_cues_) return;
  const LoopCue playing = loop(medium.tick());
  begin(medium);
  loop_ = playing;
  wants_cues_ = true;
}

void CueMaker::begin(Medium& medium) {
  medium.forget_footings();
  loop_ = {};
  loop_tick_ = medium.tick();
  worked_at_ = scraped_at_ = kLongAgo;
  uncovered_ = medium.reveal().uncovered().by_prize;
  touched_ = 0;
  for (size_t prize = 0; prize < kMaxBuried; ++prize)
    touched_ |= (medium.tick() > 0 && medium.reveal().progress(prize) >= kLeastTouched ? 1U : 0U) << prize;
  heard_ = {medium.reveal().events().size(), medium.reveal().prize_events().size()};
  sound_count_ = 0;
  pulses_.begin(medium.tick());
}

LoopCue CueMaker::loop(int64_t tick) const {
  // Ticks at rest are skipped, not stepped.
  LoopCue now = loop_;
  for (int64_t at = loop_tick_; at < tick && now.level >= kSilent; ++at) now.level *= 1 - kRelease;
  if (now.level < kSilent) now = {.pitch = now.pitch};
  return now;
}

void CueMaker::feel(Medium& medium, const TouchTracker& tracker, float haptics) {
  find_touched_prizes(medium, haptics);
  const int64_t tick = medium.tick() + 1;
  loop_ = loop(tick - 1);
  loop_tick_ = tick;
  LoopCue aim{medium.own_loudness(), 1, loop_.material};
  const DigTool tool = tracker.tool().value_or(medium.first_tool());
  for (const Sweep& sweep : tracker.sweeps()) {
    const std::optional<Footing> footing = sweep.pressure > 0 ? medium.footing(sweep, tool) : std::nullopt;
    if (!footing) continue;
    // Over two ticks, or a screen that reports on every other one would make the loop flutter.
    const double pace =
        (speed_of(sweep, medium.size()) + speed_of({.to = sweep.last_move}, medium.size())) / 2;
    const float speed = std::clamp(static_cast<float>(pace) / kFullSpeed, footing->least_speed, 1.0F);
    if (speed == 0) continue;
    worked_at_ = tick;
    feel_ground(*footing, speed, tick, haptics);
    const float force = 0.5F + 0.5F * static_cast<float>(sweep.pressure) / kFullPressure;
    const float level = std::sqrt(speed) * force * footing->loudness;
    if (level > aim.level) aim = {level, footing->pitch * (0.85F + 0.3F * speed), footing->material};
  }
  if (aim.level > 0)
    loop_.pitch += (std::clamp(aim.pitch, 0.5F, 2.0F) - loop_.pitch) * (loop_.level > 0 ? kGlide : 1);
  loop_.level += (std::min(aim.level, 1.0F) - loop_.level) * (aim.level > loop_.level ? kAttack : kRelease);
  loop_.material = aim.material;
}

void CueMaker::feel_ground(const Footing& footing, float speed, int64_t tick, float haptics) {
  if (footing.bare_prize >= 0) touch_prize(static_cast<size_t>(footing.bare_prize), tick, haptics);
  if (footing.breaking > 0) {
    add({tick, CueKind::kCrack, -1, 0.4F + 0.6F * footing.breaking, varied_pitch(tick)}, haptics);
    scraped_at_ = tick;
  } else if (footing.grating >= kLeastGrating && tick >= scraped_at_ + kScrapeTicks) {
    const float pitch = std::clamp(footing.pitch * varied_pitch(tick), 0.5F, 2.0F);
    add({tick, CueKind::kScrape, -1, footing.grating * (0.4F + 0.6F * speed), pitch}, haptics);
    scraped_at_ = tick;
  }
}

void CueMaker::touch_prize(size_t prize, int64_t tick, float haptics) {
  if ((touched_ >> prize & 1) != 0) return;
  touched_ |= 1U << prize;
  add({tick, CueKind::kPrizeTouch, static_cast<int>(prize)}, haptics);
}

void CueMaker::find_touched_prizes(const Medium& medium, float haptics) {
  const Reveal& reveal = medium.reveal();
  const bool by_tool = medium.tick() <= worked_at_ + kTouchTicks && reveal.ending() == Ending::kNone;
  for (size_t prize = 0; prize < kMaxBuried && by_tool; ++prize) {
    // Without prizes the pile is counted as one, but it has no progress.
    if (reveal.uncovered().by_prize[prize] > uncovered_[prize] && reveal.progress(prize) >= kLeastTouched)
      touch_prize(prize, medium.tick(), haptics);
  }
  uncovered_ = reveal.uncovered().by_prize;
}

void CueMaker::add(const Cue& sound, float haptics) {
  if (!wants_cues_) return;
  pulses_.offer(sound, haptics);
  if (sound_count_ < (sound.kind <= CueKind::kCrack ? kMostGroundSounds : sounds_.size()))
    sounds_[sound_count_++] = sound;
}

std::optional<Cue> CueMaker::poll(Medium& medium, std::span<const Prize> prizes, const Payoff& scene,
                                  float haptics) {
  want_cues(medium);
  find_touched_prizes(medium, haptics);
  const std::span<const Event> events =
      prizes.empty() ? medium.reveal().events() : medium.reveal().prize_events();
  for (size_t& heard = prizes.empty() ? heard_.whole : heard_.prizes; heard < events.size();) {
    const Event& event = events[heard++];
    const auto prize = static_cast<size_t>(event.prize);
    const Payoff* own = prize < prizes.size() ? prizes[prize].payoff.get() : nullptr;
    const auto kind =
        static_cast<CueKind>(static_cast<int>(CueKind::kGlimpse) + static_cast<int>(event.kind));
    add({event.tick, kind, event.prize}, static_cast<float>((own == nullptr ? scene : *own).haptics));
  }
  if (sound_count_ == 0) return pulses_.take(medium.tick());
  // Events are added late, so the oldest need not be the first.
  Cue* const end = sounds_.data() + sound_count_--;
  Cue* const oldest =
      std::min_element(sounds_.data(), end, [](const Cue& a, const Cue& b) { return a.tick < b.tick; });
  const Cue sound = *oldest;
  std::copy(oldest + 1, end, oldest);
  return sound;
}

}  // namespace sandsweep
