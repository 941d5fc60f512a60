#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/tuning/cost/budget.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/study.hpp"
#include "app/tuning/medium_tuning.hpp"
#include "app/tuning/pool/banner_warnings.hpp"
#include "app/tuning/pool/exposure.hpp"
#include "app/tuning/pool/pool_csv.hpp"
#include "app/tuning/pool/pool_solve.hpp"
#include "presets/format/banner/pull.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/scenes/shaped_banner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using namespace sandsweep::tuning;
using scenes::ShapedBanner;

namespace {

ShapedBanner empty_banner(const std::array<double, 3>& swipes = {5, 7, 9}) {
  static const Preset kPile = feel::coarse(scenes::library_preset("relic"), 64);
  return scenes::banner_on(kPile, swipes);
}

ShapedBanner awkward_banner(const std::array<double, 3>& swipes = {5, 7, 9}) {
  ShapedBanner made = empty_banner(swipes);
  made.add("pair", "common", scenes::shaped_prize("pair"));
  made.add("ring", "rare", scenes::shaped_prize("ring"));
  made.add("key", "legendary", scenes::shaped_prize("key"));
  return made;
}

PoolSolution solved_pool(const ShapedBanner& made, int threads = 2, const feel::Locks& locks = {}) {
  JobControl control{.threads = threads};
  return solve_pool(made.banner, made.pool, {}, locks, control);
}

ShapedBanner solved_awkward_banner() {
  static const PoolSolution kSolution = solved_pool(awkward_banner());
  return {kSolution.banner, kSolution.pool};
}

Preset pull_of(const Preset& banner, const PoolEntry& entry, uint32_t seed = 1) {
  return pulled(banner, std::array{opened(entry)}, seed);
}

PrizeReading studied(const ShapedBanner& made) {
  JobControl control{.threads = 2};
  return last_reading(study_pool(made.banner, made.pool, {}, control).entries.at(0)).value();
}

std::string exported(const ShapedBanner& made, const Scratch& scratch) {
  const Path folder = to_path(scratch / "banner");
  Outputs outputs;
  outputs.plan({}, {banner_outputs(folder, made.pool)});
  write_banner(made.banner, made.pool, outputs, folder);
  outputs.commit();
  return to_text(folder / kBannerFile);
}

}  // namespace

TEST_CASE("a pool of a ring and a thin key and two pieces is solved and they complete on every pull") {
  const ShapedBanner made = solved_awkward_banner();
  for (const PoolEntry& entry : made.pool.entries) {
    CAPTURE(entry.id, entry.solved);
    const Rarity& rarity = made.banner.banner->rarity(entry.rarity);
    JobControl control{.threads = 2};
    const std::vector<feel::Dig> digs =
        feel::dig_all(pull_of(made.banner, entry),
                      feel::players(feel::Style::kTypical, feel::kUsualSeed, feel::kUsualPlayers), control);
    const double swipes = feel::spread_of(digs, feel::Milestone::kComplete, feel::Unit::kSwipes).median;
    CHECK(std::abs(swipes - rarity.swipes) <= 1);
    const PrizeReading reading = ReadingKeys(made.banner, {}).reading(entry).value();
    CHECK(reading.swipes.median == swipes);
    CHECK(reading.swipes.low < reading.swipes.high);
    CHECK(reading.finished == 1);
    CHECK_FALSE(reading.has(PrizeFlag::kPokesOut));
    CHECK(rarity.depth == entry.fit.depth);
    for (uint32_t seed = 100; seed < 106; ++seed) {
      feel::DigRunner runner(pull_of(made.banner, entry, seed), control);
      CHECK(runner.dig({feel::kStyles[seed % 3], seed}).finished());
    }
  }
  CHECK(giveaway_warnings(made.banner).empty());
}

