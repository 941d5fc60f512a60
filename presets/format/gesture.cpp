#include "presets/format/gesture.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "presets/format/samples.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

int version_needed(const Gesture& gesture) {
  const auto is_later = [](const Touch& touch) {
    return touch.phase == Phase::kTool && touch.at.x > static_cast<int>(DigTool::kTrowel);
  };
  return std::any_of(gesture.begin(), gesture.end(), is_later) ? 2 : 1;
}

void check_time(const JsonNode& sample, const Touch& touch, const Touch& previous) {
  if (touch.micros >= previous.micros) return;
  sample.at("t").expected(message("gesture.later_time",
                                  "at least {}, the time of this finger's previous sample",
                                  number_text(seconds_of(previous))));
}

[[noreturn]] void refuse_as_too_many(const JsonNode& samples) {
  samples.fail(
      message("gesture.many_samples", "played once a tick, it would have more than 500,000 samples"));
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
  const JsonNode node = as_gesture(parsed, warnings);
  const JsonNode samples = node.at("samples");
  if (is_recorded(node) && node.find("more_samples")) refuse_as_too_many(samples);

  Gesture gesture;
  std::map<int, Touch> latest;
  size_t played = 0;
  for (const JsonNode& sample : samples.items(kMaxGestureSamples)) {
    const Touch& touch = gesture.emplace_back(read_sample(sample, kMaxGestureSeconds, warnings));
    const auto previous = touch.is_finger() ? latest.find(touch.id) : latest.end();
    if (previous != latest.end()) check_time(sample, touch, previous->second);
    played += previous == latest.end() ? 1 : samples_played(previous->second, touch);
    if (played > kMaxGestureSamples) refuse_as_too_many(samples);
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

std::string write_gesture(const Gesture& gesture) {
  std::string text = "{\"version\": " + std::to_string(version_needed(gesture)) + ", ";
  append_samples(text, gesture);
  return text += "}\n";
}

}  // namespace sandsweep
