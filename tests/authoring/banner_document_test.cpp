#include <nlohmann/json.hpp>
#include <random>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/banner/prize_folder.hpp"
#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/played_pull.hpp"
#include "app/authoring/document/workspace.hpp"
#include "app/authoring/sand/strata_edits.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/tuning/timeline/preview.hpp"
#include "presets/format/banner/pull.hpp"
#include "tests/scenes/banners.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

Document reopened(const std::string& bytes) {
  Warnings warnings;
  Document document = read_project(JsonNode::parse(bytes), warnings).document;
  CHECK(warnings.empty());
  return document;
}

bool same_banner(const Document& a, const Document& b) {
  const auto same_entry = [](const PoolEntry& one, const PoolEntry& other) {
    return write_prize_file(one) == write_prize_file(other);
  };
  return *a.banner == *b.banner && std::ranges::equal(a.pool->entries, b.pool->entries, same_entry);
}

Document playing(Document document, const std::vector<std::string>& ids, uint32_t seed) {
  document.pull = pull_of(document, ids, seed);
  return document;
}

uint64_t hash_after_swipe(Player& player) {
  scenes::swipe(player, {20, 60}, {110, 70}, 6);
  return player.hash();
}

void edit_at_random(Document& document, std::mt19937& random) {
  const std::vector<Rarity> rarities = document.banner->rarities;
  const size_t index = random() % rarities.size();
  const std::string name = "r" + std::to_string(random());
  const PrizeIds ids{"prize-" + std::to_string(random() % 9), "prize-" + std::to_string(random() % 9)};
  Settings wanted = settings_for(rarities[index], document.settings);
  wanted.payoff.glint = static_cast<double>(random() % 3) / 2;
  const std::function<void()> edits[] = {
      [&] { rarities.size() < 6 ? add_rarity(document, name) : remove_rarity(document, index); },
      [&] { rarities.size() > 1 ? remove_rarity(document, index) : add_rarity(document, name); },
      [&] { rename_rarity(document, index, name); },
      [&] { swap_rarities(document, index, random() % rarities.size()); },
      [&] { tune_rarity(document, index, wanted); },
      [&] { add_override(document, index, "strata." + std::to_string(document.strata() - 1) + ".hardness"); },
      [&] { document.strata() > 1 ? remove_stratum(document, 0) : void(add_stratum(document, {}, "Top")); },
      [&] { move_to_rarity(document, ids, rarities[index].name); },
      [&] { change_fits(document, ids, [](Fit& fit) { fit.angle = 30 - fit.angle; }); },
      [&] {
        resize_canvas(document, {96 + static_cast<int>(random() % 64), 128}, random() % 2 == 0);
      }};
  edits[random() % std::size(edits)]();
}

}  // namespace

TEST_CASE("a project keeps a banner of a thousand prizes without decoding them") {
  Document document = scenes::small_banner(kMaxPool);
  Pool pool = *document.pool;
  pool.entries[7].solved = "a reading";
  PrizeArt damaged = *pool.entries[3].art;
  damaged.picture.resize(60);
  pool.entries[3].art = std::make_shared<const PrizeArt>(damaged);
  set_banner(document, *document.banner, pool);

  const std::string bytes = write_project({document});
  CHECK(JsonNode::parse(bytes).at("version").integer(1, 2) == 2);
  CHECK(same_banner(reopened(bytes), document));
  CHECK_THROWS_WITH(add_to_pool(document, "one more", scenes::coin(0.3)), says("at most 1000"));

  const Preview preview(playing(document, {pool.entries[3].id}, 1), Backend::kCpu, nullptr);
  CHECK_THAT(in_english(preview.fault().value_or(Message())), says(pool.entries[3].id));
}

TEST_CASE("a project whose pool does not suit its banner is refused with the cause") {
  const auto file = nlohmann::json::parse(write_project({scenes::small_banner(2)}));
  const auto changed = [&](const char* path, const nlohmann::json& value) {
    nlohmann::json copy = file;
    copy[nlohmann::json::json_pointer(path)] = value;
    return copy.dump();
  };
  CHECK_THROWS_WITH(reopened(changed("/banner", nullptr)), says("project.pool") && says("\"banner\""));
  CHECK_THROWS_WITH(reopened(changed("/project/pool/1/prize/id", "prize-0")),
                    says("another prize has this id"));
  CHECK_THROWS_WITH(reopened(changed("/project/pool/1/prize/rarity", "epic")),
                    says("project.pool.1") && says("no rarity \"epic\""));
}

