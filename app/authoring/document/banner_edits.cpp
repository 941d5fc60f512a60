#include "app/authoring/document/banner_edits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/authoring/banner/folder_import.hpp"
#include "app/authoring/banner/new_banner.hpp"
#include "presets/format/banner/names.hpp"
#include "presets/format/keyed_settings.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

// Documents are compared by these pointers.
template <typename Part>
void replace_if_changed(std::shared_ptr<const Part>& held, Part wanted) {
  if (!held || *held != wanted) held = std::make_shared<const Part>(std::move(wanted));
}

auto rarity_named(const BannerRules& rules, const std::string& name) {
  return std::ranges::find(rules.rarities, name, &Rarity::name);
}

void require_name(const std::string& name) {
  if (!is_name(name))
    throw InputError(message("pool.no_name", "{} is not {}", json_string(shortened(name)), wanted_name()));
}

void require_free_rarity_name(const BannerRules& rules, const std::string& name) {
  require_name(name);
  if (rarity_named(rules, name) != rules.rarities.end())
    throw InputError(message("pool.rarity_taken", "there is already a rarity {}", json_string(name)));
}

void append_rarity(BannerRules& rules, const std::string& name) {
  require_free_rarity_name(rules, name);
  if (rules.rarities.size() == kMaxRarities)
    throw InputError(message("banner.too_many_rarities", "a banner has at most {} rarities", kMaxRarities));
  // It starts like the rarest so far, so that no rarer prize is duller.
  if (rules.rarities.empty()) return add_rarities(rules, {{name}});
  Rarity rarity = rules.rarities.back();
  rarity.name = name;
  rules.rarities.push_back(std::move(rarity));
}

Pool with_rarity_renamed(Pool pool, const std::string& from, const std::string& to) {
  for (PoolEntry& entry : pool.entries) {
    if (entry.rarity == from) entry.rarity = to;
  }
  return pool;
}

std::shared_ptr<const Image> disc_picture() {
  constexpr int kSide = 128;
  Image disc({kSide, kSide});
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      if (std::hypot(2 * x + 1 - kSide, 2 * y + 1 - kSide) < kSide) disc.at(x, y) = {255, 255, 255, 255};
    }
  }
  return std::make_shared<const Image>(std::move(disc));
}

}  // namespace

size_t bytes_of(const PrizeArt& art) {
  return art.picture.size() + art.height.size() + art.finishes.size() + art.mask.size();
}

size_t bytes_of(const Pool& pool) {
  size_t bytes = 0;
  for (const PoolEntry& entry : pool.entries) bytes += bytes_of(*entry.art);
  return bytes;
}

void make_banner(Document& document, Warnings& warnings) {
  if (document.banner) return;
  const Preset banner = as_banner(document.as_painted(), warnings);
  document.settings = banner.settings;
  document.prizes.clear();
  document.prize_tags = {};
  document.drop_unused_links();
  set_banner(document, *banner.banner, {});
}

void set_banner(Document& document, BannerRules rules, Pool pool) {
  // One that came larger must still be able to shrink.
  if (const size_t bytes = bytes_of(pool);
      bytes > std::max(kMaxPoolBytes, document.pool ? bytes_of(*document.pool) : 0)) {
    throw InputError(
        message("pool.too_large",
                "the pool's pictures would take {} MiB, and a project holds {}; a smaller slot or "
                "canvas needs smaller ones",
                (bytes >> 20) + 1, kMaxPoolBytes >> 20));
  }
  rules.pool.clear();
  const auto in_order = [&](const PoolEntry& a, const PoolEntry& b) {
    return a.rarity == b.rarity ? a.id < b.id : rarity_named(rules, a.rarity) < rarity_named(rules, b.rarity);
  };
  std::ranges::sort(pool.entries, in_order);
  replace_if_changed(document.banner, std::move(rules));
  replace_if_changed(document.pool, std::move(pool));
}

void change_rules(Document& document, const std::function<void(BannerRules&)>& change) {
  BannerRules rules = *document.banner;
  change(rules);
  replace_if_changed(document.banner, std::move(rules));
}

void add_rarity(Document& document, const std::string& name) {
  change_rules(document, [&](BannerRules& rules) { append_rarity(rules, name); });
}

void rename_rarity(Document& document, size_t index, const std::string& name) {
  BannerRules rules = *document.banner;
  if (rules.rarities.at(index).name == name) return;
  require_free_rarity_name(rules, name);
  const std::string old = std::exchange(rules.rarities[index].name, name);
  set_banner(document, std::move(rules), with_rarity_renamed(*document.pool, old, name));
}

void swap_rarities(Document& document, size_t one, size_t other) {
  BannerRules rules = *document.banner;
  std::swap(rules.rarities.at(one), rules.rarities.at(other));
  set_banner(document, std::move(rules), *document.pool);
}

void remove_rarity(Document& document, size_t index) {
  BannerRules rules = *document.banner;
  Pool pool = with_rarity_renamed(*document.pool, rules.rarities.at(index).name,
                                  rules.rarities.at(index == 0 ? 1 : index - 1).name);
  rules.rarities.erase(rules.rarities.begin() + static_cast<ptrdiff_t>(index));
  set_banner(document, std::move(rules), std::move(pool));
}

bool is_payoff(const Override& own) { return own.key.starts_with("payoff."); }

