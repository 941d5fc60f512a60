#pragma once

#include <functional>
#include <set>

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/document/document.hpp"

// Edits of a banner's rules and pool. One that changes nothing leaves the document equal to what it was, and
// so does one that throws InputError.
namespace sandsweep {

using PrizeIds = std::set<std::string, std::less<>>;

// Of the pool's pictures. With more, its project could be too large to open again.
inline constexpr size_t kMaxPoolBytes = size_t{240} << 20;
size_t bytes_of(const PrizeArt& art);
size_t bytes_of(const Pool& pool);

// Unless it is one. Its largest prize gives the slot, its prizes go, and model 1 becomes model 2.
void make_banner(Document& document, Warnings& warnings);
// Puts the pool in the order of these rarities. Throws InputError if its pictures are too large.
void set_banner(Document& document, BannerRules rules, Pool pool);
// For a change that leaves the rarities' names and order alone.
void change_rules(Document& document, const std::function<void(BannerRules&)>& change);

// These two throw InputError if the name is taken, or is no name. A new rarity is the rarest.
void add_rarity(Document& document, const std::string& name);
void rename_rarity(Document& document, size_t index, const std::string& name);
void swap_rarities(Document& document, size_t one, size_t other);
// There must be another. Its prizes go to the next commoner one, or else to the next rarer.
void remove_rarity(Document& document, size_t index);

// Gives the rarity the overrides that make these its settings. One that it has stays even where it now equals
// the banner's, except in the payoff.
void tune_rarity(Document& document, size_t index, const Settings& wanted);
// It starts at the banner's value.
void add_override(Document& document, size_t index, const std::string& key);
void remove_override(Document& document, size_t index, const std::string& key);
[[nodiscard]] bool is_payoff(const Override& own);
// Call after strata have moved or gone. `moved` gives a stratum's new index, or a negative one.
void follow_strata(Document& document, const std::function<int(int)>& moved);

// A prize with that id gets the new picture, and keeps its fit and rarity. A new one is of the commonest
// rarity. Throws InputError.
void add_to_pool(Document& document, const std::string& id, Prize pictures);
void remove_from_pool(Document& document, const PrizeIds& ids);
void move_to_rarity(Document& document, const PrizeIds& ids, const std::string& rarity);
void change_fits(Document& document, const PrizeIds& ids, const std::function<void(Fit&)>& change);
// Takes the fits and readings that a job made of the prizes of `before`, except for prizes that were changed
// or removed since. Returns how many it took.
size_t keep_solved(Document& document, const Pool& before, std::span<const PoolEntry> solved);

// A disc that fills the slot.
Prize slot_prize(const Slot& slot);
// Takes its place, size and angle, as far as the slot's ranges allow.
void place_slot(Document& document, const Prize& prize);
// What sand is heaped over and stones avoid: the prizes that are shown, or for a banner, its slot.
std::vector<Prize> prizes_or_slot(const Document& document);

}  // namespace sandsweep
