#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <vector>

#include "presets/format/json_node.hpp"
#include "presets/format/settings_table.hpp"

namespace sandsweep {

void read_value(const JsonNode& node, const SettingInfo& info, SettingValue value);
nlohmann::ordered_json to_json(const SettingInfo& info, SettingValue value);

// Reads the settings of `table` that `object` has, and warns about keys that are neither those nor `known`.
template <typename Owner>
void read_table(const JsonNode& object, std::span<const Setting<Owner>> table, Owner& owner,
                std::vector<std::string> known, Warnings& warnings) {
  for (const Setting<Owner>& setting : table) {
    known.push_back(setting.name());
    if (const auto node = object.find(known.back())) read_value(*node, setting, setting.in(owner));
  }
  object.warn_about_other_keys(known, warnings);
}

// The top-level keys that hold settings of this kind, in the table's order.
std::vector<std::string> setting_groups(const Settings& kind);

// The file's header must have been checked.
Settings read_settings(const JsonNode& file, Warnings& warnings);
void write_settings(const Settings& settings, nlohmann::ordered_json& file);

// Sets one value by its dotted path, as --set does. Throws InputError.
void set_by_key(Settings& settings, std::vector<Prize>& prizes, const std::string& key,
                std::string_view text);

// Throws InputError if settings that are each in range cannot be played together.
void check_playable(const Settings& settings);

}  // namespace sandsweep
