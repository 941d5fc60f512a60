#include "presets/format/gesture.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "presets/format/text.hpp"
#include "presets/format/versions.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array kPhaseNames{"down", "move", "up", "cancel", "tilt", "tool", "skip"};
constexpr std::array kToolNames{"soft_brush", "finger", "trowel", "pick", "blower"};

int version_needed(const Gesture& gesture) {
  const auto is_later = [](const Touch& touch) {
    return touch.phase == Phase::kTool && touch.at.x > static_cast<int>(DigTool::kTrowel);
  };
  return std::any_of(gesture.begin(), gesture.end(), is_later) ? 2 : 1;
}

double seconds_of(const Touch& touch) { return static_cast<double>(touch.micros) / kMicrosPerSecond; }

Touch read_sample(const JsonNode& sample, const std::map<int, Touch>& latest) {
  const double seconds = sample.at("t").number(0, kMaxGestureSeconds);
  const auto phase = static_cast<Phase>(sample.at("phase").choice(kPhaseNames));
  if (phase == Phase::kTilt)
    return make_tilt(seconds, sample.at("x").number(-1, 1), sample.at("y").number(-1, 1));
  if (phase == Phase::kTool)
    return make_tool_change(seconds, static_cast<DigTool>(sample.at("tool").choice(kToolNames)));
  if (phase == Phase::kSkip) return make_skip(seconds);
  const std::optional<JsonNode> id_node = sample.find("id");
  const int id = id_node ? id_node->integer(INT_MIN, INT_MAX) : 0;
  const std::optional<JsonNode> pressure = sample.find("pressure");
  const double x = sample.at("x").number(-kMaxTouchOffset, kMaxTouchOffset);
  const double y = sample.at("y").number(-kMaxTouchOffset, kMaxTouchOffset);
  const Touch touch = make_touch(seconds, id, phase, x, y, pressure ? pressure->number(0, 1) : 1);

  const auto previous = latest.find(id);
  if (previous != latest.end() && touch.micros < previous->second.micros) {
    sample.at("t").expected(message("gesture.later_time",
                                    "at least {}, the time of this finger's previous sample",
                                    number_text(seconds_of(previous->second))));
  }
  return touch;
}

// What resampling makes of `touch`, which follows `previous` of the same finger.
size_t samples_played(const Touch& previous, const Touch& touch) {
  if (previous.ends_stroke() || (touch.phase != Phase::kMove && touch.phase != Phase::kUp)) return 1;
  return static_cast<size_t>(std::max<int64_t>(tick_at(touch.micros) - tick_at(previous.micros), 1));
}

void check_fingers(const JsonNode& samples, const Gesture& gesture, Warnings& warnings) {
  std::set<int> down;
  size_t strays = 0;
  for (const Touch& touch : gesture) {
    if (!touch.is_finger()) continue;
    if (touch.phase == Phase::kDown) down.insert(touch.id);
    if (!down.contains(touch.id) && strays++ == 0) {
      warnings.push_back(
          at_key("samples", message("gesture.stray_sample",
                                    "finger {} is not down at t = {}; samples outside a stroke move no sand",
                                    touch.id, number_text(seconds_of(touch)))));
    }
    if (touch.ends_stroke()) down.erase(touch.id);
    if (down.size() > kMaxFingers) {
      samples.fail(message("gesture.many_fingers", "more than {} fingers are down at t = {}", kMaxFingers,
                           number_text(seconds_of(touch))));
    }
  }
}

void check_pressure(const Gesture& gesture, Warnings& warnings) {
  bool touches = false;
  for (const Touch& touch : gesture) {
    if (touch.is_finger() && touch.pressure > 0) return;
    touches = touches || touch.is_finger();
  }
  if (!touches) return;
  warnings.push_back(
      at_key("samples",
             message("gesture.no_pressure",
                     "every touch has pressure 0, which moves nothing; leave \"pressure\" out to mean 1")));
}

}  // namespace

Gesture read_gesture(const JsonNode& parsed, Warnings& warnings) {
  const JsonNode node = migrated(parsed, FileKind::kGesture, warnings);
  node.check_keys(std::vector<std::string>{"$schema", "version", "samples"}, warnings);
  const std::vector<std::string> sample_keys{"t", "id", "phase", "x", "y", "pressure", "tool"};
  const JsonNode samples = node.at("samples");

  Gesture gesture;
  std::map<int, Touch> latest;
  size_t played = 0;
  for (const JsonNode& sample : samples.items(kMaxGestureSamples)) {
    sample.check_keys(sample_keys, warnings);
    gesture.push_back(read_sample(sample, latest));
    const Touch& touch = gesture.back();
    const auto previous = touch.is_finger() ? latest.find(touch.id) : latest.end();
    played += previous == latest.end() ? 1 : samples_played(previous->second, touch);
    if (played > kMaxGestureSamples)
      samples.fail(
          message("gesture.many_samples", "played once a tick, it would have more than 500,000 samples"));
    if (touch.is_finger()) latest[touch.id] = touch;
  }
  // People list one finger's stroke after another's, even when they overlap in time.
  std::stable_sort(gesture.begin(), gesture.end(),
                   [](const Touch& a, const Touch& b) { return a.micros < b.micros; });
  check_fingers(samples, gesture, warnings);
  check_pressure(gesture, warnings);
  return gesture;
}

Json to_json(const Gesture& gesture) { return Json::parse(write_gesture(gesture)); }

// It builds no tree, which for a long recording would be many times the text's size.
std::string write_gesture(const Gesture& gesture) {
  std::string text = "{\"version\": " + std::to_string(version_needed(gesture)) + ", \"samples\": [";
  const auto add = [&](const char* key, const std::string& value) {
    text.append(",\"").append(key).append("\":") += value;
  };
  // Six decimals tell every position apart.
  const auto position = [](int value) { return json_number(std::round(value * 1e6 / kCanvasSpan) / 1e6); };
  const char* separator = "\n  ";
  for (const Touch& touch : gesture) {
    text.append(std::exchange(separator, ",\n  ")).append("{\"t\":") += json_number(seconds_of(touch));
    if (touch.is_finger()) add("id", std::to_string(touch.id));
    add("phase", json_string(kPhaseNames[static_cast<size_t>(touch.phase)]));
    if (touch.phase == Phase::kTool) add("tool", json_string(kToolNames.at(static_cast<size_t>(touch.at.x))));
    if (touch.phase <= Phase::kTilt) {
      add("x", position(touch.at.x));
      add("y", position(touch.at.y));
    }
    if (touch.is_finger()) add("pressure", json_number(static_cast<double>(touch.pressure) / kFullPressure));
    text += '}';
  }
  return text + "\n]}\n";
}

}  // namespace sandsweep
