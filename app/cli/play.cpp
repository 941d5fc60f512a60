#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>
#include <numeric>

#include "app/cli/commands.hpp"
#include "app/files/open.hpp"
#include "app/headless/context.hpp"
#include "presets/format/png.hpp"
#include "presets/format/text.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::cli {
namespace {

// Acts as a game would: each frame passes on the touches so far, then advances to the frame's time.
void feed(Player& player, const Gesture& touches, int64_t last_tick, double fps) {
  auto next = touches.begin();
  for (int64_t frame = 1; player.tick() < last_tick; ++frame) {
    const int64_t now = to_micros(static_cast<double>(frame) / fps);
    for (; next != touches.end() && next->micros <= now; ++next) player.touch(*next);
    const int64_t due = std::min(tick_at(now), last_tick);
    player.advance(due, INT_MAX);
    // A game would catch up over its next frames.
    if (player.tick() < due) player.run_to(due);
  }
}

Size frame_size(Size canvas, int longer_side) {
  if (longer_side == 0) return canvas;
  const int longer = std::max(canvas.width, canvas.height);
  return {std::max(canvas.width * longer_side / longer, 1),
          std::max(canvas.height * longer_side / longer, 1)};
}

Report report_of(Player& player, const Grid<uint16_t>& thickness) {
  Report events = Report::array();
  for (const sand::Event& event : player.reveal().events()) {
    events.push_back({{"tick", event.tick}, {"name", sand::name_of(event.kind)}});
  }
  return {{"ticks", player.tick()},
          {"hash", hash_text(player.hash())},
          {"backend", player.backend() == Backend::kGpu ? "gpu" : "cpu"},
          {"events", events},
          {"mass_initial", player.ledger().initial},
          {"mass", std::accumulate(thickness.values().begin(), thickness.values().end(), int64_t{0})},
          {"mass_lost", player.ledger().lost},
          {"mass_spilled", player.ledger().spilled},
          {"revealed", player.reveal().progress()},
          {"thickness_scale", sand::kThicknessScale},
          {"at_rest", player.at_rest()}};
}

}  // namespace

Report play(const PlayRequest& request, Warnings& warnings) {
  Preset preset = load_preset(request.preset.path, warnings);
  apply_assignments(request.preset, preset.settings, preset.prizes);
  if (request.wants_water_outputs) {
    throw FileError(request.preset.path,
                    "kind: --particles and --mesh need a water preset, but this one is sand");
  }
  for (const Path& output : {request.thickness, request.frame}) {
    refuse_to_overwrite(output, {request.preset.path, request.gesture});
  }
  const Gesture touches =
      request.gesture.empty() ? Gesture() : resample(load_gesture(request.gesture, warnings));

  if (touches.empty() && !request.gesture.empty())
    warnings.push_back(to_text(request.gesture) + ": it holds no stroke");

  std::optional<HeadlessContext> context;
  if (request.backend == Backend::kGpu || !request.frame.empty()) context.emplace();
  Player player(preset, request.backend, context ? &context->api() : nullptr);

  const int64_t gesture_end = touches.empty() ? 0 : tick_at(touches.back().micros) + 1;
  feed(player, touches, std::min(gesture_end, request.ticks.value_or(gesture_end)), request.fps);
  if (request.ticks) {
    player.run_to(*request.ticks);
  } else {
    player.run_to_rest();
  }

  const Grid<uint16_t> thickness = player.thickness();
  Report report = report_of(player, thickness);
  if (context) report["renderer"] = context->api().renderer;
  if (!request.thickness.empty()) write_file(request.thickness, encode_png(thickness));
  if (context && !request.frame.empty()) {
    const Size size = frame_size(player.size(), request.frame_size);
    write_file(request.frame,
               encode_png(capture_frame(context->api(), player, size, {.view = request.view})));
  }
  return report;
}

}  // namespace sandsweep::cli
