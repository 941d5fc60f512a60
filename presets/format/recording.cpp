#include "presets/format/recording.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "presets/format/base64.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/samples.hpp"
#include "sim/core/archive.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep {
namespace {

// Two for each stroke, and a tilt, a tool and a skip.
constexpr size_t kMostInTick = 2 * kMaxSweeps + 3;

bool fits_a_gesture(const Gesture& recording) {
  std::map<int, Touch> latest;
  size_t played = 0;
  for (const Touch& touch : recording) {
    if (seconds_of(touch) > kMaxGestureSeconds) return false;
    const auto previous = touch.is_finger() ? latest.find(touch.id) : latest.end();
    played += previous == latest.end() ? 1 : samples_played(previous->second, touch);
    if (touch.is_finger()) latest[touch.id] = touch;
  }
  return played <= kMaxGestureSamples;
}

Gesture unpacked(const JsonNode& packed) {
  Gesture rest;
  try {
    const std::string bytes = from_base64(packed.spelled_text());
    Archive archive(bytes);
    transfer_recorded(archive, rest);
    archive.require(archive.unread().empty(), "it goes on past its end");
  } catch (const std::runtime_error& error) {
    packed.fail(message("recording.damaged", "these are damaged: {}", message_of(error)));
  }
  return rest;
}

}  // namespace

void append_recorded(std::string& text, const Gesture& recording) {
  const size_t listed = std::min(recording.size(), kMaxGestureSamples);
  append_samples(text, std::span(recording).first(listed));
  if (listed == recording.size()) return;
  Gesture rest(recording.begin() + static_cast<ptrdiff_t>(listed), recording.end());
  Archive archive;
  transfer_recorded(archive, rest);
  text.append(",\n\"more_samples\": \"").append(to_base64(archive.written())) += '"';
}

Gesture read_recorded(const JsonNode& file, Warnings& warnings) {
  const JsonNode samples = file.at("samples");
  Gesture recording;
  for (const JsonNode& sample : samples.items(kMaxGestureSamples)) {
    Touch& touch = recording.emplace_back(read_sample(sample, kMaxSeconds, warnings));
    // So many seconds have lost their last microsecond.
    if (seconds_of(touch) > 1e9) touch.micros = tick_start(std::llround(seconds_of(touch) * kTicksPerSecond));
  }
  if (const std::optional<JsonNode> packed = file.find("more_samples")) {
    const Gesture rest = unpacked(*packed);
    recording.insert(recording.end(), rest.begin(), rest.end());
  }
  for (size_t at = 1; at < recording.size(); ++at) {
    const int64_t tick = tick_at(recording[at].micros);
    if (recording[at].micros < recording[at - 1].micros)
      samples.fail(message("recording.out_of_order", "sample {} is earlier than the one before it", at));
    if (at >= kMostInTick && tick_at(recording[at - kMostInTick].micros) == tick)
      samples.fail(message("recording.flood", "tick {} has more samples than a player applies in one", tick));
  }
  return recording;
}

void transfer_recorded(Archive& archive, Gesture& recording) {
  constexpr size_t kLeastBytes = 6;
  size_t count = recording.size();
  archive.number(count, 0, kMaxRecordedSamples);
  archive.require(count <= archive.unread().size() / kLeastBytes, "it is cut short");
  recording.resize(count);
  const auto near = [&](int64_t value, int64_t guess, int64_t least, int64_t most) {
    int64_t difference = value - guess;
    archive.number(difference, least - guess, most - guess);
    return guess + difference;
  };
  Touch before;
  for (Touch& touch : recording) {
    const int64_t earliest = tick_at(before.micros);
    touch.micros = tick_start(near(tick_at(touch.micros), earliest, earliest, kMaxTick));
    archive.number(touch.phase, 0, static_cast<int>(Phase::kSkip));
    const bool tool = touch.phase == Phase::kTool;
    const int farthest = touch.is_finger() ? kMaxPosition : kCanvasSpan;
    touch.id = static_cast<int>(near(touch.id, before.id, INT32_MIN, INT32_MAX));
    touch.at.x = static_cast<int>(
        near(touch.at.x, before.at.x, tool ? 0 : -farthest, tool ? static_cast<int>(kLastTool) : farthest));
    touch.at.y = static_cast<int>(near(touch.at.y, before.at.y, -farthest, farthest));
    touch.pressure = static_cast<int>(near(touch.pressure, before.pressure, 0, kFullPressure));
    before = touch;
  }
}

std::string write_recording(const Gesture& recording) {
  if (fits_a_gesture(recording)) return write_gesture(recording);
  std::string text = R"({"version": 2, "recorded": true, )";
  append_recorded(text, recording);
  return text += "}\n";
}

Gesture read_touches_to_play(const JsonNode& file, Warnings& warnings) {
  if (!is_recorded(file)) return resample(read_gesture(file, warnings));
  Gesture touches = read_recorded(as_gesture(file, warnings), warnings);
  std::map<int, Touch> latest;
  for (const Touch& touch : touches) {
    if (touch.is_finger()) latest[touch.id] = touch;
  }
  for (auto [id, last] : latest) {
    if (last.ends_stroke()) continue;
    last.phase = Phase::kUp;
    last.micros = touches.back().micros;
    touches.push_back(last);
  }
  return touches;
}

}  // namespace sandsweep
