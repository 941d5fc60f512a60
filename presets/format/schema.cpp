#include "presets/format/schema.hpp"

#include <cctype>
#include <nlohmann/json.hpp>

#include "presets/format/banner/banner.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"
#include "presets/format/versions.hpp"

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
  } else if (std::holds_alternative<uint8_t*>(initial)) {
    for (const SettingOption& option : info.options) schema["enum"].push_back(option.name);
  } else {
    schema.update({{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
  }
  schema["default"] = to_json(info, initial);
  return schema;
}

Json picture_schema(const SettingInfo& info) {
  return {{"title", info.label},
          {"description", info.help + std::string(" A key of \"images\".")},
          {"type", "string"}};
}

Json closed_object() { return {{"type", "object"}, {"additionalProperties", false}}; }

std::string table_row(const std::string& prefix, const SettingInfo& info, SettingValue initial) {
  const Json schema = schema_of(info, initial);
  const Json& value = schema["default"];
  std::string range = "`#rrggbb`";
  if (value.is_number()) range = number_text(info.least) + " to " + number_text(info.most);
  if (value.is_number() && info.least == info.most) range = number_text(info.least);
  if (value.is_boolean()) range = "`true`, `false`";
  if (!info.options.empty()) range.clear();
  for (const SettingOption& option : info.options)
    range.append(range.empty() ? "`" : ", `").append(option.name).append("`");
  const std::string shown = value.is_number() ? number_text(value.get<double>()) : "`" + value.dump() + "`";
  return "| `" + prefix + std::string(info.key) + "` | " + range + " | " + info.unit + " | " + shown + " | " +
         info.help + " |\n";
}

Json list_schema(std::span<const BoundSetting> fresh, size_t most) {
  Json item = closed_object();
  for (const auto& [info, initial] : fresh) item["properties"][info.name()] = schema_of(info, initial);
  return {{"type", "array"}, {"maxItems", most}, {"items", item}};
}

std::string table_rows(const std::string& prefix, std::span<const BoundSetting> fresh) {
  std::string rows;
  for (const auto& [info, initial] : fresh) rows += table_row(prefix, info, initial);
  return rows;
}

template <typename Owner>
Json object_schema(std::span<const Setting<Owner>> table) {
  Owner fresh;
  return list_schema(bound(table, fresh), 0)["items"];
}

Json banner_schema() {
  const Json name{{"type", "string"}, {"minLength", 1}, {"maxLength", kLongestName}};
  Json rarity = object_schema(rarity_table());
  rarity["required"] = {"name"};
  rarity["properties"]["name"] = name;
  rarity["properties"]["settings"] = {
      {"type", "object"}, {"description", "The settings that it overrides, by their dotted paths."}};
  Json listed = closed_object();
  listed["required"] = {"id", "rarity", "file"};
  listed["properties"] = {{"id", name}, {"rarity", name}, {"file", {{"type", "string"}}}};
  Json banner = closed_object();
  banner["required"] = {"rarities"};
  banner["properties"] = {{"slot", object_schema(slot_table())},
                          {"vary", object_schema(variation_table())},
                          {"rarities", {{"type", "array"}, {"maxItems", kMaxRarities}, {"items", rarity}}},
                          {"pool", {{"type", "array"}, {"maxItems", kMaxPool}, {"items", listed}}}};
  return banner;
}

template <typename Owner>
std::string rows_of_fresh(const std::string& prefix, std::span<const Setting<Owner>> table) {
  Owner fresh;
  return table_rows(prefix, bound(table, fresh));
}

Json kind_schema(const MediumFormat& format) {
  Settings settings = format.defaults();
  Json properties{{"$schema", {{"type", "string"}}},
                  {"version", {{"type", "integer"}, {"minimum", 1}, {"maximum", kFormatVersion}}},
                  {"kind", {{"const", format.kind()}}}};
  for (const std::string& name : setting_objects(format)) properties[name] = closed_object();
  for (const Setting<Settings>& setting : format.table())
    properties[setting.object()]["properties"][setting.name()] = schema_of(setting, setting.in(settings));
  Json images{{"type", "object"},
              {"description", "PNGs of up to 2048 a side."},
              {"additionalProperties", {{"type", "string"}, {"pattern", "^data:image/png;base64,"}}}};
  Json schema = closed_object();
  for (const SettingList& list : format.lists())
    properties[list.key] = list_schema(list.add(settings), list.most);
  for (const TextureSetting& texture : format.textures())
    properties[texture.object()]["properties"][texture.name()] = picture_schema(texture);
  for (const SettingInfo& picture : format.pile_pictures()) {
    Json& holder = properties[picture.object()];
    const bool listed = holder.contains("items");
    (listed ? holder["items"] : holder)["properties"][picture.name()] = picture_schema(picture);
    if (listed) holder["items"]["required"] = {picture.name()};
  }
  properties["banner"] = banner_schema();
  if (format.pile_is_optional()) {
    images["description"] =
        "PNGs of up to 2048 a side. \"thickness\", if there is one, is the silt. It is grey and sets the "
        "canvas's size.";
  } else {
    images["description"] =
        "PNGs of up to 2048 a side. \"thickness\", or else the lowest stratum, is grey and sets the canvas's "
        "size.";
    schema["required"] = {"images"};
    schema["anyOf"] = {{{"required", {"strata"}}},
                       {{"properties", {{"images", {{"required", {"thickness"}}}}}}}};
  }

  Prize prize;
  Json prizes = list_schema(bound(prize_table(), prize), kMaxPrizes);
  prizes["items"]["required"] = {"image"};
  prizes["items"]["properties"]["image"] = {{"type", "string"}, {"description", "A key of \"images\"."}};
  for (const SettingInfo& picture : prize_pictures())
    prizes["items"]["properties"][picture.name()] = picture_schema(picture);
  properties["prizes"] = prizes;
  properties["images"] = images;
  schema["properties"] = properties;
  return schema;
}

std::string reference_section(std::string title, const std::string& rows) {
  title[0] = static_cast<char>(std::toupper(title[0]));
  return "\n## " + title + "\n\n| Key | Range | Unit | Default | Meaning |\n|---|---|---|---|---|\n" + rows;
}

std::string picture_row(std::string_view key, const char* help) {
  return "| `" + std::string(key) + "` | a key of `images` |  | none | " + help + " Not for `--set`. |\n";
}

}  // namespace

std::string preset_schema() {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
              {"title", "Sandsweep preset"},
              {"type", "object"},
              {"required", {"version", "kind"}}};
  for (const MediumFormat* format : medium_formats()) {
    schema["properties"]["kind"]["enum"].push_back(format->kind());
    schema["allOf"].push_back(
        {{"if", {{"properties", {{"kind", {{"const", format->kind()}}}}}}}, {"then", kind_schema(*format)}});
  }
  return schema.dump(2) + '\n';
}

