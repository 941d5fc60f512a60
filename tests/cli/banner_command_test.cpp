#include <fstream>
#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/banner/new_banner.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/scenes/shaped_banner.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using Json = nlohmann::json;

namespace {

// A pile of model 1, and a folder of prizes to fill.
struct Studio {
  Scratch scratch;
  std::string pile = scratch.with(
      "pile.json", write_preset({.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed({96, 96}, 0.6)}));

  void put(const std::string& name, const std::string& bytes) const {
    std::filesystem::create_directories(to_path(scratch / ("art/" + name)).parent_path());
    std::ofstream(to_path(scratch / ("art/" + name)), std::ios::binary) << bytes;
  }
  void draw(const std::string& name, const char* shape = "disc") const {
    put(name, encode_png(*scenes::shaped_prize(shape, 0, 48).image));
  }
  [[nodiscard]] std::string banner() const { return scratch / "out/banner.json"; }
  [[nodiscard]] Outcome make(const std::string& from) const {
    return sandsweep::sandsweep({"banner", from, "--prizes", scratch / "art", "-o", scratch / "out"});
  }
  [[nodiscard]] Json json(const std::string& name) const {
    return Json::parse(read_file(to_path(scratch / ("out/" + name))));
  }
  [[nodiscard]] Outcome play(std::vector<std::string> options) const {
    options.insert(options.begin(), {"play", banner(), "--ticks", "0"});
    return sandsweep::sandsweep(options);
  }
};

}  // namespace