void tune_rarity(Document& document, size_t index, const Settings& wanted) {
  change_rules(document, [&](BannerRules& rules) {
    Settings scratch = wanted;
    const std::vector<KeyedSetting> rows = keyed_settings(scratch);
    const std::vector<Override> needed = overrides_between(document.settings, wanted);
    std::vector<Override>& own = rules.rarities.at(index).settings;
    std::erase_if(own, [&](const Override& each) {
      return is_payoff(each) && std::ranges::count(needed, each.key, &Override::key) == 0;
    });
    for (Override& each : own) each.numbers = numbers_of(setting_at(rows, each.key).value);
    for (const Override& more :
         overrides_between(settings_for(rules.rarities[index], document.settings), wanted))
      own.push_back(more);
  });
}

void add_override(Document& document, size_t index, const std::string& key) {
  change_rules(document, [&](BannerRules& rules) {
    Rarity& rarity = rules.rarities.at(index);
    if (std::ranges::count(rarity.settings, key, &Override::key) > 0) return;
    Settings own = settings_for(rarity, document.settings);
    rarity.settings.push_back({key, numbers_of(setting_at(keyed_settings(own), key).value)});
  });
}

void remove_override(Document& document, size_t index, const std::string& key) {
  change_rules(document, [&](BannerRules& rules) {
    std::erase_if(rules.rarities.at(index).settings, [&](const Override& own) { return own.key == key; });
  });
}

void follow_strata(Document& document, const std::function<int(int)>& moved) {
  if (!document.banner) return;
  constexpr std::string_view kList = "strata.";
  Settings scratch = document.settings;
  const std::vector<KeyedSetting> rows = keyed_settings(scratch);
  change_rules(document, [&](BannerRules& rules) {
    for (Rarity& rarity : rules.rarities) {
      for (Override& own : rarity.settings) {
        if (own.key.starts_with(kList))
          own.key.replace(kList.size(), 1, std::to_string(moved(own.key[kList.size()] - '0')));
      }
      std::erase_if(rarity.settings, [&](const Override& own) {
        return std::ranges::count(rows, own.key, &KeyedSetting::key) == 0;
      });
    }
  });
}

void add_to_pool(Document& document, const std::string& id, Prize pictures) {
  require_name(id);
  BannerRules rules = *document.banner;
  Pool pool = *document.pool;
  const PoolEntry* known = pool.find(id);
  if (rules.rarities.empty()) append_rarity(rules, kOnlyRarity);
  PoolEntry entry = pool_entry(id, known == nullptr ? rules.rarities.front().name : known->rarity,
                               std::move(pictures), rules.slot.size * document.size().shorter());
  entry.fit.depth = rules.rarity(entry.rarity).depth;
  if (known != nullptr) entry.fit = known->fit;
  pool.put(std::move(entry), rules);
  set_banner(document, std::move(rules), std::move(pool));
}

void remove_from_pool(Document& document, const PrizeIds& ids) {
  Pool pool = *document.pool;
  std::erase_if(pool.entries, [&](const PoolEntry& entry) { return ids.contains(entry.id); });
  replace_if_changed(document.pool, std::move(pool));
}

void move_to_rarity(Document& document, const PrizeIds& ids, const std::string& rarity) {
  Pool pool = *document.pool;
  for (PoolEntry& entry : pool.entries) {
    if (ids.contains(entry.id)) entry.rarity = document.banner->rarity(rarity).name;
  }
  set_banner(document, *document.banner, std::move(pool));
}

void change_fits(Document& document, const PrizeIds& ids, const std::function<void(Fit&)>& change) {
  Pool pool = *document.pool;
  for (PoolEntry& entry : pool.entries) {
    if (ids.contains(entry.id)) change(entry.fit);
  }
  replace_if_changed(document.pool, std::move(pool));
}

size_t keep_solved(Document& document, const Pool& before, std::span<const PoolEntry> solved) {
  Pool pool = *document.pool;
  size_t kept = 0;
  for (const PoolEntry& result : solved) {
    const auto now = std::ranges::find(pool.entries, result.id, &PoolEntry::id);
    const PoolEntry* was = before.find(result.id);
    if (now == pool.entries.end() || was == nullptr || now->art != was->art || now->fit != was->fit) continue;
    // A rarity that was only renamed keeps its prizes' results. One that has moved is found to be stale.
    now->fit = result.fit;
    now->solved = result.solved;
    ++kept;
  }
  replace_if_changed(document.pool, std::move(pool));
  return kept;
}

Prize slot_prize(const Slot& slot) {
  static const std::shared_ptr<const Image> kDisc = disc_picture();
  return {.image = kDisc, .x = slot.x, .y = slot.y, .size = slot.size, .angle = slot.angle};
}

void place_slot(Document& document, const Prize& prize) {
  change_rules(document, [&](BannerRules& rules) {
    Slot& slot = rules.slot;
    std::tie(slot.x, slot.y, slot.size, slot.angle) = std::tie(prize.x, prize.y, prize.size, prize.angle);
    for (const auto& [info, value] : bound(slot_table(), slot)) {
      if (double* const* number = std::get_if<double*>(&value))
        **number = std::clamp(**number, info.least, info.most);
    }
  });
}

std::vector<Prize> prizes_or_slot(const Document& document) {
  return document.banner ? std::vector{slot_prize(document.banner->slot)} : document.shown_prizes();
}

}  // namespace sandsweep