TEST_CASE("a pool's solution does not depend on the threads and a cancelled one keeps its finished prizes") {
  const ShapedBanner made = awkward_banner();
  const Pool on_one = solved_pool(made, 1).pool;
  const Pool on_two = solved_awkward_banner().pool;
  for (const PoolEntry& entry : on_two.entries) {
    CHECK(on_one.find(entry.id)->fit == entry.fit);
    CHECK(on_one.find(entry.id)->solved == entry.solved);
  }

  JobControl control;
  ShapedBanner kept = made;
  const SolveListener listener{
      [&](std::span<const feel::Change> changes) { feel::make_changes(changes, kept.banner.settings); },
      [&](const PoolEntry& entry) {
        kept.pool.put(entry, *made.banner.banner);
        control.cancelled = true;
      }};
  CHECK_THROWS_AS(solve_pool(made.banner, made.pool, {}, {}, control, listener), Cancelled);
  CHECK(solved_pool(kept).redone == 2);
}

TEST_CASE("solving a pool again redoes only what changed") {
  ShapedBanner made = solved_awkward_banner();
  CHECK(solved_pool(made).redone == 0);
  const Pool before = made.pool;

  SECTION("a new prize") {
    made.add("star", "rare", scenes::shaped_prize("star"));
    const PoolSolution solution = solved_pool(made);
    CHECK(solution.redone == 1);
    CHECK(solution.changes.empty());
    for (const PoolEntry& entry : before.entries) CHECK(*solution.pool.find(entry.id) == entry);
  }
  SECTION("a payoff is costed again but moves nothing") {
    made.change_rules([](BannerRules& rules) {
      rules.rarities[0].settings.push_back({"payoff.flecks", {1}});
    });
    const PoolSolution solution = solved_pool(made);
    CHECK(solution.redone == 1);
    CHECK(solution.pool.entries[0].fit == before.entries[0].fit);
  }
  SECTION("a target changes the flag but keeps the reading") {
    made.change_rules([](BannerRules& rules) { rules.rarities[1].swipes = 10; });
    const ReadingKeys keys(made.banner, {});
    CHECK(keys.reading(made.pool.entries[1]).value().has(PrizeFlag::kMissesTarget));
    CHECK_FALSE(keys.solved(made.pool.entries[1]));
    CHECK_THAT(in_english(pool_warnings(made.banner, made.pool, {}).at(0)), says("target: \"ring\""));
    CHECK(solved_pool(made).pool.entries[1].fit.depth > before.entries[1].fit.depth);
  }
  SECTION("whatever a dig depends on outdates its reading") {
    const std::vector<std::function<void(ShapedBanner&)>> changes{
        [](ShapedBanner& own) { ++own.banner.thickness.at(3, 3); },
        [](ShapedBanner& own) { ++own.banner.floor.at(3, 3); },
        [](ShapedBanner& own) { sand_of(own.banner.settings).physics.upper[0].hardness = 0.3; },
        [](ShapedBanner& own) { own.banner.settings.reveal.complete = 0.8; },
        [](ShapedBanner& own) { own.change_rules([](BannerRules& rules) { rules.slot.size = 0.3; }); },
        [](ShapedBanner& own) { own.change_rules([](BannerRules& rules) { rules.vary.turn = 5; }); },
        [](ShapedBanner& own) { own.pool.entries[0].fit.angle = 10; },
        [](ShapedBanner& own) { own.pool.entries[0].art = own.pool.entries[1].art; },
        [](ShapedBanner& own) { own.pool.entries[0].solved.resize(50); }};
    for (const auto& change : changes) {
      ShapedBanner changed = made;
      change(changed);
      CHECK_FALSE(ReadingKeys(changed.banner, {}).reading(changed.pool.entries[0]));
    }
    CHECK_FALSE(ReadingKeys(made.banner, {.pause = 0.3}).reading(made.pool.entries[0]));
    sand_of(made.banner.settings).look.colour = {1, 2, 3};
    CHECK(ReadingKeys(made.banner, {}).solved(made.pool.entries[0]));
  }
}

