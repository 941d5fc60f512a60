#pragma once

#include "presets/format/medium_format.hpp"

namespace sandsweep {

// A setting under its whole dotted path, such as "strata.1.hardness".
struct KeyedSetting {
  std::string key;
  BoundSetting setting;
};

void add_keyed(const std::string& prefix, std::span<const BoundSetting> table,
               std::vector<KeyedSetting>& rows);
// The medium's table, and then each item of its lists.
std::vector<KeyedSetting> keyed_settings(Settings& settings);
// Throws InputError, with a suggestion.
const BoundSetting& setting_at(std::span<const KeyedSetting> rows, const std::string& key);

}  // namespace sandsweep
