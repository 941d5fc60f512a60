#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <glm/glm.hpp>
#include <numbers>
#include <numeric>

#ifdef SANDSWEEP_MYPAINT
#include <mypaint-brush.h>
#include <mypaint-fixed-tiled-surface.h>
#endif

#include "app/authoring/document/history.hpp"
#include "app/authoring/paint/stroke.hpp"
#include "presets/format/text.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

using Log = std::vector<PenSample>;

constexpr Size kLogCanvas{1024, 768};
constexpr double kFrameSeconds = 1.0 / 60;

// Unlike the wall clock, this leaves out whatever else the machine is doing.
double thread_ms() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

std::string rounded(double value) { return number_text(std::round(value * 10) / 10); }

// The pen is up wherever the pressure is 0.
Log stroke_log() {
  Log log;
  std::ifstream file(scenes::sample_path("strokes/painting30sec.dat"));
  for (PenSample row; file >> row.seconds >> row.at.x >> row.at.y >> row.pressure;) log.push_back(row);
  std::printf("  Replaying %s.\n", log.empty() ? "a generated log" : "painting30sec.dat");
  if (!log.empty()) return log;
  for (int row = 0; row < 3000; ++row) {
    const double time = row / 100.0;
    log.push_back({.at = glm::dvec2(500 + 330 * std::sin(2.3 * time), 380 + 240 * std::sin(3.1 * time)),
                   .pressure = static_cast<float>(std::max(0.4 + 0.6 * std::sin(5 * time), 0.0)),
                   .seconds = time});
  }
  return log;
}

struct Replay {
  double dabs = 0;
  double ms = 0;

  // In millions a second.
  [[nodiscard]] double texel_rate(const Brush& brush) const {
    return dabs * std::numbers::pi * brush.size * brush.size / 4 / ms / 1e3;
  }
};

Replay replay(const Brush& brush, const Log& log) {
  TiledMap layer(kLogCanvas);
  Replay result{.ms = -thread_ms()};
  const auto touches = [](const PenSample& sample) { return sample.pressure > 0; };
  for (auto sample = log.begin(); (sample = std::find_if(sample, log.end(), touches)) != log.end();) {
    Stroke stroke(brush, layer);
    for (; sample != log.end() && touches(*sample); ++sample) stroke.add(*sample, layer);
    stroke.finish(layer);
    result.dabs += static_cast<double>(stroke.dabs());
  }
  result.ms += thread_ms();
  return result;
}

#ifdef SANDSWEEP_MYPAINT
// With its plain round dab, no pigment mixing, and one flush a frame.
Replay replay_in_mypaint(const Brush& brush, const Log& log) {
  static MyPaintSurfaceDrawDabFunction draw_dab = nullptr;
  static int dabs = 0;
  MyPaintSurface* surface = mypaint_fixed_tiled_surface_interface(
      mypaint_fixed_tiled_surface_new(kLogCanvas.width, kLogCanvas.height));
  dabs = 0;
  draw_dab = surface->draw_dab;
  surface->draw_dab = [](auto... arguments) {
    const int drawn = draw_dab(arguments...);
    dabs += drawn != 0 ? 1 : 0;
    return drawn;
  };
  MyPaintBrush* theirs = mypaint_brush_new();
  mypaint_brush_from_defaults(theirs);
  const auto set = [&](MyPaintBrushSetting setting, double value) {
    mypaint_brush_set_base_value(theirs, setting, static_cast<float>(value));
  };
  set(MYPAINT_BRUSH_SETTING_RADIUS_LOGARITHMIC, std::log(brush.size / 2));
  set(MYPAINT_BRUSH_SETTING_DABS_PER_ACTUAL_RADIUS, 0.5 / brush.spacing);
  set(MYPAINT_BRUSH_SETTING_HARDNESS, std::max(brush.hardness, 0.1));
  set(MYPAINT_BRUSH_SETTING_PAINT_MODE, 0);

  const double start = thread_ms();
  double previous = -1;
  for (auto sample = log.begin(); sample != log.end();) {
    mypaint_surface_begin_atomic(surface);
    for (const double end = sample->seconds + kFrameSeconds; sample != log.end() && sample->seconds < end;
         ++sample) {
      mypaint_brush_stroke_to(theirs, surface, sample->at.x, sample->at.y, sample->pressure, 0, 0,
                              sample->seconds - previous);
      previous = sample->seconds;
    }
    MyPaintRectangle changed{};
    mypaint_surface_end_atomic(surface, &changed);
  }
  const Replay result{static_cast<double>(dabs), thread_ms() - start};
  mypaint_brush_unref(theirs);
  mypaint_surface_unref(surface);
  return result;
}
#else
Replay replay_in_mypaint(const Brush& /*brush*/, const Log& /*log*/) { return {}; }
#endif

