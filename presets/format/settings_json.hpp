#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <vector>

#include "presets/format/json_node.hpp"
#include "presets/format/medium_format.hpp"

namespace sandsweep {

void read_value(const JsonNode& node, const SettingInfo& info, SettingValue value);
nlohmann::ordered_json to_json(const SettingInfo& info, SettingValue value);

// Reads the settings of `table` that `object` has, and warns about keys that are neither those nor `known`.
void read_table(const JsonNode& object, std::span<const BoundSetting> table, std::vector<std::string> known,
                Warnings& warnings);
void write_table(std::span<const BoundSetting> table, nlohmann::ordered_json& object);

// The top-level objects that hold this medium's settings, in the table's order.
std::vector<std::string> setting_objects(const MediumFormat& format);

Settings read_settings(const JsonNode& file, const MediumFormat& format, Warnings& warnings);
// The oldest format version that can hold these settings, and so the one that they are written in.
int version_needed(const Settings& settings);
void write_settings(Settings settings, nlohmann::ordered_json& file);

// Sets one value by its dotted path, as --set does. Throws InputError.
void set_by_key(Settings& settings, std::vector<Prize>& prizes, const std::string& key,
                std::string_view text);

// Throws InputError if settings that are each in range cannot be played together.
void check_playable(const Settings& settings, std::span<const Prize> prizes = {});

}  // namespace sandsweep
