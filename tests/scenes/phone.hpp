#pragma once

#include <nlohmann/json.hpp>

#include "presets/format/gesture.hpp"
#include "presets/format/text.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::scenes {

// What a phone would send after one stroke on that scene.
inline nlohmann::ordered_json phone_take(const Preset& scene, const std::string& revision,
                                         int64_t ticks = 30) {
  Player player(scene);
  const Gesture gesture = stroke({100, 100}, {20, 50}, {80, 55}, 3);
  player.queue(gesture);
  player.run_to(ticks);
  return {{"dig", "first"},
          {"device", "Pixel"},
          {"preset", revision},
          {"ticks", ticks},
          {"hash", hash_text(player.hash())},
          {"frame_ms", {16, 17, 50, 16.5, 15}},
          {"gesture", to_json(gesture)}};
}

// The same on that preset's file.
inline nlohmann::ordered_json phone_take(const std::string& preset, const std::string& revision,
                                         int64_t ticks = 30) {
  Warnings warnings;
  return phone_take(read_preset(preset, warnings), revision, ticks);
}

}  // namespace sandsweep::scenes