TEST_CASE("random edits of a banner lose no prize and leave a project that opens and is undone") {
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  const Document first = scenes::small_banner(9);
  History history(first);
  for (int step = 0; step < 40; ++step) {
    edit_at_random(history.draft(), random);
    history.commit("Edit");
    REQUIRE(history.document().pool->entries.size() == 9);
    REQUIRE(same_banner(reopened(write_project({history.document()})), history.document()));
  }
  history.go_to(0);
  CHECK((history.document() == first));
}

TEST_CASE("a refused or idle edit of a banner leaves the document as it was") {
  const Document before = scenes::small_banner(3);
  Document document = before;
  CHECK_THROWS_WITH(rename_rarity(document, 0, "rare"), says("already a rarity"));
  CHECK_THROWS_WITH(add_rarity(document, "two\nlines"), says("control codes"));
  CHECK_THROWS_WITH(add_to_pool(document, "ghost", {std::make_shared<const Image>(Size{8, 8})}),
                    says("opaque"));
  move_to_rarity(document, {"prize-2"}, "rare");
  tune_rarity(document, 1, settings_for(document.banner->rarities[1], document.settings));
  CHECK((document == before));
}

TEST_CASE("a rarity's overrides follow their stratum and outlast a value that equals the banner's") {
  Document document = scenes::small_banner(1);
  change_rules(document, [](BannerRules& rules) { rules.rarities[0].settings.clear(); });
  add_stratum(document, {}, "Middle");
  add_stratum(document, {}, "Top");
  add_override(document, 0, "strata.2.hardness");
  Settings wanted = document.settings;
  wanted.payoff.rays = 1;
  tune_rarity(document, 0, wanted);
  const auto keys = [&] {
    std::string all;
    for (const Override& own : document.banner->rarities[0].settings) all += own.key + ' ';
    return all;
  };
  CHECK(keys() == "strata.2.hardness payoff.rays ");
  tune_rarity(document, 0, document.settings);
  swap_strata(document, 1, 2, 0);
  CHECK(keys() == "strata.1.hardness ");
  remove_stratum(document, 1);
  CHECK(keys().empty());
}

TEST_CASE("a solve's results spare the prizes that were changed meanwhile") {
  Document document = scenes::small_banner(4);
  const Pool before = *document.pool;
  std::vector<PoolEntry> solved = before.entries;
  for (PoolEntry& entry : solved) entry.fit.depth = 1;
  change_fits(document, {"prize-0"}, [](Fit& fit) { fit.angle = 10; });
  remove_from_pool(document, {"prize-1"});
  rename_rarity(document, 1, "epic");

  CHECK(keep_solved(document, before, solved) == 2);
  CHECK(document.pool->find("prize-0")->fit.depth == 0);
  CHECK(document.pool->find("prize-0")->fit.angle == 10);
  CHECK(document.pool->find("prize-1") == nullptr);
  CHECK(document.pool->find("prize-2")->rarity == "epic");
  CHECK(document.pool->find("prize-2")->fit.depth == 1);
}

TEST_CASE("choosing a pull is no edit and undo counts a pool's pictures once") {
  Workspace workspace;
  workspace.open(scenes::small_dig(), {}, "dig");
  workspace.edit("Fill") = scenes::small_banner(50);
  workspace.commit();
  workspace.mark_saved("dig.sandsweep", workspace.document());
  workspace.play(pull_of(workspace.document(), std::vector<std::string>{"prize-4"}, 9));
  CHECK_FALSE(workspace.modified());

  change_fits(workspace.edit("Fit"), {"prize-4"}, [](Fit& fit) { fit.depth = 1; });
  workspace.commit();
  const size_t pictures = bytes_of(*workspace.document().pool);
  CHECK(workspace.history().steps()[1].bytes > pictures);
  CHECK(workspace.history().steps()[2].bytes < pictures / 4);
  workspace.history().undo();
  CHECK(workspace.document().to_preset().pull->seed == 9);
  workspace.history().undo();
  CHECK(workspace.document().to_preset().pull == nullptr);
}

