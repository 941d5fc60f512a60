#include "app/tuning/pool/banner_warnings.hpp"

#include "presets/format/keyed_settings.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::tuning {
namespace {

constexpr size_t kNamedPrizes = 5;

// These show nothing until the sand is moved, and leave the tools alone.
bool keeps_the_secret(std::string_view key) {
  return key.starts_with("payoff.") || key.starts_with("reveal.") || key == "look.dust" ||
         key == "look.flying_grains";
}

std::array<double, 3> numbers_at(Settings settings, const std::string& key) {
  return numbers_of(setting_at(keyed_settings(settings), key).value);
}

Message giveaway(const Preset& banner, const Rarity& rarity, const Override& own) {
  const bool in_frame =
      own.key != "look.show_tool" &&
      (own.key == "floor.height" || own.key.ends_with(".seed") ||
       same_simulation(banner.settings, settings_for({.settings = {own}}, banner.settings)));
  const std::string name = json_string(rarity.name);
  return in_frame ? message("pool.shows_rarity",
                            "the rarity {} has its own {}, which gives it away before the first touch", name,
                            own.key)
                  : message("pool.feels_rarity",
                            "the rarity {} has its own {}, which gives it away by how the tools work", name,
                            own.key);
}

Message flagged(PrizeFlag flag, const std::string& names) {
  switch (flag) {
    case PrizeFlag::kPokesOut:
      return message("pool.poke_out", "prizes that show before the first touch, or leave the canvas: {}",
                     names);
    case PrizeFlag::kCannotFinish:
      return message("pool.cannot_finish", "prizes that simulated players do not finish: {}", names);
    case PrizeFlag::kMissesTarget:
      return message("pool.miss_target", "prizes that miss their rarity's target: {}", names);
    case PrizeFlag::kOverBudget:
      break;
  }
  return message("pool.over_budget", "prizes that are over the phone's budget: {}", names);
}

}  // namespace

Warnings giveaway_warnings(const Preset& banner) {
  Warnings warnings;
  const std::vector<Rarity>& rarities = banner.banner->rarities;
  for (const Rarity& rarity : rarities) {
    for (const Override& own : rarity.settings) {
      if (keeps_the_secret(own.key) || numbers_at(banner.settings, own.key) == own.numbers) continue;
      const bool shared = std::ranges::all_of(rarities, [&](const Rarity& other) {
        return numbers_at(settings_for(other, banner.settings), own.key) == own.numbers;
      });
      if (!shared) warnings.push_back(giveaway(banner, rarity, own));
    }
  }
  if (const std::string key = "look.prize_relief";
      find_setting(banner.settings, key) != nullptr && numbers_at(banner.settings, key)[0] > 0)
    warnings.push_back(at_key(
        key, message("pool.shows_relief", "the prize's shape shows through the sand, which gives it away")));
  return warnings;
}

Warnings pool_warnings(const Preset& banner, const Pool& pool, const Thumb& thumb) {
  const ReadingKeys keys(banner, thumb);
  std::array<std::vector<std::string>, kPrizeFlags.size()> ids;
  for (const PoolEntry& entry : pool.entries) {
    const std::optional<PrizeReading> reading = keys.reading(entry);
    for (size_t flag = 0; reading && flag < ids.size(); ++flag) {
      if (reading->flags[flag]) ids[flag].push_back(entry.id);
    }
  }
  Warnings warnings;
  for (size_t flag = 0; flag < ids.size(); ++flag) {
    std::string names;
    for (size_t index = 0; index < std::min(ids[flag].size(), kNamedPrizes); ++index)
      names += (index == 0 ? "" : ", ") + json_string(ids[flag][index]);
    if (ids[flag].size() > kNamedPrizes)
      names += " (+" + std::to_string(ids[flag].size() - kNamedPrizes) + ")";
    if (!names.empty()) warnings.push_back(flagged(kPrizeFlags[flag], names));
  }
  return warnings;
}

}  // namespace sandsweep::tuning
