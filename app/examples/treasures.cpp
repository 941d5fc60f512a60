#include "app/examples/treasures.hpp"

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/banner/new_banner.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/examples/digs/digs.hpp"
#include "app/examples/prizes/casting.hpp"
#include "app/examples/prizes/prizes.hpp"
#include "app/tuning/pool/pool_solve.hpp"

namespace sandsweep::examples {
namespace {

struct Treasure {
  const char* id;
  const char* rarity;
  Surface (*shape)(glm::vec2);
  float bulk;
  glm::vec3 dirt;
  double scale = 1;
};

constexpr glm::vec3 kDirtOnGold(0.14F, 0.07F, 0.02F);
constexpr glm::vec3 kDirtOnSilver(0.035F, 0.032F, 0.03F);
constexpr glm::vec3 kDirtOnStone(0.1F, 0.06F, 0.03F);

constexpr Treasure kTreasures[] = {{"barley-coin", "common", barley_coin, 0.35F, kDirtOnGold, 0.8},
                                   {"galley-coin", "common", galley_coin, 0.35F, kDirtOnSilver, 0.8},
                                   {"holed-coin", "common", holed_coin, 0.35F, {0.05F, 0.17F, 0.12F}, 0.8},
                                   {"owl-coin", "common", owl_coin, 0.35F, kDirtOnSilver, 0.8},
                                   {"ammonite", "common", ammonite, 0.25F, kDirtOnStone, 0.9},
                                   {"trilobite", "common", trilobite, 0.25F, kDirtOnStone},
                                   {"stone-tablet", "rare", tablet, 0.6F, {0.42F, 0.32F, 0.2F}},
                                   {"king-coin", "rare", king_coin, 0.35F, kDirtOnGold, 0.9},
                                   {"ornate-key", "rare", ornate_key, 0.3F, kDirtOnStone},
                                   {"pocket-watch", "rare", pocket_watch, 0.25F, kDirtOnStone},
                                   {"ruby-brooch", "legendary", ruby_brooch, 0.25F, kDirtOnGold},
                                   {"sun-disc", "legendary", sun_disc, 0.25F, kDirtOnGold},
                                   {"winged-scarab", "legendary", winged_scarab, 0.3F, kDirtOnGold}};

BannerRules rules_for(const Preset& banner) {
  BannerRules rules = *banner.banner;
  rules.slot.spread = 0.9;
  rules.vary = {.bend = 0.16, .drifts = 0.16, .stones = 10, .stone_size = 0.11, .shift = 0.05, .turn = 30};
  add_rarities(rules, {{"common"}, {"rare"}, {"legendary"}});
  // The one hint: gold shows in the deeper sand from the first stroke.
  rules.rarities.back().settings.push_back({"payoff.flecks", {0.8, 0, 0}});
  return rules;
}

}  // namespace

void write_treasures(const Path& folder) {
  Warnings none;
  Preset banner = as_banner(relic_dig(), none);
  const BannerRules rules = rules_for(banner);
  Pool pool;
  for (const Treasure& treasure : kTreasures) {
    const Prize prize = cast(treasure.shape, {.side = static_cast<int>(368 * treasure.scale),
                                              .size = rules.slot.size * treasure.scale,
                                              .bulk = treasure.bulk,
                                              .dirt = treasure.dirt});
    PoolEntry entry =
        pool_entry(treasure.id, treasure.rarity, prize, rules.slot.size * banner.canvas().shorter());
    entry.fit.scale = treasure.scale;
    pool.put(std::move(entry), rules);
  }
  banner.banner = std::make_shared<const BannerRules>(rules);

  JobControl control{.threads = useful_threads()};
  const tuning::PoolSolution solved = tuning::solve_pool(banner, pool, {}, {true, true, true}, control);
  Outputs outputs;
  outputs.plan({}, {banner_outputs(folder, solved.pool)});
  write_banner(solved.banner, solved.pool, outputs, folder);
  outputs.commit();
}

}  // namespace sandsweep::examples
