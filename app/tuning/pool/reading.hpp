#pragma once

#include <map>

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/document/thumb.hpp"
#include "app/tuning/cost/medium_cost.hpp"
#include "app/tuning/feel/solve.hpp"

// What the bench found of one prize. PoolEntry::solved keeps it, with a digest of all that it depends on.
namespace sandsweep::tuning {

enum class PrizeFlag : uint8_t { kPokesOut, kCannotFinish, kMissesTarget, kOverBudget };
inline constexpr std::array kPrizeFlags{PrizeFlag::kPokesOut, PrizeFlag::kCannotFinish,
                                        PrizeFlag::kMissesTarget, PrizeFlag::kOverBudget};
// In reports.
inline constexpr std::array kPrizeFlagNames{"pokes_out", "cannot_finish", "misses_target", "over_budget"};

struct PrizeReading {
  // The medians are those of `sandsweep feel` on pull 1. The ends and `finished` take in other pulls too.
  feel::Spread swipes;
  feel::Spread seconds;
  double finished = 0;
  Figures cost;  // On the reference phone.
  std::array<bool, kPrizeFlags.size()> flags{};

  [[nodiscard]] bool has(PrizeFlag flag) const { return flags[static_cast<size_t>(flag)]; }
  [[nodiscard]] const feel::Spread& in(feel::Unit unit) const {
    return unit == feel::Unit::kSwipes ? swipes : seconds;
  }
};

// Nothing if it has none.
std::optional<feel::Target> target_of(const Rarity& rarity);
// Within one swipe, or the time that one takes.
bool meets_target(const PrizeReading& reading, const feel::Target& target, const Thumb& thumb = {});

// The last one, even if it is out of date. Nothing if the prize was never measured.
std::optional<PrizeReading> last_reading(const PoolEntry& entry);

// Tells which readings still hold. Making one reads the whole pile, and asking reads a prize's files.
class ReadingKeys {
 public:
  ReadingKeys(const Preset& banner, const Thumb& thumb);

  // Nothing if the prize has changed since it was measured, or anything that its reading depends on has.
  [[nodiscard]] std::optional<PrizeReading> reading(const PoolEntry& entry) const;
  // Whether solve_pool() would leave it alone.
  [[nodiscard]] bool solved(const PoolEntry& entry) const;

  // A new look or payoff changes only `cost`, which is far quicker to find again.
  struct Keys {
    uint64_t dig = 0;
    uint64_t cost = 0;
    bool operator==(const Keys&) const = default;
  };
  [[nodiscard]] Keys keys_of(const PoolEntry& entry) const;
  [[nodiscard]] std::optional<feel::Target> target_for(const PoolEntry& entry) const;

 private:
  struct OfRarity {
    Keys keys;
    std::optional<feel::Target> target;
  };

  Thumb thumb_;
  std::map<std::string, OfRarity> rarities_;
};

}  // namespace sandsweep::tuning
