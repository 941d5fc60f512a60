#include "app/publish/link/phone_take.hpp"

#include "app/runtime/player.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/text.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::publish {
namespace {

constexpr size_t kMostFrameTimes = 7200;
constexpr double kLongestFrame = 1e9;
constexpr size_t kLongestWord = 64;

FrameTimes frame_times_of(const JsonNode& list) {
  std::vector<double> times;
  for (const JsonNode& time : list.items(kMostFrameTimes)) times.push_back(time.number(0, kLongestFrame));
  if (times.empty()) return {};
  std::sort(times.begin(), times.end());
  return {times.size(), times[times.size() / 2], times[times.size() * 19 / 20], times.back()};
}

}  // namespace

PhoneTake read_phone_take(std::string_view bytes) {
  const JsonNode file = JsonNode::parse(bytes);
  const auto word = [&](const char* key) { return shortened(file.at(key).text(kLongestWord)); };
  Warnings unheard;
  PhoneTake take{.dig = word("dig"),
                 .device = word("device"),
                 .revision = word("preset"),
                 .ticks = file.at("ticks").integer(0, kMaxGestureSeconds * kTicksPerSecond),
                 .hash = word("hash"),
                 .frames = frame_times_of(file.at("frame_ms")),
                 .gesture = std::make_shared<const Gesture>(read_gesture(file.at("gesture"), unheard))};
  if (take.device.empty()) take.device = "?";
  return take;
}

std::optional<std::string> replayed_hash(const PhoneTake& take, std::string_view preset,
                                         const std::atomic<bool>& stop) {
  constexpr int kTicksBetweenLooks = 2;
  Warnings unheard;
  Player player(read_preset(preset, unheard));
  player.queue(resample(*take.gesture));
  while (player.tick() < take.ticks && !stop) player.advance(take.ticks, kTicksBetweenLooks);
  return stop ? std::nullopt : std::optional(hash_text(player.hash()));
}

}  // namespace sandsweep::publish
