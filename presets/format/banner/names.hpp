#pragma once

#include "presets/format/banner/banner.hpp"

// Prizes' ids and rarities' names.
namespace sandsweep {

// From 1 to kLongestName bytes of UTF-8, with no control codes.
bool is_name(std::string_view text);
// What an error says is wanted instead.
Message wanted_name();
// Throws InputError.
std::string read_name(const JsonNode& node);

}  // namespace sandsweep
