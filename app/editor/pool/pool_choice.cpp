#include "app/editor/pool/pool_choice.hpp"

#include <algorithm>
#include <numeric>
#include <random>

#include "app/authoring/document/played_pull.hpp"

namespace sandsweep::editor {

void PoolChoice::on_opened() {
  example_.cancel();
  selected_.clear();
  pulled_.clear();
  rarity_ = 0;
  seed_ = 1;
  update();
}

void PoolChoice::update() {
  const Document& document = workspace_.document();
  PrizeIds kept;
  if (document.pool) {
    for (const PoolEntry& entry : document.pool->entries) {
      if (selected_.contains(entry.id)) kept.insert(entry.id);
    }
    if (kept.empty() && !document.pool->entries.empty()) kept.insert(document.pool->entries.front().id);
  }
  selected_ = std::move(kept);
  std::erase_if(pulled_, [this](const std::string& id) { return !selected_.contains(id); });
  if (pulled_.empty() && !selected_.empty()) pulled_.push_back(*selected_.begin());
  workspace_.play(pull_of(document, pulled_, seed_));
  example_.update();
}

const PoolEntry* PoolChoice::current() const {
  const Document& document = workspace_.document();
  return document.pool && !pulled_.empty() ? document.pool->find(pulled_.front()) : nullptr;
}

void PoolChoice::pull(std::vector<std::string> ids) {
  pulled_ = std::move(ids);
  selected_ = {pulled_.begin(), pulled_.end()};
  workspace_.play(pull_of(workspace_.document(), pulled_, seed_));
  if (const PoolEntry* entry = current()) {
    const std::vector<Rarity>& rarities = workspace_.document().banner->rarities;
    rarity_ =
        static_cast<size_t>(std::ranges::find(rarities, entry->rarity, &Rarity::name) - rarities.begin());
  }
  example_.request(false);
}

void PoolChoice::choose(const std::string& id) { pull({id}); }

void PoolChoice::select(PrizeIds ids) {
  if (!ids.empty()) selected_ = std::move(ids);
}

size_t PoolChoice::rarity() const {
  return std::min(rarity_, workspace_.document().banner->rarities.size() - 1);
}

void PoolChoice::choose_rarity(size_t index) {
  const Document& document = workspace_.document();
  const std::string& name = document.banner->rarities.at(index).name;
  const auto first = std::ranges::find(document.pool->entries, name, &PoolEntry::rarity);
  const bool in_sight = pulled_.size() == 1 && current() != nullptr && current()->rarity == name;
  if (!in_sight && first != document.pool->entries.end()) choose(first->id);
  rarity_ = index;
}

void PoolChoice::dig_again() {
  workspace_.play(pull_of(workspace_.document(), pulled_, seed_));
  example_.request(false);
}

void PoolChoice::set_seed(uint32_t seed) {
  seed_ = seed;
  timeline_.seek(0);
  dig_again();
}

void PoolChoice::repeat(std::vector<std::string> ids, uint32_t seed) {
  seed_ = seed;
  pull(std::move(ids));
  example_.cancel();
}

void PoolChoice::pull_next(size_t count) {
  const std::vector<PoolEntry>& entries = workspace_.document().pool->entries;
  std::vector<size_t> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::shuffle(order, std::mt19937(++seed_));
  std::vector<std::string> ids;
  ids.reserve(count);
  for (size_t drawn = 0; drawn < count; ++drawn) ids.push_back(entries[order[drawn % order.size()]].id);
  timeline_.seek(0);
  pull(std::move(ids));
}

}  // namespace sandsweep::editor
