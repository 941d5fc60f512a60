#include "presets/format/settings_json.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <nlohmann/json.hpp>

#include "presets/format/embedded_image.hpp"
#include "presets/format/text.hpp"
#include "presets/format/water/tables.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

void read(const JsonNode& node, const SettingInfo& info, double& value) {
  value = node.number(info.least, info.most);
}

void read(const JsonNode& node, const SettingInfo& info, int& value) {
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
    node.expected(verbatim("a colour from \"#000000\" to \"#ffffff\""));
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

void read_fixtures(const JsonNode& file, water::Physics& physics, Warnings& warnings) {
  for_each_fixture_list(physics, [&](const char* key, auto& list, auto table) {
    const std::optional<JsonNode> items = file.find(key);
    if (!items) return;
    for (const JsonNode& item : items->items(water::kMaxFixtures))
      read_table(item, table, list.emplace_back(), {}, warnings);
  });
}

}  // namespace

void read_value(const JsonNode& node, const SettingInfo& info, SettingValue value) {
  std::visit([&](auto* field) { read(node, info, *field); }, value);
}

Json to_json(const SettingInfo& info, SettingValue value) {
  return std::visit([&](auto* field) { return written(info, *field); }, value);
}

std::vector<std::string> setting_groups(const Settings& kind) {
  std::vector<std::string> groups;
  for (const SettingInfo& info : table_for(kind)) {
    if (groups.empty() || groups.back() != info.group()) groups.push_back(info.group());
  }
  return groups;
}

Settings read_settings(const JsonNode& file, Warnings& warnings) {
  Settings settings;
  if (file.at("kind").text() == "water") read_fixtures(file, settings.water.emplace().physics, warnings);
  for (const std::string& name : setting_groups(settings)) {
    const std::optional<JsonNode> group = file.find(name);
    if (!group) continue;
    std::vector<std::string> known;
    for (const Setting<Settings>& setting : table_for(settings)) {
      if (setting.group() != name) continue;
      known.push_back(setting.name());
      if (const auto node = group->find(setting.name())) read_value(*node, setting, setting.in(settings));
    }
    for (const TextureSetting& texture : texture_table()) {
      if (settings.water || texture.group() != name) continue;
      known.push_back(texture.name());
      if (const auto node = group->find(texture.name()))
        settings.look.*texture.image = read_named_image(file, *node);
    }
    group->warn_about_other_keys(known, warnings);
  }
  return settings;
}

void write_settings(const Settings& settings, Json& file) {
  Settings copy = settings;  // The table hands out pointers that could write.
  for (const Setting<Settings>& setting : table_for(settings)) {
    file[setting.group()][setting.name()] = to_json(setting, setting.in(copy));
  }
  if (!copy.water) return;
  for_each_fixture_list(copy.water->physics, [&](const char* key, auto& list, auto table) {
    Json& items = file[key] = Json::array();
    for (auto& fixture : list) {
      Json& item = items.emplace_back();
      for (const auto& setting : table) item[setting.name()] = to_json(setting, setting.in(fixture));
    }
  });
}

void set_by_key(Settings& settings, std::vector<Prize>& prizes, const std::string& key,
                std::string_view text) {
  std::vector<std::string> known;
  const auto try_table = [&](auto table, auto& owner, const std::string& prefix) {
    for (const auto& setting : table) {
      known.push_back(prefix + std::string(setting.key));
      if (known.back() != key) continue;
      read_value(JsonNode::from_argument(text, key), setting, setting.in(owner));
      return true;
    }
    return false;
  };
  bool found = try_table(table_for(settings), settings, "");
  const auto try_list = [&](const std::string& name, auto& list, auto table) {
    for (size_t i = 0; i < list.size(); ++i)
      found = found || try_table(table, list[i], name + "." + std::to_string(i) + ".");
  };
  try_list("prizes", prizes, prize_table());
  if (settings.water) for_each_fixture_list(settings.water->physics, try_list);
  if (!found)
    throw InputError(at_key(key, with_suggestion(verbatim("there is no such setting."), key, known)));
}

void check_playable(const Settings& settings) {
  if (!settings.water) return;
  if (const std::string refusal = water::refusal(settings.water->physics); !refusal.empty())
    throw InputError(refusal);
}

}  // namespace sandsweep
