#include "presets/format/banner/banner.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/banner/names.hpp"
#include "presets/format/keyed_settings.hpp"
#include "presets/format/settings_json.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

constexpr size_t kMaxOverrides = 256;

Override read_override(const JsonNode& node, const std::string& key, Settings& scratch) {
  const std::vector<KeyedSetting> rows = keyed_settings(scratch);
  const BoundSetting& setting = setting_at(rows, key);
  read_value(node, setting.info, setting.value);
  return {key, numbers_of(setting.value)};
}

void read_overrides(const JsonNode& object, const Settings& settings, Rarity& rarity, Warnings& warnings) {
  Settings scratch = settings;
  for (const std::string& key : object.keys(kMaxOverrides)) {
    const std::optional<JsonNode> node = object.find(key);
    if (!node) continue;
    const bool never_simulated = key.starts_with("look.") || key.starts_with("payoff.");
    if (never_simulated && find_setting(settings, key) == nullptr) {
      warnings.push_back(at_key(shortened(key), message("banner.unknown_override",
                                                        "there is no such setting, so it was ignored.")));
      continue;
    }
    rarity.settings.push_back(read_override(*node, key, scratch));
  }
}

void check_target(const Rarity& rarity) {
  if (rarity.swipes > 0 && rarity.seconds > 0) {
    throw InputError(message("banner.two_targets", "the rarity {} has a target in both swipes and seconds",
                             json_string(rarity.name)));
  }
}

Rarity read_rarity(const JsonNode& item, const Settings& settings, Warnings& warnings) {
  Rarity rarity{read_name(item.at("name"))};
  read_table(item, bound(rarity_table(), rarity), {"name", "settings"}, warnings);
  check_target(rarity);
  if (const std::optional<JsonNode> object = item.find("settings")) {
    read_overrides(*object, settings, rarity, warnings);
    settings_for(rarity, settings);
  }
  return rarity;
}

Listed read_listed(const JsonNode& item, const BannerRules& rules, Warnings& warnings) {
  Listed prize{read_name(item.at("id")), read_name(item.at("rarity")),
               item.at("file").text(4 * kLongestName)};
  item.check_keys(std::array<std::string, 3>{"id", "rarity", "file"}, warnings);
  try {
    prize.rarity = rules.rarity(prize.rarity).name;
  } catch (const InputError& error) {
    item.at("rarity").fail(error.message());
  }
  for (const Listed& earlier : rules.pool) {
    if (earlier.id == prize.id) item.at("id").fail(message("banner.same_id", "another prize has this id"));
  }
  if (prize.file.empty() || prize.file.starts_with('/') ||
      prize.file.find_first_of("\\:") != std::string::npos ||
      ('/' + prize.file + '/').find("/../") != std::string::npos)
    item.at("file").expected(message("banner.wanted_path", "a path inside the banner's folder"));
  return prize;
}

}  // namespace

const Rarity& BannerRules::rarity(std::string_view name) const {
  std::string all;
  for (const Rarity& each : rarities) {
    if (each.name == name) return each;
    all.append(all.empty() ? "" : ", ").append(json_string(each.name));
  }
  throw InputError(message("banner.unknown_rarity", "the banner has no rarity {}; it has {}",
                           json_string(shortened(name)), all));
}

Settings settings_for(const Rarity& rarity, Settings settings) {
  const size_t strata = strata_in(settings);
  const std::vector<KeyedSetting> rows = keyed_settings(settings);
  for (const Override& own : rarity.settings) set_numbers(setting_at(rows, own.key), own.numbers);
  if (strata_in(settings) != strata) {
    throw InputError(
        message("banner.other_model", "the rarity {} cannot change the model", json_string(rarity.name)));
  }
  return settings;
}

