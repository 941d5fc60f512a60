#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "presets/format/json_node.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep {

inline constexpr int kMaxGestureSeconds = 3600;
inline constexpr size_t kMaxGestureSamples = 500'000;

// `node` is a gesture file, or the same object inside a project. Throws InputError.
Gesture read_gesture(const JsonNode& parsed, Warnings& warnings);

nlohmann::ordered_json to_json(const Gesture& gesture);
// One sample a line. Reading it back gives exactly the same touches.
std::string write_gesture(const Gesture& gesture);

}  // namespace sandsweep
