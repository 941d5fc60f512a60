#pragma once

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/document/document.hpp"

// The pull that a banner's document plays.
namespace sandsweep {

// The pool's entries for the prizes of `document.pull`. Those that it has lost are left out.
std::vector<const PoolEntry*> pulled_entries(const Document& document);
inline bool plays_pull(const Document& document) { return !pulled_entries(document).empty(); }

// Decodes only the pictures that `document.pull` lacks. A damaged prize is left to won_prizes().
PlayedPull pull_of(const Document& document, std::span<const std::string> ids, uint32_t seed);
// Throws InputError, which names the prize.
std::vector<WonPrize> won_prizes(const Document& document);

// The document's settings, with the rarity's own if one prize is pulled.
Settings played_settings(const Document& document);
// True if, from one pile and under the same settings, both would make the same dig.
bool same_pull(const Document& a, const Document& b);

Document without_pull(Document document);

}  // namespace sandsweep