TEST_CASE("the preview plays a pull as a game would and keeps the dig under a new payoff") {
  Document document = scenes::small_banner(3);
  Preview preview(document, Backend::kCpu, nullptr);
  std::set<uint64_t> hashes;
  const auto check_pull = [&](const std::vector<std::string>& ids, uint32_t seed) {
    std::vector<WonPrize> won;
    won.reserve(ids.size());
    for (const std::string& id : ids) won.push_back(opened(*document.pool->find(id)));
    Player game(ids.empty() ? document.as_painted() : pulled(document.as_painted(), won, seed));
    preview.show(document = playing(document, ids, seed));
    CHECK(hash_after_swipe(preview.player()) == hash_after_swipe(game));
    CHECK(hashes.insert(game.hash()).second);
  };
  check_pull({"prize-0"}, 1);
  check_pull(std::vector<std::string>(10, "prize-1"), 1);
  check_pull({}, 1);
  check_pull({"prize-2"}, 2);
  change_fits(document, {"prize-2"}, [](Fit& fit) { fit.depth = 0.7; });
  check_pull({"prize-2"}, 2);

  const int64_t tick = preview.player().tick();
  Settings wanted = played_settings(document);
  wanted.payoff.rays = 0.37;
  tune_rarity(document, 1, wanted);
  preview.show_look(document);
  CHECK(preview.player().tick() == tick);
  CHECK(preview.player().settings().payoff.rays == 0.37);
}

TEST_CASE("the command line exports and checks and plays a banner's project") {
  const Scratch scratch;
  const Document document = scenes::small_banner(3);
  const std::string project = scratch.with("gacha.sandsweep", write_project({document}));
  const std::string banner = scratch / "out/banner.json";
  const Outcome exported = sandsweep::sandsweep({"export", project, "-o", scratch / "out"});
  REQUIRE(exported.status == 0);
  CHECK_THAT(exported.err, says("3 of the 3 prizes have not been solved"));
  Warnings warnings;
  CHECK(same_banner(open_as_project(banner, warnings).project.document, document));

  const std::string gesture = to_text(scenes::source_path("presets/gestures/conformance.json"));
  const auto hash_of = [&](const std::string& file) {
    return sandsweep::sandsweep({"play", file, "--prize", "prize-2", "--gesture", gesture, "--ticks", "30"})
        .report()["hash"];
  };
  CHECK(hash_of(project) == hash_of(banner));
  CHECK(sandsweep::sandsweep({"validate", project}).report()["prizes"] == 3);
  CHECK(sandsweep::sandsweep({"validate", scratch / "out/prizes/prize-2.json"}).report()["rarity"] == "rare");
  std::filesystem::remove(scratch / "out/prizes/prize-1.json");
  CHECK_THAT(sandsweep::sandsweep({"validate", banner}).err, says("prize-1.json"));
}

TEST_CASE("what is dropped together gives prizes with their maps and rarities") {
  const Scratch scratch;
  for (const char* folder : {"common", "rare"}) make_folder(scratch / folder);
  for (const char* file : {"common/coin.png", "rare/key.png", "rare/key_height.png", "rare/ring.png"})
    write_file(scratch / file, "");
  const auto found = [&](std::initializer_list<const char*> names) {
    std::vector<Path> sources;
    for (const char* name : names) sources.emplace_back(scratch / name);
    std::string all;
    for (const PrizeFiles& each : prize_files_of(sources))
      all += each.rarity + '/' + to_text(each.picture.stem()) + std::string(each.maps.size(), '+') + ' ';
    return all;
  };
  CHECK(found({"common", "rare/"}) == "common/coin rare/key+ rare/ring ");
  CHECK(found({"rare"}) == "/key+ /ring ");
  CHECK(found({"rare/key.png"}) == "/key+ ");
  CHECK(found({"rare/key.png", "rare/key_height.png"}) == "/key+ ");
}