TEST_CASE("targets that no fit can span change the tools of the whole pool unless they are locked") {
  ShapedBanner made = empty_banner({2, 2, 2});
  made.add("disc", "common", scenes::shaped_prize("disc"));
  const PoolSolution solution = solved_pool(made);
  REQUIRE_FALSE(solution.changes.empty());
  for (const feel::Change& change : solution.changes) CHECK(change.to > change.from);
  CHECK_FALSE(last_reading(solution.pool.entries[0]).value().has(PrizeFlag::kMissesTarget));
  CHECK(solution.banner.banner->rarities[0].settings == made.banner.banner->rarities[0].settings);

  made.change_rules([](BannerRules& rules) { rules.rarities[0].swipes = 1; });
  const PoolSolution locked = solved_pool(made, 2, {true, true, true});
  const PoolEntry& nearest = locked.pool.entries[0];
  CHECK(locked.changes.empty());
  CHECK(last_reading(nearest).value().has(PrizeFlag::kMissesTarget));
  CHECK(nearest.fit.complete == 0.75);
  CHECK(nearest.fit.scale == 0.75);
  CHECK(ReadingKeys(locked.banner, {}).solved(nearest));

  // What solving trimmed comes back once it is not needed.
  made.pool = locked.pool;
  made.change_rules([](BannerRules& rules) { rules.rarities[0].swipes = 9; });
  const Fit relaxed = solved_pool(made).pool.entries[0].fit;
  CHECK(relaxed.complete == 0);
  CHECK(relaxed.scale == 1);
}

TEST_CASE("a prize is flagged if it pokes out or cannot be finished or is over budget") {
  ShapedBanner made = empty_banner();
  made.add("bar", "common", scenes::shaped_prize("bar"));
  SECTION("it leaves the canvas") {
    made.change_rules([](BannerRules& rules) { rules.slot.y = 0.1; });
    CHECK(studied(made).has(PrizeFlag::kPokesOut));
  }
  SECTION("it is too near the surface") {
    const Preset bare = pulled(made.banner, {}, 1);
    Preset pull = pull_of(made.banner, made.pool.entries[0]);
    CHECK_FALSE(pokes_out(pull, bare, made.banner.banner->slot.cover));
    pull.prizes[0].relief = 2;
    CHECK(pokes_out(pull, bare, made.banner.banner->slot.cover));
  }
  SECTION("time runs out") {
    made.banner.settings.reveal.time_limit = 0.5;
    const PrizeReading reading = studied(made);
    CHECK(reading.has(PrizeFlag::kCannotFinish));
    CHECK(reading.has(PrizeFlag::kMissesTarget));
    CHECK(std::isinf(reading.swipes.median));
  }
  SECTION("its pictures are too large") {
    CHECK_FALSE(studied(made).has(PrizeFlag::kOverBudget));
    sand_of(made.banner.settings).look.ground_picture = std::make_shared<const Image>(Size{2048, 2048});
    CHECK(studied(made).has(PrizeFlag::kOverBudget));
  }
  SECTION("a pull's memory counts its banner's maps") {
    Preset pull = pull_of(made.banner, made.pool.entries[0]);
    const size_t with = budget_of(pull, {}).cost.memory_bytes;
    pull.pull.reset();
    CHECK(with - budget_of(pull, {}).cost.memory_bytes == 2 * 3 * pull.canvas().area());
  }
}

TEST_CASE("a rarity's own setting that gives it away is warned of") {
  const auto warnings_with = [](const Override& own, size_t rarities = 1) {
    ShapedBanner made = empty_banner();
    made.change_rules([&](BannerRules& rules) {
      for (size_t index = 0; index < rarities; ++index) rules.rarities[2 - index].settings.push_back(own);
    });
    std::string all;
    for (const Message& warning : export_warnings(made.banner)) all += in_english(warning);
    return all;
  };
  CHECK_THAT(warnings_with({"brush.radius", {0.05}}),
             says("\"legendary\" has its own brush.radius") && says("tools"));
  CHECK_THAT(warnings_with({"strata.1.hardness", {0.5}}), says("tools"));
  CHECK_THAT(warnings_with({"look.glitter", {1}}), says("before the first touch"));
  CHECK_THAT(warnings_with({"strata.1.colour", {1, 0, 0}}), says("before the first touch"));
  CHECK(warnings_with({"brush.radius", {0.05}}, 3).empty());
  CHECK(warnings_with({"payoff.flecks", {1}}).empty());
  CHECK(warnings_with({"reveal.complete", {0.8}}).empty());
}

