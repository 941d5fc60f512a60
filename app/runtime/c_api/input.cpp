// The calls of sandsweep.h that take a game's input, and say what became of it.
#include "app/runtime/c_api/boundary.hpp"
#include "presets/format/recording.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

static_assert(SANDSWEEP_NOTICE_TIME_DROPPED == static_cast<int>(InputFault::kTimeDropped));

namespace {

sandsweep_result map_to_touch(sandsweep_player* player, double aspect, double* x, double* y, Aim aim) {
  return with(player, [&](const Player& dig) {
    require(x != nullptr && y != nullptr && all_finite(*x, *y), "x and y must point to finite numbers");
    require(all_finite(aspect) && aspect > 0, "aspect must be above 0");
    const ImagePoint touch = dig.touch_at({*x, *y}, aspect, aim);
    *x = touch.x;
    *y = touch.y;
  });
}

}  // namespace

sandsweep_result sandsweep_touch(sandsweep_player* player, double seconds, int32_t id, int32_t phase,
                                 double x, double y, double pressure) {
  return with(player, [&](Player& dig) {
    require(phase >= SANDSWEEP_TOUCH_DOWN && phase <= SANDSWEEP_TOUCH_CANCEL, "phase must be from 0 to 3");
    player->input.touch(dig, seconds, id, static_cast<Phase>(phase), x, y, pressure);
  });
}

sandsweep_result sandsweep_cancel_touches(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& dig) { player->input.cancel_touches(dig, seconds); });
}

sandsweep_result sandsweep_tilt(sandsweep_player* player, double seconds, double x, double y) {
  return with(player, [&](Player& dig) {
    require(all_finite(seconds, x, y), "a tilt's time and shares must be finite");
    player->input.control(dig, seconds, make_tilt(0, x, y));
  });
}

sandsweep_result sandsweep_set_tool(sandsweep_player* player, double seconds, int32_t tool) {
  return with(player, [&](Player& dig) {
    require(tool >= SANDSWEEP_TOOL_SOFT_BRUSH && tool <= SANDSWEEP_TOOL_BLOWER, "tool must be from 0 to 4");
    player->input.control(dig, seconds, make_tool_change(0, static_cast<DigTool>(tool)));
  });
}

sandsweep_result sandsweep_skip(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& dig) { player->input.control(dig, seconds, make_skip(0)); });
}

sandsweep_result sandsweep_queue_gesture(sandsweep_player* player, const void* gesture, size_t gesture_size) {
  return with(player, [&](Player& dig) {
    Warnings warnings;
    const JsonNode file = JsonNode::parse(bytes_of(gesture, gesture_size));
    player->input.queue_gesture(dig, read_touches_to_play(file, warnings));
  });
}

sandsweep_result sandsweep_map_point(sandsweep_player* player, double aspect, double* x, double* y) {
  return map_to_touch(player, aspect, x, y, Aim::kLevel);
}

sandsweep_result sandsweep_aim_point(sandsweep_player* player, double aspect, double* x, double* y) {
  return map_to_touch(player, aspect, x, y, Aim::kSeen);
}

int sandsweep_poll_notice(sandsweep_player* player, sandsweep_notice* notice) {
  if (!can_play(player) || notice == nullptr) return 0;
  const std::optional<InputNotice> next = player->player->notices().take();
  if (!next) return 0;
  *notice = {next->tick, static_cast<int32_t>(next->fault), next->count, next->finger, cause_of(next->fault)};
  return 1;
}
