#pragma once

#include <string>

#include "presets/format/json_node.hpp"
#include "sim/core/touch.hpp"

// A recording is the touches that a player applied, each at the start of its tick. It may be far longer than
// a gesture, since it is never resampled. Readers throw InputError.
namespace sandsweep {

class Archive;

inline constexpr size_t kMaxRecordedSamples = 8'000'000;

// Appends "samples", and "more_samples" with those that no JSON list could hold.
void append_recorded(std::string& text, const Gesture& recording);
// From a file that has those keys.
Gesture read_recorded(const JsonNode& file, Warnings& warnings);
// In about 8 bytes a sample.
void transfer_recorded(Archive& archive, Gesture& recording);

// An ordinary gesture if one can hold it, and otherwise one of version 2 with "recorded": true.
std::string write_recording(const Gesture& recording);
// What to queue in order to play a gesture, a recording or a receipt. Every stroke ends.
Gesture read_touches_to_play(const JsonNode& file, Warnings& warnings);

}  // namespace sandsweep
