#include "presets/format/settings_json.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <charconv>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "presets/format/embedded_image.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

void read(const JsonNode& node, const SettingInfo& info, double& value) {
  value = node.number(info.least, info.most);
}

void read(const JsonNode& node, const SettingInfo& info, int& value) {
  if (info.least == info.most && node.number(-DBL_MAX, DBL_MAX) != info.least)
    node.expected(verbatim(number_text(info.least)));
  value = node.integer(static_cast<int>(info.least), static_cast<int>(info.most));
}

void read(const JsonNode& node, const SettingInfo& /*info*/, bool& value) { value = node.boolean(); }

void read(const JsonNode& node, const SettingInfo& info, uint8_t& value) {
  std::vector<const char*> names;
  names.reserve(info.options.size());
  for (const SettingOption& option : info.options) names.push_back(option.name);
  value = static_cast<uint8_t>(node.choice(names));
}

void read(const JsonNode& node, const SettingInfo& /*info*/, Colour& value) {
  const std::string text = node.text();
  const char* end = text.data() + text.size();
  uint32_t rgb = 0;
  if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
    node.expected(message("setting.wanted_colour", "a colour from \"#000000\" to \"#ffffff\""));
  }
  value = {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb)};
}

template <typename Plain>
Json written(const SettingInfo& /*info*/, Plain value) {
  return value;
}

Json written(const SettingInfo& info, uint8_t index) { return info.options[index].name; }

Json written(const SettingInfo& /*info*/, Colour colour) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), "#%02x%02x%02x", colour.r, colour.g, colour.b);
  return text.data();
}

void read_object(const JsonNode& file, const std::string& name, Settings& settings, Warnings& warnings) {
  const std::optional<JsonNode> object = file.find(name);
  if (!object) return;
  std::vector<std::string> known;
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (setting.object() != name) continue;
    known.push_back(setting.name());
    if (const auto node = object->find(setting.name())) read_value(*node, setting, setting.in(settings));
  }
  for (const TextureSetting& texture : format_of(settings).textures()) {
    if (texture.object() != name) continue;
    known.push_back(texture.name());
    if (const auto node = object->find(texture.name())) texture.in(settings) = read_named_image(file, *node);
  }
  object->check_keys(known, warnings);
}

}  // namespace

void read_value(const JsonNode& node, const SettingInfo& info, SettingValue value) {
  std::visit([&](auto* field) { read(node, info, *field); }, value);
}

Json to_json(const SettingInfo& info, SettingValue value) {
  return std::visit([&](auto* field) { return written(info, *field); }, value);
}

void read_table(const JsonNode& object, std::span<const BoundSetting> table, std::vector<std::string> known,
                Warnings& warnings) {
  for (const auto& [info, value] : table) {
    known.push_back(info.name());
    if (const auto node = object.find(known.back())) read_value(*node, info, value);
  }
  object.check_keys(known, warnings);
}

void write_table(std::span<const BoundSetting> table, Json& object) {
  for (const auto& [info, value] : table) object[info.name()] = to_json(info, value);
}

std::vector<std::string> setting_objects(const MediumFormat& format) {
  std::vector<std::string> names;
  for (const SettingInfo& info : format.table()) {
    if (names.empty() || names.back() != info.object()) names.push_back(info.object());
  }
  return names;
}

Settings read_settings(const JsonNode& file, const MediumFormat& format, Warnings& warnings) {
  Settings settings = format.defaults();
  for (const SettingList& list : format.lists()) {
    const std::optional<JsonNode> items = file.find(list.key);
    if (!items) continue;
    for (const JsonNode& item : items->items(list.most)) read_table(item, list.add(settings), {}, warnings);
  }
  for (const std::string& name : setting_objects(format)) read_object(file, name, settings, warnings);
  return settings;
}

int version_needed(const Settings& settings) {
  const Settings defaults = defaults_for(settings);
  int version = 1;
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (numbers_of(setting.of(settings)) != numbers_of(setting.of(defaults)))
      version = std::max(version, setting.since);
  }
  return version;
}

void write_settings(Settings settings, Json& file) {
  const int version = version_needed(settings);
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (setting.since <= version)
      file[setting.object()][setting.name()] = to_json(setting, setting.in(settings));
  }
  for (const SettingList& list : format_of(settings).lists()) {
    Json& items = file[list.key] = Json::array();
    for (size_t index = 0; index < list.size(settings); ++index)
      write_table(list.item(settings, index), items.emplace_back());
  }
}

void set_by_key(Settings& settings, std::vector<Prize>& prizes, const std::string& key,
                std::string_view text) {
  std::vector<std::string> known;
  bool found = false;
  const auto search = [&](const std::string& prefix, std::span<const BoundSetting> table) {
    for (const auto& [info, value] : table) {
      if (known.emplace_back(prefix + std::string(info.key)) != key) continue;
      read_value(JsonNode::from_argument(text, key), info, value);
      found = true;
    }
  };
  const auto item = [](const char* list, size_t index) { return list + ('.' + std::to_string(index) + '.'); };
  search("", bound(table_for(settings), settings));
  for (size_t index = 0; index < prizes.size(); ++index)
    search(item("prizes", index), bound(prize_table(), prizes[index]));
  for (const SettingList& list : format_of(settings).lists()) {
    for (size_t index = 0; index < list.size(settings); ++index)
      search(item(list.key, index), list.item(settings, index));
  }
  if (found) return;
  throw InputError(
      at_key(key, with_suggestion(message("setting.unknown", "there is no such setting."), key, known)));
}

void check_playable(const Settings& settings) {
  if (const std::optional<Message> refusal = format_of(settings).refusal(settings))
    throw InputError(*refusal);
}

}  // namespace sandsweep
