#include "app/authoring/document/played_pull.hpp"

#include <algorithm>

namespace sandsweep {
namespace {

const Prize* decoded_pictures(const PlayedPull& pull, const PoolEntry& entry) {
  const auto found = std::ranges::find(pull.prizes, entry.art, &PlayedPull::Chosen::art);
  return found == pull.prizes.end() ? nullptr : &found->pictures;
}

const Rarity& rarity_of(const Document& document, const PoolEntry& entry) {
  return document.banner->rarity(entry.rarity);
}

}  // namespace

std::vector<const PoolEntry*> pulled_entries(const Document& document) {
  std::vector<const PoolEntry*> entries;
  if (!document.pool) return entries;
  for (const PlayedPull::Chosen& chosen : document.pull.prizes) {
    if (const PoolEntry* entry = document.pool->find(chosen.id)) entries.push_back(entry);
  }
  return entries;
}

PlayedPull pull_of(const Document& document, std::span<const std::string> ids, uint32_t seed) {
  PlayedPull pull{seed};
  for (const std::string& id : ids) {
    const PoolEntry* entry = document.pool ? document.pool->find(id) : nullptr;
    if (entry == nullptr) continue;
    const Prize* known = decoded_pictures(document.pull, *entry);
    if (known == nullptr) known = decoded_pictures(pull, *entry);
    try {
      pull.prizes.push_back({id, entry->art, known == nullptr ? opened(*entry).pictures : *known});
    } catch (const InputError&) {
      pull.prizes.push_back({id, entry->art});
    }
  }
  return pull;
}

std::vector<WonPrize> won_prizes(const Document& document) {
  std::vector<WonPrize> prizes;
  for (const PoolEntry* entry : pulled_entries(document)) {
    const Prize* known = decoded_pictures(document.pull, *entry);
    prizes.push_back(known != nullptr && known->image ? WonPrize{entry->id, entry->rarity, *known, entry->fit}
                                                      : opened(*entry));
  }
  return prizes;
}

Settings played_settings(const Document& document) {
  const std::vector<const PoolEntry*> entries = pulled_entries(document);
  if (entries.size() != 1) return document.settings;
  return settings_for(rarity_of(document, *entries[0]), document.settings);
}

bool same_pull(const Document& a, const Document& b) {
  const std::vector<const PoolEntry*> ours = pulled_entries(a);
  const std::vector<const PoolEntry*> theirs = pulled_entries(b);
  if (ours.empty() || theirs.empty()) return ours.empty() && theirs.empty();
  const auto same_prize = [&](const PoolEntry* one, const PoolEntry* other) {
    if (one->art != other->art || one->fit != other->fit) return false;
    const Settings own = settings_for(rarity_of(a, *one), a.settings);
    const Settings others = settings_for(rarity_of(b, *other), b.settings);
    // A lone prize's payoff is the scene's, which a player can change as it goes.
    return ours.size() == 1 ? same_simulation(own, others) : own.payoff == others.payoff;
  };
  // A pull notes the banner's own haptics when it is made.
  if (a.settings.payoff.haptics != b.settings.payoff.haptics) return false;
  return a.pull.seed == b.pull.seed && a.banner->slot == b.banner->slot && a.banner->vary == b.banner->vary &&
         std::ranges::equal(ours, theirs, same_prize);
}

Document without_pull(Document document) {
  document.pull = {};
  return document;
}

}  // namespace sandsweep
