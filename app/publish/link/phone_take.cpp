#include "app/publish/link/phone_take.hpp"

#include "app/authoring/banner/pool.hpp"
#include "app/runtime/player.hpp"
#include "presets/format/banner/names.hpp"
#include "presets/format/banner/pull.hpp"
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

TakenPull read_taken_pull(const JsonNode& node) {
  TakenPull pull{.seed = static_cast<uint32_t>(node.at("seed").number(0, UINT32_MAX)), .ids = {}};
  for (const JsonNode& prize : node.at("prizes").items(kMaxBuried))
    pull.ids.push_back(read_name(prize.at("id")));
  if (pull.ids.empty()) node.at("prizes").fail(message("link.empty_pull", "a pull needs a prize"));
  return pull;
}

std::optional<Preset> scene_of(const PhoneTake& take, const Revision& played) {
  Warnings unheard;
  Preset preset = read_preset(*played.bytes, unheard);
  if (!preset.banner) return preset;
  if (!take.pull || !played.extras.pool) return std::nullopt;
  std::vector<WonPrize> won;
  for (const std::string& id : take.pull->ids) {
    const PoolEntry* entry = played.extras.pool->find(id);
    if (entry == nullptr) return std::nullopt;
    won.push_back(opened(*entry));
  }
  return pulled(preset, won, take.pull->seed);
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
  if (const std::optional<JsonNode> pull = file.find("pull")) take.pull = read_taken_pull(*pull);
  if (take.device.empty()) take.device = "?";
  return take;
}

std::optional<std::string> replayed_hash(const PhoneTake& take, const Revision& played,
                                         const std::atomic<bool>& stop) {
  constexpr int kTicksBetweenLooks = 2;
  const std::optional<Preset> scene = scene_of(take, played);
  if (!scene) return std::nullopt;
  Player player(*scene);
  player.queue(resample(*take.gesture));
  while (player.tick() < take.ticks && !stop) player.advance(take.ticks, kTicksBetweenLooks);
  return stop ? std::nullopt : std::optional(hash_text(player.hash()));
}

}  // namespace sandsweep::publish
