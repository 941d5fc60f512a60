#pragma once

#include <nlohmann/json_fwd.hpp>

#include "presets/format/preset.hpp"
#include "sim/pull/layout.hpp"

// A banner is a preset with a floor and no prizes, and with rules for burying those that are won.
namespace sandsweep {

inline constexpr size_t kMaxPool = 1000;
inline constexpr size_t kMaxRarities = 16;
// Of an id or a rarity's name, in bytes.
inline constexpr size_t kLongestName = 200;

struct Override {
  std::string key;                // As for --set.
  std::array<double, 3> numbers;  // As numbers_of() gives them.

  bool operator==(const Override&) const = default;
};

struct Rarity {
  std::string name;
  // Its target. At most one is set, and the other is 0.
  double swipes = 0;
  double seconds = 0;
  double depth = 0;                  // Of a prize that is only a picture.
  std::vector<Override> settings{};  // Its payoff is those under "payoff".

  bool operator==(const Rarity&) const = default;
};

// A prize that was exported with the banner. The runtime never needs it.
struct Listed {
  std::string id;
  std::string rarity;
  std::string file;  // From the banner's folder.

  bool operator==(const Listed&) const = default;
};

struct BannerRules {
  Slot slot;
  Variation vary;
  std::vector<Rarity> rarities;  // The commonest first.
  std::vector<Listed> pool;

  // Throws InputError, which names those that there are.
  [[nodiscard]] const Rarity& rarity(std::string_view name) const;
  bool operator==(const BannerRules&) const = default;
};

// Keys are relative to "banner.slot", "banner.vary", "banner.rarities.N" and a prize file's "prize".
std::span<const Setting<Slot>> slot_table();
std::span<const Setting<Variation>> variation_table();
std::span<const Setting<Rarity>> rarity_table();
std::span<const Setting<Fit>> fit_table();

// The banner's settings with the rarity's own. Throws InputError.
Settings settings_for(const Rarity& rarity, Settings settings);
// The overrides that turn `banner` into `wanted`, which has the same medium and strata.
std::vector<Override> overrides_between(Settings banner, Settings wanted);

// These take or give a file's "banner", and throw InputError.
BannerRules read_banner_rules(const JsonNode& node, const Settings& settings, Warnings& warnings);
nlohmann::ordered_json to_json(BannerRules rules, const Settings& settings);
// As --set does, for a key under "banner".
void set_by_key(BannerRules& rules, const Settings& settings, const std::string& key, std::string_view text);

}  // namespace sandsweep
