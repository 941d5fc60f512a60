#include "presets/format/schema.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/preset.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"
#include "presets/format/water/tables.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

constexpr const char* kMaskHelp =
    "A grey picture, stretched over the prize's. Progress is measured where it is light, instead of where "
    "the prize is opaque.";

Json schema_of(const SettingInfo& info, SettingValue initial) {
  Json schema{{"title", info.label}, {"description", info.help}};
  if (std::holds_alternative<double*>(initial)) {
    schema.update({{"type", "number"}, {"minimum", info.least}, {"maximum", info.most}});
  } else if (std::holds_alternative<int*>(initial)) {
    schema.update({{"type", "integer"},
                   {"minimum", static_cast<int>(info.least)},
                   {"maximum", static_cast<int>(info.most)}});
  } else if (std::holds_alternative<bool*>(initial)) {
    schema["type"] = "boolean";
  } else if (std::holds_alternative<uint8_t*>(initial)) {
    for (const SettingOption& option : info.options) schema["enum"].push_back(option.name);
  } else {
    schema.update({{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
  }
  schema["default"] = to_json(info, initial);
  return schema;
}

Json closed_object() { return {{"type", "object"}, {"additionalProperties", false}}; }

std::string table_row(const std::string& prefix, const SettingInfo& info, SettingValue initial) {
  const Json schema = schema_of(info, initial);
  const Json& value = schema["default"];
  std::string range = "`#rrggbb`";
  if (value.is_number()) range = number_text(info.least) + " to " + number_text(info.most);
  if (value.is_boolean()) range = "`true`, `false`";
  if (!info.options.empty()) range.clear();
  for (const SettingOption& option : info.options)
    range.append(range.empty() ? "`" : ", `").append(option.name).append("`");
  const std::string shown = value.is_number() ? number_text(value.get<double>()) : "`" + value.dump() + "`";
  return "| `" + prefix + std::string(info.key) + "` | " + range + " | " + info.unit + " | " + shown + " | " +
         info.help + " |\n";
}

template <typename Item>
Json list_schema(std::span<const Setting<Item>> table, size_t most) {
  Json item = closed_object();
  Item fresh;
  for (const Setting<Item>& setting : table)
    item["properties"][setting.name()] = schema_of(setting, setting.in(fresh));
  return {{"type", "array"}, {"maxItems", most}, {"items", item}};
}

template <typename Owner>
std::string table_rows(const std::string& prefix, std::span<const Setting<Owner>> table, Owner&& fresh = {}) {
  std::string rows;
  for (const Setting<Owner>& setting : table) rows += table_row(prefix, setting, setting.in(fresh));
  return rows;
}

Json kind_schema(Settings settings) {
  Json properties{{"$schema", {{"type", "string"}}},
                  {"version", {{"const", kFormatVersion}}},
                  {"kind", {{"const", settings.kind()}}}};
  for (const std::string& group : setting_groups(settings)) properties[group] = closed_object();
  for (const Setting<Settings>& setting : table_for(settings)) {
    properties[setting.group()]["properties"][setting.name()] = schema_of(setting, setting.in(settings));
  }
  Json images{{"type", "object"},
              {"description", "PNGs of up to 2048 a side."},
              {"additionalProperties", {{"type", "string"}, {"pattern", "^data:image/png;base64,"}}}};
  Json schema = closed_object();
  if (settings.water) {
    for_each_fixture_list(settings.water->physics, [&](const char* key, const auto& /*list*/, auto table) {
      properties[key] = list_schema(table, water::kMaxFixtures);
    });
  } else {
    for (const TextureSetting& texture : texture_table()) {
      properties[texture.group()]["properties"][texture.name()] = {
          {"title", texture.label},
          {"description", texture.help + std::string(" A key of \"images\".")},
          {"type", "string"}};
    }
    images["description"] = "PNGs of up to 2048 a side. \"thickness\" is grey, and sets the canvas's size.";
    images["required"] = {"thickness"};
    schema["required"] = {"images"};
  }

  Json prizes = list_schema(prize_table(), kMaxPrizes);
  prizes["items"]["required"] = {"image"};
  prizes["items"]["properties"]["image"] = {{"type", "string"}, {"description", "A key of \"images\"."}};
  prizes["items"]["properties"]["mask"] = {{"type", "string"},
                                           {"description", kMaskHelp + std::string(" A key of \"images\".")}};
  properties["prizes"] = prizes;
  properties["images"] = images;
  schema["properties"] = properties;
  return schema;
}

}  // namespace

std::string preset_schema() {
  const Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                    {"title", "Sandsweep preset"},
                    {"type", "object"},
                    {"required", {"version", "kind"}},
                    {"if", {{"properties", {{"kind", {{"const", "water"}}}}}}},
                    {"then", kind_schema({.water = water::Scene()})},
                    {"else", kind_schema({})}};
  return schema.dump(2) + '\n';
}

std::string settings_reference() {
  const std::string heading = "| Key | Range | Unit | Default | Meaning |\n|---|---|---|---|---|\n";
  std::string page =
      "# Settings\n\n"
      "Each key is a dotted path in a preset, and a `KEY` for `--set KEY=VALUE`. A setting that is left out\n"
      "takes its default. Settings under `look` and `camera` never change the simulation.\n\n"
      "`./dev generate` writes this page and the [JSON Schema](../presets/schema/preset.schema.json) from\n"
      "the tables in `presets/format`.\n\n## Sand\n\n" +
      heading + table_rows("", settings_table());
  for (const TextureSetting& texture : texture_table()) {
    page += "| `" + std::string(texture.key) + "` | a key of `images` |  | none | " + texture.help +
            " Not for `--set`. |\n";
  }
  Settings tank{.water = water::Scene()};
  page += "\n## Water\n\n" + heading + table_rows("", table_for(tank), defaults_for(tank));
  for_each_fixture_list(tank.water->physics, [&](const std::string& key, const auto& /*list*/, auto table) {
    page += table_rows(key + ".N.", table);
  });
  return page + "\n## Prizes\n\n" + heading + table_rows("prizes.N.", prize_table()) +
         "| `prizes.N.mask` | a key of `images` |  | none | " + kMaskHelp + " Not for `--set`. |\n";
}

}  // namespace sandsweep