std::vector<Override> overrides_between(Settings banner, Settings wanted) {
  const std::vector<KeyedSetting> before = keyed_settings(banner);
  const std::vector<KeyedSetting> after = keyed_settings(wanted);
  std::vector<Override> overrides;
  for (size_t row = 0; row < std::min(before.size(), after.size()); ++row) {
    const std::array numbers = numbers_of(after[row].setting.value);
    if (numbers == numbers_of(before[row].setting.value)) continue;
    overrides.push_back({after[row].key, numbers});
    // The lowest stratum's settings have two keys, and one is enough.
    set_numbers(before[row].setting, numbers);
  }
  return overrides;
}

BannerRules read_banner_rules(const JsonNode& node, const Settings& settings, Warnings& warnings) {
  if (!has_floor(settings)) throw InputError(needs_floor(settings, "banner"));
  BannerRules rules;
  node.check_keys(std::array<std::string, 4>{"slot", "vary", "rarities", "pool"}, warnings);
  if (const auto slot = node.find("slot")) read_table(*slot, bound(slot_table(), rules.slot), {}, warnings);
  if (const auto vary = node.find("vary"))
    read_table(*vary, bound(variation_table(), rules.vary), {}, warnings);
  for (const JsonNode& item : node.at("rarities").items(kMaxRarities)) {
    Rarity rarity = read_rarity(item, settings, warnings);
    for (const Rarity& earlier : rules.rarities) {
      if (earlier.name == rarity.name)
        item.at("name").fail(message("banner.same_name", "another rarity has this name"));
    }
    rules.rarities.push_back(std::move(rarity));
  }
  if (const auto pool = node.find("pool")) {
    for (const JsonNode& item : pool->items(kMaxPool))
      rules.pool.push_back(read_listed(item, rules, warnings));
  }
  return rules;
}

nlohmann::ordered_json to_json(BannerRules rules, const Settings& settings) {
  using Json = nlohmann::ordered_json;
  Json banner;
  write_table(bound(slot_table(), rules.slot), banner["slot"]);
  write_table(bound(variation_table(), rules.vary), banner["vary"]);
  banner["rarities"] = Json::array();
  for (Rarity& rarity : rules.rarities) {
    Json item{{"name", rarity.name}};
    write_table(bound(rarity_table(), rarity), item);
    Settings own = settings_for(rarity, settings);
    const std::vector<KeyedSetting> rows = keyed_settings(own);
    item["settings"] = Json::object();
    for (const Override& changed : rarity.settings) {
      const BoundSetting& setting = setting_at(rows, changed.key);
      item["settings"][changed.key] = to_json(setting.info, setting.value);
    }
    banner["rarities"].push_back(std::move(item));
  }
  banner["pool"] = Json::array();
  for (const Listed& prize : rules.pool)
    banner["pool"].push_back({{"id", prize.id}, {"rarity", prize.rarity}, {"file", prize.file}});
  return banner;
}

void set_by_key(BannerRules& rules, const Settings& settings, const std::string& key, std::string_view text) {
  const JsonNode value = JsonNode::from_argument(text, key);
  std::vector<KeyedSetting> rows;
  add_keyed("banner.slot.", bound(slot_table(), rules.slot), rows);
  add_keyed("banner.vary.", bound(variation_table(), rules.vary), rows);
  for (size_t index = 0; index < rules.rarities.size(); ++index) {
    Rarity& rarity = rules.rarities[index];
    const std::string prefix = "banner.rarities." + std::to_string(index) + '.';
    // A new target takes the old one's place.
    if (key == prefix + "swipes" || key == prefix + "seconds") rarity.swipes = rarity.seconds = 0;
    add_keyed(prefix, bound(rarity_table(), rarity), rows);
    const std::string overrides = prefix + "settings.";
    if (!key.starts_with(overrides)) continue;
    Settings scratch = settings;
    const Override own = read_override(value, key.substr(overrides.size()), scratch);
    std::erase_if(rarity.settings, [&](const Override& earlier) { return earlier.key == own.key; });
    rarity.settings.push_back(own);
    settings_for(rarity, settings);
    return;
  }
  const BoundSetting& setting = setting_at(rows, key);
  read_value(value, setting.info, setting.value);
}

}  // namespace sandsweep