TEST_CASE("names stay text in a pool's CSV") {
  const ShapedBanner made = solved_awkward_banner();
  const auto row_of = [&](const std::string& id, bool measured = true) {
    PoolEntry entry = made.pool.entries[0];
    entry.id = id;
    if (!measured) entry.solved.clear();
    const std::string csv = pool_csv(made.banner, {&entry, 1}, {});
    CHECK(csv.starts_with("\xEF\xBB\xBFid,rarity,"));
    return csv.substr(csv.find('\n') + 1);
  };
  for (const std::string id : {"=1+1", "+a", "-a", "@SUM(A1)", "\t=1", " =1", "007", "1e5", "3/4", "MAR1",
                               "Sept-2", "true", "＝1", "€5", "'a"})
    CHECK(row_of(id).starts_with("\"'" + id + "\",\"common\",5,,"));
  for (const std::string id : {"key", "金币", "épée", "mask2", "may", "a,b"})
    CHECK(row_of(id).starts_with('"' + id + "\","));
  CHECK(row_of("a\"b").starts_with("\"a\"\"b\","));
  for (const bool measured : {true, false}) CHECK(std::ranges::count(row_of("key", measured), ',') == 17);
  CHECK(row_of("key", false).ends_with(",,,,,,,,,,,\r\n"));
}

TEST_CASE("tune solves a banner in its own folder and feel agrees with it") {
  const Scratch scratch;
  const std::string banner = exported(awkward_banner(), scratch);
  const std::string folder = scratch / "banner";
  const auto report_of = [](const std::vector<std::string>& words) {
    const Outcome outcome = sandsweep::sandsweep(words);
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out);
  };
  const nlohmann::json tuned =
      report_of({"tune", "--swipes", "common=4", "rare=6", banner, "--seconds", "legendary=4", "-o", folder});
  CHECK(tuned["reached"] == true);
  CHECK(tuned["redone"] == 3);
  const nlohmann::json ring = report_of({"feel", banner, "--prize", "ring"})["typical"];
  CHECK(std::abs(ring["swipes"].get<int>() - 6) <= 1);
  CHECK(ring["swipes"] == tuned["prizes"][1]["typical"]["swipes"]);
  CHECK(std::abs(report_of({"feel", banner, "--prize", "key"})["typical"]["seconds"].get<double>() - 4) <=
        0.5);

  const std::string bytes = read_file(banner);
  CHECK(report_of({"tune", banner, "-o", folder})["redone"] == 0);
  CHECK(read_file(banner) == bytes);
  for (int run = 0; run < 2; ++run)
    CHECK(report_of({"feel", banner, "--csv", scratch / "pool.csv"})["prizes"] == tuned["prizes"]);
  CHECK(std::ranges::count(read_file(scratch / "pool.csv"), '\n') == 4);

  const Outcome unknown = sandsweep::sandsweep({"tune", banner, "--swipes", "epic=9", "-o", folder});
  CHECK(unknown.status == 1);
  CHECK_THAT(unknown.err, says("epic") && says("legendary"));
  for (const char* wrong : {"8", "rare=0", "rare=x", "rare=", "rare=81", "=4", "common=4"})
    CHECK(sandsweep::sandsweep({"tune", banner, "--seconds", "common=3", "--swipes", wrong, "-o", folder})
              .status == 2);
  CHECK(sandsweep::sandsweep({"feel", banner, "--heat-map", scratch / "heat.png"}).status == 2);
  CHECK(sandsweep::sandsweep({"feel", banner, "--prize", "key", "--csv", scratch / "one.csv"}).status == 2);
  CHECK(read_file(banner) == bytes);
}
