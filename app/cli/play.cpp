#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "app/authoring/import/picture.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/water/export.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/cli/play_report.hpp"
#include "app/publish/offscreen/context.hpp"
#include "app/runtime/verification.hpp"
#include "presets/format/png.hpp"
#include "presets/format/recording.hpp"
#include "presets/format/samples.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::cli {
namespace {

struct PlayRequest {
  Source preset;
  Path gesture;
  std::optional<int64_t> ticks;
  Backend backend = Backend::kCpu;
  double fps = 60;
  int threads = 1;
  Path thickness;
  Path material;
  Path particles;
  Path mesh;
  Path receipt;
  Path frame;
  int frame_size = 0;                         // The longer side. 0 is the canvas's.
  uint8_t grey_behind = 0;                    // Without a backdrop.
  DrawOptions drawing{.only_changes = true};  // Straight into the frame, at any size.
};

// Acts as a game would: each frame passes on the touches so far, then advances to the frame's time.
void feed(Player& player, const Gesture& touches, int64_t last_tick, double fps) {
  auto next = touches.begin();
  for (int64_t frame = 1; player.tick() < last_tick; ++frame) {
    // A recording may pause for years.
    constexpr int64_t kLongPause = 60 * kTicksPerSecond;
    if (next != touches.end() && tick_at(next->micros) > player.tick() + kLongPause)
      frame =
          std::max(frame, static_cast<int64_t>(static_cast<double>(next->micros) / kMicrosPerSecond * fps));
    const int64_t now = to_micros(static_cast<double>(frame) / fps);
    for (; next != touches.end() && next->micros <= now; ++next) player.touch(*next);
    const int64_t due = std::min(tick_at(now), last_tick);
    player.advance(due, INT_MAX);
    // A game would catch up over its next frames.
    if (player.tick() < due) player.run_to(due);
  }
}

// The stratum on top at each texel, counted from 1, or 0 where it is bare.
Grid<uint16_t> material_of(Player& player, const Grid<uint16_t>& thickness) {
  const sand::ChangingPlanes planes = player.planes(Rect::of(player.size()));
  Grid<uint16_t> material(player.size());
  for (size_t at = 0; at < player.size().area(); ++at) {
    const int stratum = planes.has_packed() ? planes.at(at).stratum_on_top(thickness.values()[at]) : 0;
    material.values()[at] = static_cast<uint16_t>(thickness.values()[at] == 0 ? 0 : stratum + 1);
  }
  return material;
}

void write_state(Player& player, const PlayRequest& request, Outputs& outputs) {
  if (!request.thickness.empty()) outputs.write(request.thickness, encode_png(player.thickness()));
  if (!request.material.empty())
    outputs.write(request.material, encode_png(material_of(player, player.thickness())));
  if (!request.particles.empty())
    outputs.write(request.particles, particles_csv(player.liquid().particles()));
  if (!request.mesh.empty()) outputs.write(request.mesh, mesh_obj(player.liquid().mesh()));
}

Gesture load_touches_to_play(const Path& file, Outputs& outputs, Warnings& warnings) {
  // A recording or a receipt may be longer than any take.
  std::optional<Gesture> recorded = parse_file(file, warnings, [](std::string_view bytes, Warnings& found) {
    if (is_picture(bytes)) return std::optional<Gesture>();
    const JsonNode json = JsonNode::parse(bytes);
    return is_recorded(json) ? std::optional(read_touches_to_play(json, found)) : std::nullopt;
  });
  if (!recorded) return resample(load_take(file, outputs, warnings));
  outputs.protect({file});
  return *std::move(recorded);
}

void check_medium_offers(const PlayRequest& request, const Settings& settings) {
  // `offers` is asked of each medium, so that the message can name one that would do.
  const auto need = [&](const std::string& option, const std::function<bool(const MediumKind&)>& offers) {
    if (offers(kind_of(settings))) return;
    const auto other =
        std::ranges::find_if(medium_kinds(), [&](const MediumKind* kind) { return offers(*kind); });
    const char* needed = medium_formats()[static_cast<size_t>(other - medium_kinds().begin())]->kind();
    throw FileError(request.preset.path,
                    at_key("kind", message("cli.other_medium", "{} needs a {} preset, but this one is {}",
                                           option, needed, format_of(settings).kind())));
  };
  if (!request.thickness.empty()) need("--thickness", &MediumKind::has_bed);
  if (!request.material.empty()) need("--material", &MediumKind::has_bed);
  if (!request.particles.empty()) need("--particles", &MediumKind::has_liquid);
  if (!request.mesh.empty()) need("--mesh", &MediumKind::has_liquid);
  need(std::string("--view ") + kViewNames[static_cast<size_t>(request.drawing.view)],
       [&](const MediumKind& kind) { return kind.has(request.drawing.view); });
}

Image over_grey(const Image& premultiplied, uint8_t grey) {
  return premultiplied.map([grey](Pixel<uint8_t> pixel) {
    const auto over = [&](uint8_t own) {
      return static_cast<uint8_t>(std::min(own + grey * (255 - pixel.a) / 255, 255));
    };
    return Pixel<uint8_t>{over(pixel.r), over(pixel.g), over(pixel.b), 255};
  });
}

Report play(const PlayRequest& request, Outputs& outputs, Warnings& warnings) {
  const Preset preset = load(request.preset, outputs, warnings).preset;
  check_medium_offers(request, preset.settings);
  const Gesture touches =
      request.gesture.empty() ? Gesture() : load_touches_to_play(request.gesture, outputs, warnings);
  outputs.plan(asked_for({{request.thickness, Content::kPng},
                          {request.material, Content::kPng},
                          {request.frame, Content::kPng},
                          {request.receipt, Content::kReceipt},
                          {request.particles, Content::kParticles},
                          {request.mesh, Content::kMesh}}));

  const bool on_gpu = request.backend == Backend::kGpu && kind_of(preset.settings).has_gpu_solver;
  if (request.backend == Backend::kGpu && !on_gpu)
    warnings.emplace_back(
        message("cli.cpu_only", "{} always runs on the CPU", format_of(preset.settings).kind()));
  std::optional<HeadlessContext> context;
  if (on_gpu || !request.frame.empty()) context.emplace();
  Player player(preset, request.backend, context ? &context->api() : nullptr, request.threads);
  Gesture recording;
  if (!request.receipt.empty()) player.record_into(&recording);

  const int64_t gesture_end = touches.empty() ? 0 : tick_at(touches.back().micros) + 1;
  feed(player, touches, std::min(gesture_end, request.ticks.value_or(gesture_end)), request.fps);
  if (request.ticks) {
    player.run_to(*request.ticks);
  } else {
    player.run_to_rest();
  }

  Report report = report_of(player);
  write_state(player, request, outputs);
  if (!request.receipt.empty()) outputs.write(request.receipt, write_receipt(receipt_of(player, recording)));
  if (context) report["renderer"] = context->api().renderer;
  if (context && !request.frame.empty()) {
    const Size size = picture_size(preset, request.frame_size);
    const Image picture = capture_frame(context->api(), player, size, request.drawing);
    outputs.write(request.frame, encode_png(over_grey(picture, request.grey_behind)));
  }
  return report;
}

}  // namespace