TEST_CASE("banner makes a pool of a folder as people keep one, and names each file that it skips") {
  const Studio studio;
  studio.draw("SSR/钥匙 =1.png", "key");
  studio.draw("R/Ring.png", "ring");
  studio.draw("R/ring.png", "ring");
  studio.put("R/ring_Height.png", encode_png(ThicknessMap({48, 48}, 40'000)));
  studio.draw("R/old/con.png");
  studio.draw("SR/great_height.png", "star");
  studio.draw("SR/ring.png");
  studio.draw("loose.png");
  studio.put("R/cut.png", encode_png(Image({48, 48})).substr(0, 60));
  studio.put("R/blank.png", encode_png(Image({8, 8})));
  studio.put("R/notes.txt", "To do");
  for (const char* clutter : {".DS_Store", "R/Thumbs.db", "R/._ring.png", "__MACOSX/R/ring.png"})
    studio.put(clutter, "x");

  const Outcome made = studio.make(studio.pile);
  REQUIRE(made.status == 0);
  CHECK(made.report()["prizes"] == 5);
  CHECK(made.report()["skipped"].size() == 5);
  for (const char* cause :
       {"cut.png: ", "blank.png: no part", "notes.txt: ", "loose.png: it lies in no subfolder",
        "already has the id \"ring\"", "so it has model 2"})
    CHECK_THAT(made.err, says(cause));

  const Json banner = studio.json("banner.json");
  CHECK(banner["version"] == 2);
  CHECK(banner["prizes"].empty());
  std::vector<std::string> rarities;
  for (const Json& rarity : banner["banner"]["rarities"]) rarities.push_back(rarity["name"]);
  CHECK(rarities == std::vector<std::string>{"R", "SR", "SSR"});
  for (const Json& prize : banner["banner"]["pool"]) {
    const std::string file = prize["file"];
    CHECK(file.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") == std::string::npos);
    CHECK(studio.json(file)["prize"]["id"] == prize["id"]);
    CHECK(sandsweep::sandsweep({"validate", studio.scratch / ("out/" + file)}).report()["type"] == "prize");
    const Json played = studio.play({"--prize", prize["id"]}).report();
    CHECK(played["revealed"] == 0);
  }
  CHECK(studio.json("prizes/ring.json")["prize"]["relight"] == 1);
  CHECK(studio.json("prizes/great_height.json")["prize"]["relight"] < 1);
  CHECK(sandsweep::sandsweep({"validate", studio.banner()}).report()["valid"] == true);
}

TEST_CASE("banner adds to an earlier banner in place, and a new export drops only its own stale files") {
  const Studio studio;
  studio.draw("common/a.png");
  REQUIRE(studio.make(studio.pile).status == 0);
  Json tuned = studio.json("prizes/a.json");
  tuned["prize"]["depth"] = 1.25;
  write_file(to_path(studio.scratch / "out/prizes/a.json"), tuned.dump());
  const std::string hash = studio.play({"--prize", "a"}).report()["hash"];

  std::filesystem::remove_all(to_path(studio.scratch / "art"));
  studio.draw("rare/b.png", "pair");
  CHECK(studio.make(studio.banner()).report()["prizes"] == 2);
  CHECK(studio.play({"--prize", "a"}).report()["hash"] == hash);

  const std::string foreign = studio.scratch.with("out/prizes/mine.txt", "mine");
  CHECK(studio.make(studio.pile).report()["prizes"] == 1);
  CHECK_FALSE(std::filesystem::exists(to_path(studio.scratch / "out/prizes/a.json")));
  CHECK(read_file(to_path(foreign)) == "mine");
}

TEST_CASE("banner refuses what it cannot make, and writes nothing") {
  const Studio studio;
  const auto refused = [&](const std::string& from, const std::string& cause) {
    const Outcome outcome = studio.make(from);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.err, says(cause));
    CHECK_FALSE(std::filesystem::exists(to_path(studio.scratch / "out")));
  };
  refused(studio.pile, "art: ");
  studio.put("common/bad.png", "no picture");
  refused(studio.pile, "bad.png");
  refused(to_text(scenes::source_path("presets/library/pour.json")), "a banner needs a pile");
  for (size_t index = 0; index < kMaxPool; ++index)
    studio.put("common/" + std::to_string(index) + ".png", "");
  refused(studio.pile, "at most 1000 prizes");
  CHECK(sandsweep::sandsweep({"banner", studio.pile, "-o", studio.scratch / "out"}).status == 2);
}

TEST_CASE("play pulls the prize and the seed that are named") {
  const Studio studio;
  studio.draw("common/ring.png", "ring");
  REQUIRE(studio.make(studio.pile).status == 0);
  const auto hash = [&](const std::vector<std::string>& options) {
    return studio.play(options).report()["hash"];
  };
  CHECK(hash({"--prize", "ring"}) == hash({"--prize", "ring", "--pull", "1"}));
  CHECK(hash({"--prize", "ring"}) != hash({"--prize", "ring", "--pull", "4294967295"}));
  CHECK(hash({"--prize", "ring"}) != hash({"--prize", "ring", "--set", "banner.vary.stones=0"}));
  CHECK(hash({"--prize", "ring"}) != hash({"--prize", "ring", "--set", "prizes.0.depth=2"}));
  CHECK(studio.play({"--prize", "ring", "--prize", "ring"}).report()["prizes"].size() == 2);
  CHECK(studio.play({"--prize", studio.scratch / "art/common/ring.png", "--rarity", "common"}).status == 0);

  CHECK_THAT(studio.play({}).err, says("name one of its prizes with --prize"));
  CHECK_THAT(studio.play({"--prize", "rung"}).err, says(R"(no prize "rung". Did you mean "ring"?)"));
  CHECK(studio.play({"--prize", "ring", "--pull", "-1"}).status == 2);
  CHECK_THAT(sandsweep::sandsweep({"play", studio.pile, "--prize", "ring"}).err, says("need a banner"));

  Json banner = studio.json("banner.json");
  banner["banner"]["pool"][0]["file"] = "../pile.json";
  write_file(to_path(studio.banner()), banner.dump());
  CHECK_THAT(studio.play({"--prize", "ring"}).err, says("banner.pool.0.file: expected a path inside"));
}

TEST_CASE("rarities are ordered by their usual words, or else by how few prizes they have") {
  const auto ordered = [](std::vector<NewRarity> names) {
    BannerRules rules;
    add_rarities(rules, std::move(names));
    std::string all;
    for (const Rarity& rarity : rules.rarities) all += rarity.name + ' ';
    CHECK(std::ranges::is_sorted(rules.rarities, {}, &Rarity::swipes));
    return all;
  };
  CHECK(ordered({{"Legendary", 9}, {"common", 1}, {"epic", 3}, {"Rare", 2}}) ==
        "common Rare epic Legendary ");
  CHECK(ordered({{"5-star"}, {"3-star"}, {"4-star"}}) == "3-star 4-star 5-star ");
  CHECK(ordered({{"传说"}, {"普通"}, {"稀有"}}) == "普通 稀有 传说 ");
  CHECK(ordered({{"crown", 1}, {"pebble", 20}, {"shell", 6}}) == "pebble shell crown ");
}

TEST_CASE("the shipped banner has twelve prizes or more in three rarities, in under 4 MB") {
  const Path file = scenes::source_path("presets/library/treasures/banner.json");
  Warnings warnings;
  const Preset banner = read_preset(read_file(file), warnings);
  REQUIRE(banner.banner);
  const Pool pool = load_pool(*banner.banner, file, warnings);
  CHECK(warnings.empty());
  CHECK(pool.entries.size() >= 12);
  CHECK(banner.banner->rarities.size() == 3);
  uintmax_t bytes = std::filesystem::file_size(file);
  for (const Listed& prize : banner.banner->pool) bytes += std::filesystem::file_size(file_of(prize, file));
  CHECK(bytes < 4'000'000);
}
