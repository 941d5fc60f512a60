// The call of sandsweep.h that starts a banner's next dig.
#include "app/runtime/c_api/boundary.hpp"
#include "presets/format/banner/names.hpp"
#include "sim/pull/shrinking.hpp"

using namespace sandsweep;
using namespace sandsweep::boundary;

namespace {

WonPrize read_won(const sandsweep_won& given) {
  Warnings unheard;
  WonPrize won = read_won_prize(bytes_of(given.file, given.file_size), unheard);
  require(given.id == nullptr || is_name(given.id),
          "an id must be 1 to 200 bytes of UTF-8, with no control codes");
  require(given.rarity != nullptr || !won.rarity.empty(), "a prize that is only a picture needs a rarity");
  if (given.id != nullptr) won.id = given.id;
  if (given.rarity != nullptr) won.rarity = given.rarity;
  return won;
}

}  // namespace

Preset HeldBanner::scene(std::span<const WonPrize> prizes, uint32_t pull,
                         const sandsweep_config& config) const {
  Preset made = pulled(banner, prizes, pull);
  if (config.wipe != 0) kind_of(made.settings).make_cheapest(made.settings);
  return made;
}

void HeldBanner::take_pull_of(const HeldBanner& other) {
  const std::vector<Rarity>& rarities = banner.banner->rarities;
  for (const WonPrize& prize : other.won) {
    const auto is_own = [&](const Rarity& rarity) { return rarity.name == prize.rarity; };
    if (std::none_of(rarities.begin(), rarities.end(), is_own)) return;
  }
  won = other.won;
  seed = other.seed;
}

sandsweep_result sandsweep_pull(sandsweep_player* player, const sandsweep_won* prizes, int32_t count,
                                uint32_t seed) {
  return with(player, [&](Player& dig) {
    require(player->held != nullptr, "a pull needs a player of a banner, and this one has a preset");
    require(prizes != nullptr && count >= 1 && count <= SANDSWEEP_MOST_PRIZES,
            "a pull needs from 1 to 10 prizes");
    HeapVector<WonPrize> won;
    for (const sandsweep_won& given : std::span(prizes, static_cast<size_t>(count))) {
      Prize& pictures = won.emplace_back(read_won(given)).pictures;
      pictures = as_one_of(static_cast<size_t>(count), std::move(pictures));
    }
    dig.set_scene(player->held->scene(won, seed, player->config));
    player->held->won = std::move(won);
    player->held->seed = seed;
    begin_dig(*player);
  });
}
