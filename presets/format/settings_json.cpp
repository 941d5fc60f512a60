#include "presets/format/settings_json.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <charconv>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "presets/format/embedded_image.hpp"
#include "presets/format/keyed_settings.hpp"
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
  for (const SettingInfo& picture : format_of(settings).pile_pictures()) {
    if (picture.object() == name) known.push_back(picture.name());
  }
  object->check_keys(known, warnings);
}

// An item that the settings always have is filled in, not added.
void read_list(const JsonNode& file, const SettingList& list, Settings& settings, Warnings& warnings) {
  const std::optional<JsonNode> node = file.find(list.key);
  if (!node) return;
  std::vector<std::string> pictures;
  for (const SettingInfo& picture : format_of(settings).pile_pictures()) {
    if (picture.object() == list.key) pictures.push_back(picture.name());
  }
  size_t index = 0;
  for (const JsonNode& item : node->items(list.most)) {
    read_table(item, index < list.size(settings) ? list.item(settings, index) : list.add(settings), pictures,
               warnings);
    ++index;
  }
}

int version_needed(const Setting<Settings>& setting, const Settings& settings, const Settings& defaults) {
  const std::array value = numbers_of(setting.of(settings));
  if (value == numbers_of(setting.of(defaults))) return 1;
  return setting.options.empty()
             ? setting.since
             : std::max(setting.since, setting.options[static_cast<size_t>(value[0])].since);
}

int version_needed(const SettingList& list, Settings settings) {
  Settings scratch = defaults_for(settings);
  const std::vector<BoundSetting> fresh = list.add(scratch);
  int version = list.size(settings) == 0 ? 1 : list.since;
  for (size_t index = 0; index < list.size(settings); ++index) {
    const std::vector<BoundSetting> item = list.item(settings, index);
    for (size_t row = 0; row < item.size(); ++row) {
      if (numbers_of(item[row].value) != numbers_of(fresh[row].value))
        version = std::max(version, item[row].info.since);
    }
  }
  return version;
}

// Whether any setting under this object does anything, or has been set.
bool is_in_use(const std::string& object, const Settings& settings, const Settings& defaults) {
  const std::span table = table_for(settings);
  return std::any_of(table.begin(), table.end(), [&](const Setting<Settings>& setting) {
    return setting.key.starts_with(object) &&
           (setting.applies_to(settings) || version_needed(setting, settings, defaults) > 1);
  });
}

// The first key of version 2 that the prize sets.
std::optional<std::string> later_key(const Prize& prize) {
  if (prize.height) return "height";
  if (prize.finishes) return "finishes";
  for (const Setting<Prize>& setting : prize_table()) {
    if (setting.since > 1 && numbers_of(setting.of(prize)) != numbers_of(setting.of({})))
      return setting.name();
  }
  return std::nullopt;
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
  for (const std::string& name : setting_objects(format)) read_object(file, name, settings, warnings);
  for (const SettingList& list : format.lists()) read_list(file, list, settings, warnings);
  return settings;
}

int version_needed(const Settings& settings) {
  const Settings defaults = defaults_for(settings);
  int version = has_floor(settings) ? 2 : 1;
  for (const SettingList& list : format_of(settings).lists())
    version = std::max(version, version_needed(list, settings));
  for (const Setting<Settings>& setting : table_for(settings))
    version = std::max(version, version_needed(setting, settings, defaults));
  for (const TextureSetting& texture : format_of(settings).textures()) {
    if (texture.of(settings)) version = std::max(version, texture.since);
  }
  return version;
}

void write_settings(Settings settings, Json& file) {
  const int version = version_needed(settings);
  const Settings defaults = defaults_for(settings);
  std::vector<SettingValue> written;
  for (const Setting<Settings>& setting : table_for(settings)) {
    if (setting.since > version ||
        (setting.since > 1 && !is_in_use(setting.object() + '.', settings, defaults)))
      continue;
    file[setting.object()][setting.name()] = to_json(setting, written.emplace_back(setting.in(settings)));
  }
  for (const SettingList& list : format_of(settings).lists()) {
    if (list.since > 1 && list.size(settings) == 0) continue;
    Json& items = file[list.key] = Json::array();
    for (size_t index = 0; index < list.size(settings); ++index) {
      Json& item = items.emplace_back();
      // The lowest stratum shares most of its settings with the scene, and each stands once.
      for (const auto& [info, value] : list.item(settings, index)) {
        if (info.since <= version && std::find(written.begin(), written.end(), value) == written.end())
          item[info.name()] = to_json(info, value);
      }
    }
  }
}

void set_by_key(Settings& settings, std::vector<Prize>& prizes, const std::string& key,
                std::string_view text) {
  std::vector<KeyedSetting> rows = keyed_settings(settings);
  for (size_t index = 0; index < prizes.size(); ++index)
    add_keyed("prizes." + std::to_string(index) + '.', bound(prize_table(), prizes[index]), rows);
  const BoundSetting& setting = setting_at(rows, key);
  read_value(JsonNode::from_argument(text, key), setting.info, setting.value);
}

void check_playable(const Settings& settings, std::span<const Prize> prizes) {
  if (const std::optional<Message> refusal = format_of(settings).refusal(settings))
    throw InputError(*refusal);
  for (size_t index = 0; index < prizes.size() && !has_floor(settings); ++index) {
    if (const std::optional<std::string> key = later_key(prizes[index]))
      throw InputError(needs_floor(settings, "prizes." + std::to_string(index) + '.' + *key));
  }
}

}  // namespace sandsweep
