#include "app/tuning/pool/reading.hpp"

#include <cmath>

#include "app/tuning/painted_maps.hpp"
#include "app/tuning/pool/record.hpp"
#include "presets/format/keyed_settings.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep::tuning {
namespace {

// Raise it when the players, the burial or the way of measuring changes.
constexpr uint64_t kBenchVersion = 1;

uint64_t with_numbers(std::span<const double> numbers, uint64_t key) {
  for (const double number : numbers) {
    const int64_t millionths = std::llround(number * 1e6);
    key = digest_bytes(&millionths, sizeof millionths, key);
  }
  return key;
}

template <typename Owner>
uint64_t with_table(std::span<const Setting<Owner>> table, const Owner& owner, uint64_t key) {
  for (const Setting<Owner>& row : table) key = with_numbers(numbers_of(row.of(owner)), key);
  return key;
}

// Colours cost nothing, and move no sand.
uint64_t with_settings(Settings settings, uint64_t key) {
  for (const KeyedSetting& row : keyed_settings(settings)) {
    if (!std::holds_alternative<Colour*>(row.setting.value))
      key = with_numbers(numbers_of(row.setting.value), key);
  }
  for (const TextureSetting& texture : format_of(settings).textures()) {
    const Size size = texture.of(settings) ? texture.of(settings)->size() : Size();
    key = with_numbers(std::array{1.0 * size.width, 1.0 * size.height}, key);
  }
  return key;
}

Settings simulated_part(Settings settings) {
  format_of(settings).copy_look(defaults_for(settings), settings);
  settings.payoff = {};
  return settings;
}

uint64_t key_of_pile(Preset banner) {
  uint64_t key = with_numbers(std::array{1.0 * banner.canvas().width}, kBenchVersion);
  for (const ThicknessMap* map : painted_maps(banner)) {
    // A project may hold a flat floor that its export leaves out.
    if (std::ranges::any_of(map->values(), [](uint16_t level) { return level != 0; }))
      key = digest_bytes(map->values().data(), map->values().size_bytes(), key);
    else if (map != &banner.floor)
      key = digest("blank", key);
  }
  return with_table(variation_table(), banner.banner->vary,
                    with_table(slot_table(), banner.banner->slot, key));
}

}  // namespace

std::optional<feel::Target> target_of(const Rarity& rarity) {
  if (rarity.swipes > 0) return feel::Target{feel::Unit::kSwipes, rarity.swipes};
  if (rarity.seconds > 0) return feel::Target{feel::Unit::kSeconds, rarity.seconds};
  return std::nullopt;
}

bool meets_target(const PrizeReading& reading, const feel::Target& target, const Thumb& thumb) {
  return std::abs(reading.in(target.unit).median - target.amount) <=
         feel::one_swipe(target.unit, thumb) + 1e-9;
}

std::optional<PrizeReading> last_reading(const PoolEntry& entry) {
  const std::optional<PrizeRecord> record = record_of(entry);
  return record ? std::optional(record->reading) : std::nullopt;
}

ReadingKeys::ReadingKeys(const Preset& banner, const Thumb& thumb) : thumb_(thumb) {
  if (!banner.banner)
    throw InputError(message("pool.no_banner", "this is a preset, and only a banner has a pool"));
  const uint64_t shared =
      with_numbers(std::array{thumb.speed, thumb.stroke, thumb.miss, thumb.pause}, key_of_pile(banner));
  for (const Rarity& rarity : banner.banner->rarities) {
    const Settings own = settings_for(rarity, banner.settings);
    rarities_[rarity.name] = {{with_settings(simulated_part(own), shared), with_settings(own, 0)},
                              target_of(rarity)};
  }
}

ReadingKeys::Keys ReadingKeys::keys_of(const PoolEntry& entry) const {
  const auto rarity = rarities_.find(entry.rarity);
  if (rarity == rarities_.end() || !entry.art) return {};
  Fit dug = entry.fit;
  dug.finish = Fit().finish;
  dug.relight = Fit().relight;
  const uint64_t art = entry.art->digest();
  const Keys& shared = rarity->second.keys;
  return {with_table(fit_table(), dug, digest_bytes(&art, sizeof art, shared.dig)),
          with_table(fit_table(), entry.fit, shared.cost)};
}

std::optional<feel::Target> ReadingKeys::target_for(const PoolEntry& entry) const {
  const auto rarity = rarities_.find(entry.rarity);
  return rarity == rarities_.end() ? std::nullopt : rarity->second.target;
}

std::optional<PrizeReading> ReadingKeys::reading(const PoolEntry& entry) const {
  std::optional<PrizeRecord> record = record_of(entry);
  if (!record || record->keys != keys_of(entry)) return std::nullopt;
  // A new target changes no dig.
  const std::optional<feel::Target> target = target_for(entry);
  record->reading.flags[static_cast<size_t>(PrizeFlag::kMissesTarget)] =
      target && !meets_target(record->reading, *target, thumb_);
  return record->reading;
}

bool ReadingKeys::solved(const PoolEntry& entry) const {
  const std::optional<PrizeReading> current = reading(entry);
  if (!current) return false;
  const std::optional<PrizeRecord> record = record_of(entry);
  return !current->has(PrizeFlag::kMissesTarget) || (record && record->searched_for == target_for(entry));
}

}  // namespace sandsweep::tuning
