// The calls of sandsweep.h that make up a frame: time, status, events and cues.
#include "app/runtime/c_api/boundary.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

static_assert(SANDSWEEP_TICKS_PER_SECOND == kTicksPerSecond);
static_assert(SANDSWEEP_TOOL_BLOWER == static_cast<int>(DigTool::kBlower));
static_assert(SANDSWEEP_ENDING_TIME_LIMIT == static_cast<int>(Ending::kTimeLimit));
static_assert(SANDSWEEP_CUE_PULSE == static_cast<int>(CueKind::kPulse));

int poll_from(std::span<const Event> events, size_t& polled, sandsweep_event& event) {
  if (polled >= events.size()) return 0;
  const Event& next = events[polled++];
  event = {next.tick, static_cast<int32_t>(next.kind), next.prize, name_of(next.kind)};
  return 1;
}

}  // namespace

sandsweep_result sandsweep_advance(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& dig) {
    require(all_finite(seconds), "the time must be finite");
    player->input.advance(dig, seconds, player->config.max_ticks_per_advance);
  });
}

sandsweep_result sandsweep_get_status(sandsweep_player* player, sandsweep_status* status) {
  return with(player, [&](const Player& dig) {
    const std::optional<int64_t> deadline = dig.reveal().deadline();
    const auto ticks_left = static_cast<double>(std::max<int64_t>(deadline.value_or(0) - dig.tick(), 0));
    fill(status, [&] {
      return sandsweep_status{
          .backend = dig.backend() == Backend::kGpu ? SANDSWEEP_BACKEND_GPU : SANDSWEEP_BACKEND_CPU,
          .width = dig.size().width,
          .height = dig.size().height,
          .tick = dig.tick(),
          .progress = dig.reveal().progress(),
          .at_rest = dig.at_rest() ? 1 : 0,
          .kind = dig.kind().id,
          .prize_count = static_cast<int32_t>(dig.prizes().size()),
          .tool = static_cast<int32_t>(dig.tool()),
          .ending = static_cast<int32_t>(dig.reveal().ending()),
          .seconds_left = deadline ? ticks_left / kTicksPerSecond : -1,
          .reveals = dig.has_bed() ? 1 : 0};
    });
  });
}

sandsweep_result sandsweep_get_signals(sandsweep_player* player, sandsweep_signals* signals) {
  return with(player, [&](Player& dig) {
    fill(signals, [&] {
      const Signals now = dig.signals();
      // A game of level 1 does not pay for the loop.
      const LoopCue loop =
          signals->size > offsetof(sandsweep_signals, loop_level) ? dig.loop_cue() : LoopCue();
      return sandsweep_signals{0,          now.sand_moved, now.brush_speed, now.water_speed,
                               loop.level, loop.pitch,     loop.material};
    });
  });
}

int sandsweep_poll_event(sandsweep_player* player, sandsweep_event* event) {
  if (!can_play(player) || event == nullptr) return 0;
  return poll_from(player->player->reveal().events(), player->polled.whole, *event);
}

int sandsweep_poll_prize_event(sandsweep_player* player, sandsweep_event* event) {
  if (!can_play(player) || event == nullptr) return 0;
  return poll_from(player->player->reveal().prize_events(), player->polled.prizes, *event);
}

int sandsweep_poll_cue(sandsweep_player* player, sandsweep_cue* cue) {
  if (!can_play(player) || cue == nullptr) return 0;
  const std::optional<Cue> next = player->player->poll_cue();
  if (!next) return 0;
  *cue = {next->tick,         static_cast<int32_t>(next->kind),
          next->prize,        next->strength,
          next->pitch,        next->seconds,
          name_of(next->kind)};
  return 1;
}
