#include "presets/format/schema.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/preset.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

using Json = nlohmann::ordered_json;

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
  } else if (std::holds_alternative<sand::Edges*>(initial)) {
    schema["enum"] = kEdgeNames;
  } else {
    schema.update({{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
  }
  schema["default"] = to_json(initial);
  return schema;
}

Json closed_object() { return {{"type", "object"}, {"additionalProperties", false}}; }

std::string table_row(const std::string& prefix, const SettingInfo& info, SettingValue initial) {
  const Json schema = schema_of(info, initial);
  const Json& value = schema["default"];
  std::string range = "`#rrggbb`";
  if (value.is_number()) range = number_text(info.least) + " to " + number_text(info.most);
  if (value.is_boolean()) range = "`true`, `false`";
  if (schema.contains("enum")) range = "`open`, `closed`";
  const std::string shown = value.is_number() ? number_text(value.get<double>()) : "`" + value.dump() + "`";
  return "| `" + prefix + std::string(info.key) + "` | " + range + " | " + info.unit + " | " + shown + " | " +
         info.help + " |\n";
}

}  // namespace

std::string preset_schema() {
  Json properties{{"$schema", {{"type", "string"}}},
                  {"version", {{"const", kFormatVersion}}},
                  {"kind", {{"const", "sand"}}}};
  for (const std::string& group : setting_groups()) properties[group] = closed_object();
  Settings settings;
  for (const Setting<Settings>& setting : settings_table()) {
    properties[setting.group()]["properties"][setting.name()] = schema_of(setting, setting.in(settings));
  }
  for (const TextureSetting& texture : texture_table()) {
    properties[texture.group()]["properties"][texture.name()] = {
        {"title", texture.label},
        {"description", texture.help + std::string(" A key of \"images\".")},
        {"type", "string"}};
  }

  Json item = closed_object();
  item["required"] = {"image"};
  item["properties"]["image"] = {{"type", "string"}, {"description", "A key of \"images\"."}};
  sand::Prize prize;
  for (const Setting<sand::Prize>& setting : prize_table()) {
    item["properties"][setting.name()] = schema_of(setting, setting.in(prize));
  }
  properties["prizes"] = {{"type", "array"}, {"maxItems", sand::kMaxPrizes}, {"items", item}};
  properties["images"] = {
      {"type", "object"},
      {"description", "PNGs of up to 2048 a side. \"thickness\" is grey, and sets the canvas's size."},
      {"required", {"thickness"}},
      {"additionalProperties", {{"type", "string"}, {"pattern", "^data:image/png;base64,"}}}};

  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Sandsweep preset"}};
  schema.update(closed_object());
  schema["required"] = {"version", "kind", "images"};
  schema["properties"] = properties;
  return schema.dump(2) + '\n';
}

std::string settings_reference() {
  std::string page =
      "# Settings\n\n"
      "Each key is a dotted path in a preset, and a `KEY` for `--set KEY=VALUE`. A setting that is left out\n"
      "takes its default. Settings under `look` never change the simulation.\n\n"
      "`./dev generate` writes this page and the [JSON Schema](../presets/schema/preset.schema.json) from\n"
      "`presets/format/settings_table.cpp`.\n\n"
      "| Key | Range | Unit | Default | Meaning |\n|---|---|---|---|---|\n";
  Settings settings;
  for (const Setting<Settings>& setting : settings_table())
    page += table_row("", setting, setting.in(settings));
  for (const TextureSetting& texture : texture_table()) {
    page += "| `" + std::string(texture.key) + "` | a key of `images` |  | none | " + texture.help +
            " Not for `--set`. |\n";
  }
  sand::Prize prize;
  for (const Setting<sand::Prize>& setting : prize_table())
    page += table_row("prizes.N.", setting, setting.in(prize));
  return page;
}

}  // namespace sandsweep
