#pragma once

#include "presets/format/banner/won_prize.hpp"

// A banner's prizes as the tools hold them. A thousand decoded ones would not fit in memory.
namespace sandsweep {

// PNG files. All but `picture` may be empty.
struct PrizeArt {
  std::string picture;
  std::string height;
  std::string finishes;
  std::string mask;

  [[nodiscard]] uint64_t digest() const;
};

struct PoolEntry {
  std::string id;
  std::string rarity;
  Fit fit;
  std::shared_ptr<const PrizeArt> art;
  // What the bench last found, in words that only it reads. The prize's file keeps them.
  std::string solved{};

  bool operator==(const PoolEntry&) const = default;
};

// A value, in the order of the rarities and then of the ids.
struct Pool {
  std::vector<PoolEntry> entries;

  // Null if there is none.
  [[nodiscard]] const PoolEntry* find(std::string_view id) const;
  // Puts it in its place, instead of any that has its id. Throws InputError if the pool is full.
  void put(PoolEntry entry, const BannerRules& rules);
  bool operator==(const Pool&) const = default;
};

Message pool_is_full();

// Cuts off its transparent margin, and shrinks it to what a slot of `texels` across can show. One with no
// height is given one. Throws InputError if nothing of it is opaque.
PoolEntry pool_entry(std::string id, std::string rarity, Prize prize, double texels);
// Decodes its pictures. Throws InputError.
WonPrize opened(const PoolEntry& entry);

// A prize's own file, as text or as a part of a project. Reading throws InputError, and decodes nothing.
nlohmann::ordered_json to_json(const PoolEntry& entry);
std::string write_prize_file(const PoolEntry& entry);
PoolEntry read_pool_entry(const JsonNode& parsed, Warnings& warnings);

}  // namespace sandsweep