std::string settings_reference() {
  std::string page =
      "# Settings\n\n"
      "Each key is a dotted path in a preset, and a `KEY` for `--set KEY=VALUE`. A setting that is left out\n"
      "takes its default. Settings under `look`, `camera` and `payoff` never change the simulation.\n\n"
      "`./dev generate` writes this page and the [JSON Schema](../presets/schema/preset.schema.json) from\n"
      "the tables in `presets/format`.\n";
  for (const MediumFormat* format : medium_formats()) {
    Settings settings = format->defaults();
    std::string rows = table_rows("", bound(format->table(), settings));
    for (const TextureSetting& texture : format->textures()) rows += picture_row(texture.key, texture.help);
    for (const SettingList& list : format->lists())
      rows += table_rows(list.key + std::string(".N."), list.add(settings));
    for (const SettingInfo& picture : format->pile_pictures()) rows += picture_row(picture.key, picture.help);
    page += reference_section(format->kind(), rows);
  }
  Prize prize;
  std::string rows = table_rows("prizes.N.", bound(prize_table(), prize));
  for (const SettingInfo& picture : prize_pictures())
    rows += picture_row("prizes.N." + picture.name(), picture.help);
  return page + reference_section("prizes", rows) +
         reference_section("banners", rows_of_fresh("banner.slot.", slot_table()) +
                                          rows_of_fresh("banner.vary.", variation_table()) +
                                          rows_of_fresh("banner.rarities.N.", rarity_table())) +
         reference_section("a banner's prize file", rows_of_fresh("prize.", fit_table()));
}

}  // namespace sandsweep
