#include "app/tuning/feel/manner.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "sim/core/resample.hpp"

namespace sandsweep::feel {
namespace {

// Anything shorter is a tap, or a slip.
constexpr double kLeastStroke = 0.03;
constexpr double kLegLength = 0.04;
// Other lines are tried in steps of an eighth of the brush's radius, this far to each side.
constexpr int kLinesInRadius = 8;
constexpr double kFarthestLine = 0.4;

struct Stroke {
  int64_t down = 0;  // Ticks.
  int64_t up = 0;
  double length = 0;
  Vec last;
  std::vector<Vec> pass;  // Its way, until it turns back or outruns a swipe.
  bool passed = false;
  bool after_tool_change = false;

  void go_to(Vec at, bool ends) {
    length += std::abs(at - last);
    last = at;
    const double leg = std::abs(at - pass.back());
    if (passed || leg == 0 || (leg < kLegLength && !ends)) return;
    passed = std::abs(at - pass.front()) < std::abs(pass.back() - pass.front());
    if (!passed) pass.push_back(at);
    passed = passed || length > kLongestSwipe;
  }
};

// In the order of their starts. `take` has been resampled.
std::vector<Stroke> strokes_of(const Gesture& take, Size canvas) {
  const double unit = static_cast<double>(kCanvasSpan) * canvas.shorter();
  std::vector<Stroke> strokes;
  std::map<int, size_t> by_finger;
  bool changed_tool = false;
  for (const Touch& touch : take) {
    changed_tool = changed_tool || touch.phase == Phase::kTool;
    if (!touch.is_finger()) continue;
    const Vec at(1.0 * touch.at.x * canvas.width / unit, 1.0 * touch.at.y * canvas.height / unit);
    if (touch.phase == Phase::kDown) {
      by_finger[touch.id] = strokes.size();
      strokes.push_back(
          {.down = tick_at(touch.micros), .last = at, .pass = {at}, .after_tool_change = changed_tool});
      changed_tool = false;
    }
    const auto held = by_finger.find(touch.id);
    if (held == by_finger.end()) continue;
    Stroke& stroke = strokes[held->second];
    stroke.up = tick_at(touch.micros);
    stroke.go_to(at, touch.ends_stroke());
    if (touch.ends_stroke()) by_finger.erase(held);
  }
  return strokes;
}

// How far to its left or right. Nothing if it lies before the start or past the end.
std::optional<double> beside(std::span<const Vec> pass, Vec at) {
  for (size_t leg = 1; leg < pass.size(); ++leg) {
    const Vec way = pass[leg] - pass[leg - 1];
    const Vec place = (at - pass[leg - 1]) / way;
    if (leg == 1 && place.real() < 0) break;
    if (place.real() <= 1) return place.imag() * std::abs(way);
  }
  return std::nullopt;
}

double aim_of(const Stroke& stroke, std::span<const Patch> sand, double radius) {
  const double step = radius / kLinesInRadius;
  const int own = static_cast<int>(kFarthestLine / step);
  std::vector<double> met(static_cast<size_t>(2 * own + 1));
  for (const Patch& patch : sand) {
    const std::optional<double> aside = beside(stroke.pass, patch.at);
    if (!aside || std::abs(*aside) > kFarthestLine + radius) continue;
    const double place = own + *aside / step;
    const int first = std::max(static_cast<int>(std::ceil(place - kLinesInRadius)), 0);
    for (int line = first; line <= std::min<double>(place + kLinesInRadius, 2 * own); ++line) {
      const double off = (line - place) / kLinesInRadius;
      met[static_cast<size_t>(line)] += patch.cover * (1 - off * off);
    }
  }
  const double best = std::ranges::max(met);
  return best > 0 ? met[static_cast<size_t>(own)] / best : 0;
}

// Times come in whole ticks, so a plain median would jump.
std::optional<double> middle_of(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  const std::span middle =
      std::span(values).subspan(values.size() / 3, values.size() - values.size() / 3 * 2);
  return std::accumulate(middle.begin(), middle.end(), 0.0) / static_cast<double>(middle.size());
}

double seconds_between(int64_t from, int64_t to) { return static_cast<double>(to - from) / kTicksPerSecond; }

}  // namespace

Manner manner_of(std::span<const Gesture> takes, Size canvas, double brush_radius, DigRunner* runner) {
  std::vector<double> speeds;
  std::vector<double> lengths;
  std::vector<double> pauses;
  std::vector<double> aims;
  for (const Gesture& recorded : takes) {
    const Gesture take = resample(recorded);
    std::vector<Stroke> strokes = strokes_of(take, canvas);
    // A resting palm does not end the pause between two strokes.
    std::erase_if(strokes, [](const Stroke& stroke) { return stroke.length < kLeastStroke; });
    std::vector<int64_t> starts;
    for (const Stroke& stroke : strokes) {
      lengths.push_back(stroke.length);
      speeds.push_back(stroke.length / seconds_between(stroke.down, std::max(stroke.up, stroke.down + 1)));
      if (!starts.empty() && !stroke.after_tool_change)
        pauses.push_back(std::max(seconds_between(strokes[starts.size() - 1].up, stroke.down), 0.0));
      starts.push_back(stroke.down);
    }
    if (runner == nullptr) continue;
    runner->watch(take, starts, [&](size_t index, std::span<const Patch> sand) {
      if (!sand.empty()) aims.push_back(aim_of(strokes[index], sand, brush_radius));
    });
  }
  Manner manner{.strokes = lengths.size(),
                .speed = middle_of(speeds),
                .stroke = middle_of(lengths),
                .pause = middle_of(pauses)};
  if (!aims.empty())
    manner.aim = std::accumulate(aims.begin(), aims.end(), 0.0) / static_cast<double>(aims.size());
  return manner;
}

}  // namespace sandsweep::feel
