#include "presets/format/settings_json.hpp"

#include <array>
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
  value = node.integer(static_cast<int>(info.least), static_cast<int>(info.most));
}

void read(const JsonNode& node, const SettingInfo& /*info*/, bool& value) { value = node.boolean(); }

void read(const JsonNode& node, const SettingInfo& /*info*/, sand::Edges& value) {
  value = static_cast<sand::Edges>(node.choice(kEdgeNames));
}

void read(const JsonNode& node, const SettingInfo& /*info*/, Colour& value) {
  const std::string& text = node.text();
  const char* end = text.data() + text.size();
  uint32_t rgb = 0;
  if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
    node.expected("a colour from \"#000000\" to \"#ffffff\"");
  }
  value = {static_cast<uint8_t>(rgb >> 16), static_cast<uint8_t>(rgb >> 8), static_cast<uint8_t>(rgb)};
}

template <typename Plain>
Json written(Plain value) {
  return value;
}

Json written(sand::Edges edges) { return kEdgeNames[static_cast<size_t>(edges)]; }

Json written(Colour colour) {
  std::array<char, 8> text{};
  std::snprintf(text.data(), text.size(), "#%02x%02x%02x", colour.r, colour.g, colour.b);
  return text.data();
}

}  // namespace

void read_value(const JsonNode& node, const SettingInfo& info, SettingValue value) {
  std::visit([&](auto* field) { read(node, info, *field); }, value);
}

Json to_json(SettingValue value) {
  return std::visit([](auto* field) { return written(*field); }, value);
}

std::vector<std::string> setting_groups() {
  std::vector<std::string> groups;
  for (const SettingInfo& info : settings_table()) {
    if (groups.empty() || groups.back() != info.group()) groups.push_back(info.group());
  }
  return groups;
}

Settings read_settings(const JsonNode& file, Warnings& warnings) {
  Settings settings;
  for (const std::string& name : setting_groups()) {
    const std::optional<JsonNode> group = file.find(name);
    if (!group) continue;
    std::vector<std::string> known;
    for (const Setting<Settings>& setting : settings_table()) {
      if (setting.group() != name) continue;
      known.push_back(setting.name());
      if (const auto node = group->find(setting.name())) read_value(*node, setting, setting.in(settings));
    }
    for (const TextureSetting& texture : texture_table()) {
      if (texture.group() != name) continue;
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
  for (const Setting<Settings>& setting : settings_table()) {
    file[setting.group()][setting.name()] = to_json(setting.in(copy));
  }
}

void set_by_key(Settings& settings, std::vector<sand::Prize>& prizes, const std::string& key,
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
  if (try_table(settings_table(), settings, "")) return;
  for (size_t i = 0; i < prizes.size(); ++i) {
    if (try_table(prize_table(), prizes[i], "prizes." + std::to_string(i) + ".")) return;
  }
  throw InputError(key + ": there is no such setting." + suggestion(key, known));
}

}  // namespace sandsweep
