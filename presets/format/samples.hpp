#pragma once

#include "presets/format/json_node.hpp"
#include "sim/core/touch.hpp"

// The list "samples", which gestures, recordings and receipts have in common. Readers throw InputError.
namespace sandsweep {

// Whether it is a receipt, or a recording that is too long for a gesture.
bool is_recorded(const JsonNode& file);
// A gesture, or one of those, as its readers see it.
JsonNode as_gesture(const JsonNode& parsed, Warnings& warnings);
Touch read_sample(const JsonNode& sample, double most_seconds, Warnings& warnings);
// With its key, and one sample a line.
void append_samples(std::string& text, std::span<const Touch> touches);
// How many samples resampling makes of `touch`, which follows `previous` of the same finger.
size_t samples_played(const Touch& previous, const Touch& touch);

inline double seconds_of(const Touch& touch) { return static_cast<double>(touch.micros) / kMicrosPerSecond; }

}  // namespace sandsweep
