#include "presets/format/samples.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <utility>

#include "presets/format/text.hpp"
#include "presets/format/versions.hpp"

namespace sandsweep {
namespace {

constexpr std::array kPhaseNames{"down", "move", "up", "cancel", "tilt", "tool", "skip"};
constexpr std::array kToolNames{"soft_brush", "finger", "trowel", "pick", "blower"};

}  // namespace

bool is_recorded(const JsonNode& file) {
  const std::optional<JsonNode> version = file.find("version");
  if (!version || version->integer(1, INT32_MAX) == 1) return false;
  const std::optional<JsonNode> flag = file.find("recorded");
  return flag ? flag->boolean() : kind_of(file) == FileKind::kReceipt;
}

JsonNode as_gesture(const JsonNode& parsed, Warnings& warnings) {
  if (kind_of(parsed) == FileKind::kReceipt) return migrated(parsed, FileKind::kReceipt, warnings);
  JsonNode node = migrated(parsed, FileKind::kGesture, warnings);
  std::vector<std::string> keys{"$schema", "version", "samples"};
  if (is_recorded(node)) keys.insert(keys.end(), {"recorded", "more_samples"});
  node.check_keys(keys, warnings);
  return node;
}

Touch read_sample(const JsonNode& sample, double most_seconds, Warnings& warnings) {
  static const std::array<std::string, 7> kKeys{"t", "id", "phase", "x", "y", "pressure", "tool"};
  sample.check_keys(kKeys, warnings);
  const double seconds = sample.at("t").number(0, most_seconds);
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
  return make_touch(seconds, id, phase, x, y, pressure ? pressure->number(0, 1) : 1);
}

// It builds no tree, which for a long recording would be many times the text's size.
void append_samples(std::string& text, std::span<const Touch> touches) {
  const auto add = [&](const char* key, const std::string& value) {
    text.append(",\"").append(key).append("\":") += value;
  };
  // Six decimals tell every position apart.
  const auto position = [](int value) { return json_number(std::round(value * 1e6 / kCanvasSpan) / 1e6); };
  text += "\"samples\": [";
  const char* separator = "\n  ";
  for (const Touch& touch : touches) {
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
  text += "\n]";
}

size_t samples_played(const Touch& previous, const Touch& touch) {
  if (previous.ends_stroke() || (touch.phase != Phase::kMove && touch.phase != Phase::kUp)) return 1;
  return static_cast<size_t>(std::max<int64_t>(tick_at(touch.micros) - tick_at(previous.micros), 1));
}

}  // namespace sandsweep