bool compare_dabs(Brush brush, const Log& log) {
  // Every dab is then a circle of the full size in both engines.
  brush.pressure_size = 0;
  brush.roundness = 1;
  // The engines take turns, so that both meet the same load. The pair with the median ratio is reported.
  std::array<std::pair<Replay, Replay>, 7> pairs;
  for (auto& pair : pairs) pair = {replay(brush, log), replay_in_mypaint(brush, log)};
  std::sort(pairs.begin(), pairs.end(),
            [](const auto& a, const auto& b) { return a.second.ms / a.first.ms < b.second.ms / b.first.ms; });
  const auto [ours, theirs] = pairs[pairs.size() / 2];
  std::string note = "libmypaint is not installed";
  if (theirs.dabs > 0) {
    const double ratio = ours.texel_rate(brush) / theirs.texel_rate(brush);
    note = rounded(ratio) + "x libmypaint's " + rounded(theirs.texel_rate(brush)) + "; " +
           rounded(ours.dabs) + " dabs to " + rounded(theirs.dabs) + (ratio < 2 ? "; MISSED" : "");
  }
  print_row(brush.name + ", " + number_text(brush.size) + " texels", ours.texel_rate(brush), "Mtexel/s",
            note);
  return ours.dabs > 0;
}

// What the editor does in each frame of a stroke, from a 240 Hz pen that circles at 3000 texels a second.
bool time_frames(Brush brush, const Document& start, Player& player) {
  constexpr int kFrames = 120;
  brush.size = 256;
  const Size canvas = start.size();
  History history(start);
  Document shown = start;
  Preset flat = start.to_preset();
  player.set_pile(flat, Rect::of(canvas));
  TiledMap& layer = history.draft().layers[3].thickness;
  Stroke stroke(brush, layer);
  std::vector<double> times;
  double painting = 0;
  for (int frame = 0; frame < kFrames; ++frame) {
    const double began = thread_ms();
    for (int sample = 0; sample < 4; ++sample) {
      const double time = (frame + sample / 4.0) * kFrameSeconds;
      const glm::dvec2 at = 1024.0 + 750.0 * glm::dvec2(std::cos(4 * time), std::sin(4 * time));
      stroke.add({.at = at, .seconds = time}, layer);
    }
    painting += thread_ms() - began;
    if (const Rect changed = history.document().difference(shown); !changed.empty()) {
      history.document().flatten(changed, flat);
      player.set_pile(flat, changed);
    }
    shown = history.document();
    times.push_back(thread_ms() - began);
  }
  const double worst = *std::max_element(times.begin(), times.end());
  print_row(brush.name + ", " + kPaintModeNames[static_cast<size_t>(brush.mode)],
            std::accumulate(times.begin(), times.end(), 0.0) / kFrames, "ms a frame",
            "worst " + rounded(worst) + ", dabs alone " + rounded(painting / kFrames) +
                (worst < 8 ? "" : "; MISSED"));
  return history.has_draft() && flat.thickness == history.document().to_preset().thickness;
}

}  // namespace

bool painting() {
  bool right = true;
  const Log log = stroke_log();
  std::puts("  Dabs times their circle's area, by thread CPU time. Target: twice libmypaint.");
  for (const Brush& brush : builtin_brushes()) right = compare_dabs(brush, log) && right;

  std::puts("  A 256-texel brush on 2048 x 2048 with eight full layers, CPU player. Target: 8 ms.");
  constexpr Size kCanvas{2048, 2048};
  Document document;
  for (int layer = 0; layer < 8; ++layer) {
    ThicknessMap ripples(kCanvas);
    for (int y = 0; y < kCanvas.height; ++y) {
      for (int x = 0; x < kCanvas.width; ++x)
        ripples.at(x, y) = static_cast<uint16_t>(2000 + (x + y * layer) % 97 * 40);
    }
    document.layers.push_back({.thickness = TiledMap(ripples), .opacity = 0.9});
  }
  Player player(document.to_preset());
  for (const Brush& brush : builtin_brushes()) right = time_frames(brush, document, player) && right;
  for (const PaintMode mode :
       {PaintMode::kSubtract, PaintMode::kSmooth, PaintMode::kSmudge, PaintMode::kFlatten}) {
    Brush brush = builtin_brushes().front();
    brush.mode = mode;
    right = time_frames(brush, document, player) && right;
  }
  return right;
}

}  // namespace sandsweep::bench
