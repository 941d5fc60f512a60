// The calls of sandsweep.h that make up a frame: input, time, drawing, status and events.
#include "app/runtime/c_api/boundary.hpp"
#include "presets/format/gesture.hpp"
#include "sim/core/resample.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

static_assert(SANDSWEEP_TICKS_PER_SECOND == kTicksPerSecond);
static_assert(SANDSWEEP_TOOL_TROWEL == static_cast<int>(DigTool::kTrowel));
static_assert(SANDSWEEP_ENDING_TIME_LIMIT == static_cast<int>(Ending::kTimeLimit));
static_assert(SANDSWEEP_VIEW_SPEED == static_cast<int>(View::kSpeed));

void feed(sandsweep_player& handle, const Touch& touch) {
  handle.player->touch(handle.clock.in_dig_time(touch));
}

int poll_from(std::span<const Event> events, size_t& polled, sandsweep_event& event) {
  if (polled >= events.size()) return 0;
  const Event& next = events[polled++];
  event = {next.tick, static_cast<int32_t>(next.kind), next.prize, name_of(next.kind)};
  return 1;
}

}  // namespace

sandsweep_result sandsweep_touch(sandsweep_player* player, double seconds, int32_t id, int32_t phase,
                                 double x, double y, double pressure) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds, x, y, pressure), "a touch's time, position and pressure must be finite");
    require(phase >= SANDSWEEP_TOUCH_DOWN && phase <= SANDSWEEP_TOUCH_CANCEL, "phase must be from 0 to 3");
    feed(*player, make_touch(seconds, id, static_cast<Phase>(phase), x, y, pressure));
  });
}

sandsweep_result sandsweep_tilt(sandsweep_player* player, double seconds, double x, double y) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds, x, y), "a tilt's time and shares must be finite");
    feed(*player, make_tilt(seconds, x, y));
  });
}

sandsweep_result sandsweep_set_tool(sandsweep_player* player, double seconds, int32_t tool) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds), "the time must be finite");
    require(tool >= SANDSWEEP_TOOL_SOFT_BRUSH && tool <= SANDSWEEP_TOOL_TROWEL, "tool must be from 0 to 2");
    feed(*player, make_tool_change(seconds, static_cast<DigTool>(tool)));
  });
}

sandsweep_result sandsweep_skip(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& /*dig*/) {
    require(all_finite(seconds), "the time must be finite");
    feed(*player, make_skip(seconds));
  });
}

sandsweep_result sandsweep_queue_gesture(sandsweep_player* player, const void* gesture, size_t gesture_size) {
  return with(player, [&](Player& /*dig*/) {
    Warnings warnings;
    const JsonNode file = JsonNode::parse(bytes_of(gesture, gesture_size));
    for (const Touch& touch : resample(read_gesture(file, warnings))) {
      feed(*player, touch);
      player->clock.keep_time_until(touch);
    }
  });
}

sandsweep_result sandsweep_map_point(sandsweep_player* player, double aspect, double* x, double* y) {
  return with(player, [&](const Player& dig) {
    require(x != nullptr && y != nullptr && all_finite(*x, *y), "x and y must point to finite numbers");
    require(all_finite(aspect) && aspect > 0, "aspect must be above 0");
    const ImagePoint touch = dig.touch_at({*x, *y}, aspect);
    *x = touch.x;
    *y = touch.y;
  });
}

sandsweep_result sandsweep_advance(sandsweep_player* player, double seconds) {
  return with(player, [&](Player& dig) {
    require(all_finite(seconds), "the time must be finite");
    player->clock.advance(dig, seconds, player->config.max_ticks_per_advance);
  });
}

sandsweep_result sandsweep_draw(sandsweep_player* player, const sandsweep_draw_options* options) {
  return with(player, [&](Player& dig) {
    const sandsweep_draw_options wanted = widened(options);
    require(wanted.view >= SANDSWEEP_VIEW_SHADED && wanted.view <= SANDSWEEP_VIEW_SPEED,
            "view must be from 0 to 7");
    require(wanted.hide <= (SANDSWEEP_HIDE_BACKDROP | SANDSWEEP_HIDE_PRIZES), "hide must be from 0 to 3");
    DrawOptions draw{.view = static_cast<View>(wanted.view),
                     .backdrop = (wanted.hide & SANDSWEEP_HIDE_BACKDROP) == 0,
                     .prizes = (wanted.hide & SANDSWEEP_HIDE_PRIZES) == 0};
    if (wanted.flip_y != 0) std::swap(draw.top, draw.bottom);
    dig.draw(draw);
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
          .seconds_left = deadline ? ticks_left / kTicksPerSecond : -1};
    });
  });
}

sandsweep_result sandsweep_get_signals(sandsweep_player* player, sandsweep_signals* signals) {
  return with(player, [&](Player& dig) {
    fill(signals, [&] {
      const Signals now = dig.signals();
      return sandsweep_signals{0, now.sand_moved, now.brush_speed, now.water_speed};
    });
  });
}

int sandsweep_poll_event(sandsweep_player* player, sandsweep_event* event) {
  if (player == nullptr || event == nullptr) return 0;
  return poll_from(player->player->reveal().events(), player->polled.whole, *event);
}

int sandsweep_poll_prize_event(sandsweep_player* player, sandsweep_event* event) {
  if (player == nullptr || event == nullptr) return 0;
  return poll_from(player->player->reveal().prize_events(), player->polled.prizes, *event);
}