void declare_play(Command& command) {
  const auto request = std::make_shared<PlayRequest>();
  command.source("PRESET", request->preset, "The preset, a project, or a banner");
  command.pull(request->preset);
  command.path("--gesture", request->gesture, "The touches to play, or a project that holds them");
  command.integer(
      "--ticks", 0, 1'000'000'000, [=](int64_t ticks) { request->ticks = ticks; },
      "Stop after this many ticks of 1/60 s, instead of at the end");
  command.choice(
      "--backend", std::array{"cpu", "gpu"},
      [=](size_t index) { request->backend = static_cast<Backend>(index); },
      "The sand solver; cpu by default");
  command.number(
      "--fps", 1, 10'000, [=](double fps) { request->fps = fps; },
      "The rate at which the host calls the runtime");
  command.integer(
      "--threads", 1, 1024, [=](int64_t threads) { request->threads = static_cast<int>(threads); },
      "The most threads for water; sand needs only one");
  command.path("--thickness", request->thickness,
               "Write the final thickness of the sand, or the settled silt, as a 16-bit grey PNG");
  command.path("--material", request->material,
               "Write the stratum on top at each texel, from 1, as a 16-bit grey PNG; 0 is bare");
  command.path("--particles", request->particles, "Write the water's final particles as CSV");
  command.path("--mesh", request->mesh, "Write the water's final surface as OBJ");
  command.path("--receipt", request->receipt, "Write the dig's receipt, which `verify` checks, as JSON");
  command.path("--frame", request->frame, "Write the final picture as a PNG");
  command.integer(
      "--frame-size", 1, 4096, [=](int64_t side) { request->frame_size = static_cast<int>(side); },
      "The picture's longer side");
  command.choice(
      "--view", kViewNames, [=](size_t index) { request->drawing.view = static_cast<View>(index); },
      "What the picture shows");
  command.choice(
      "--over", std::array{"black", "white"},
      [=](size_t index) {
        request->drawing.backdrop = false;
        request->grey_behind = index == 0 ? 0 : 255;
      },
      "Hide the backdrop, as a game may, and show this instead");
  command.quality(request->drawing.quality);
  command.render_scale(request->drawing.render_scale);
  command.run([=](Outputs& outputs, Warnings& warnings) { return play(*request, outputs, warnings); });
}

}  // namespace sandsweep::cli
