// What is made of an exported banner: its sheet, a pull's film and a pull's receipt.
#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/publish/sheet/pool_sheet.hpp"
#include "app/tuning/pool/record.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "tests/runtime/c_handle.hpp"
#include "tests/scenes/shaped_banner.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

scenes::ShapedBanner three_prizes() {
  scenes::ShapedBanner made = scenes::banner_on({.thickness = scenes::bed({96, 96}, 0.8)}, {3, 5, 8});
  made.add("disc", "common", scenes::shaped_prize("disc"));
  made.add("钥匙", "rare", scenes::shaped_prize("key"));
  made.add("star", "legendary", scenes::shaped_prize("star"));
  return made;
}

std::string exported(const scenes::ShapedBanner& made, const Scratch& scratch) {
  Outputs outputs;
  const Path folder = to_path(scratch / "banner");
  outputs.plan({}, {banner_outputs(folder, made.pool)});
  write_banner(made.banner, made.pool, outputs, folder);
  outputs.commit();
  return to_text(folder / kBannerFile);
}

// Also what it asked to have worded.
std::pair<std::vector<Path>, std::vector<std::string>> sheet_of(const scenes::ShapedBanner& made,
                                                                const std::string& file) {
  std::vector<std::string> worded;
  const auto words = [&](const Message& text) { return worded.emplace_back(in_english(text)); };
  Outputs outputs;
  Warnings warnings;
  publish::PoolSheet sheet(scenes::shared_gl(), made.banner, made.pool,
                           {.size = 32, .per_page = 2, .words = words}, outputs, to_path(file), warnings);
  while (!sheet.done()) sheet.step();
  outputs.commit();
  CHECK(warnings.empty());
  return {sheet.pages(), worded};
}

}  // namespace

TEST_CASE("a sheet shows each prize dug out, rarest first") {
  const Scratch scratch;
  scenes::ShapedBanner made = three_prizes();
  const std::array<Pixel<uint8_t>, 3> colours{{{0, 0, 255, 255}, {0, 255, 0, 255}, {255, 0, 0, 255}}};
  made.pool = {};
  for (size_t rank = 0; rank < colours.size(); ++rank) {
    made.add("奖品" + std::to_string(rank), made.banner.banner->rarities[rank].name,
             {std::make_shared<const Image>(Size{32, 32}, colours[rank])});
  }
  const Outcome outcome =
      sandsweep::sandsweep({"sheet", exported(made, scratch), "-o", scratch / "pool.png"});
  CHECK(outcome.report()["prizes"] == 3);
  CHECK(outcome.err.empty());
  const Image page = to_8_bits(decode_png(read_file(scratch / "pool.png"), 4096));
  for (int card = 0; card < 3; ++card) {
    const Pixel<uint8_t> middle = page.at(150 + 264 * card, 202);
    const std::array levels{middle.r, middle.g, middle.b};
    CHECK(std::ranges::max_element(levels) - levels.begin() == card);
    CHECK(std::ranges::max(levels) > 2 * std::ranges::min(levels));
  }
  const std::string preset = scratch.with("pile.json", write_preset(c_api::buried_coin()));
  CHECK_THAT(sandsweep::sandsweep({"sheet", preset, "-o", scratch / "pool.png"}).err, says("needs a banner"));
}

TEST_CASE("a large pool takes several pages, and only a reading that holds is shown") {
  const Scratch scratch;
  scenes::ShapedBanner made = three_prizes();
  const tuning::ReadingKeys keys(made.banner, {});
  for (const auto& [index, swipes] : {std::pair<size_t, double>(0, 7), {1, 4}}) {
    PoolEntry& entry = made.pool.entries[index];
    entry.solved =
        tuning::text_of(tuning::PrizeRecord{keys.keys_of(entry), {.swipes = {swipes, swipes, swipes}}});
  }
  made.pool.entries[1].fit.depth += 0.1;
  const auto [pages, worded] = sheet_of(made, scratch / "pool.png");
  CHECK(pages == std::vector{scratch.path() / "pool.png", scratch.path() / "pool-2.png"});
  CHECK(list_folder(scratch.path()).size() == 2);
  CHECK(std::ranges::count(worded, "Prizes: 3  ·  Page 2 of 2") > 0);
  CHECK(std::ranges::count(worded, "Swipes: 7") == 1);
  CHECK(std::ranges::count(worded, "Swipes: 4") == 0);
}

TEST_CASE("a pull's film runs on while its payoff plays") {
  const Scratch scratch;
  const std::string banner = exported(three_prizes(), scratch);
  const std::string skip = scratch.with("skip.json", write_gesture({make_skip(0)}));
  const auto ticks = [&](const std::string& strength) {
    std::vector<std::string> film{"film", banner,      "--prize", "star", "--pull",
                                  "5",    "--gesture", skip,      "-o",   scratch / "end.png"};
    for (const char* effect : {"flecks", "cracks", "leak", "glint", "burst", "blow", "rise", "rays"})
      film.insert(film.end(), {"--set", "payoff." + std::string(effect) + '=' + strength});
    return sandsweep::sandsweep(film).report()["ticks"].get<int>();
  };
  CHECK(ticks("1") == 1 + 150);
  CHECK(ticks("0") < 120);
}

TEST_CASE("a pull's receipt verifies only as the pull that was granted") {
  const Scratch scratch;
  scenes::ShapedBanner made = three_prizes();
  const std::string banner = exported(made, scratch);
  const std::string take =
      scratch.with("take.json", write_gesture(scenes::stroke({96, 96}, {20, 48}, {80, 48}, 4)));
  const std::string receipt = scratch / "receipt.json";
  const nlohmann::json played = sandsweep::sandsweep({"play", banner, "--prize", "钥匙", "--pull",
                                                      "4000000000", "--gesture", take, "--receipt", receipt})
                                    .report();
  const auto verify = [&](std::vector<std::string> granted) {
    granted.insert(granted.begin(), {"verify", banner, receipt});
    return sandsweep::sandsweep(granted);
  };
  CHECK(verify({}).report() == played);
  CHECK(played["pull"]["prizes"][0]["rarity"] == "rare");
  CHECK(sandsweep::sandsweep({"validate", receipt}).report()["type"] == "receipt");
  CHECK(verify({"--prize", "star"}).status == 1);
  CHECK_THAT(verify({"--prize", "star", "--pull", "2"}).err, says("pull.seed: the receipt has 4000000000"));
  CHECK_THAT(verify({"--prize", "star"}).err, says("pull.prizes.0.id"));
  CHECK_THAT(verify({"--prize", "钥匙", "--rarity", "common"}).err, says("pull.prizes.0.rarity"));
  CHECK_THAT(verify({"--set", "sand.theta=11"}).err, says("another banner"));

  const c_api::Handle server = c_api::create(made.banner);
  const std::string text = read_file(receipt);
  const std::string file = write_prize_file(*made.pool.find("钥匙"));
  const sandsweep_won won{file.data(), file.size()};
  for (const uint32_t seed : {1U, 4'000'000'000U}) {
    REQUIRE(sandsweep_pull(server.get(), &won, 1, seed) == SANDSWEEP_OK);
    CHECK(sandsweep_verify(server.get(), text.data(), text.size(), 0) ==
          (seed == 1 ? SANDSWEEP_DIFFERS : SANDSWEEP_OK));
  }

  // A later prize and another payoff leave it good.
  made.add("ring", "rare", scenes::shaped_prize("ring"));
  made.change_rules([](BannerRules& rules) { rules.rarities[1].settings = {{"payoff.rays", {0.3}}}; });
  exported(made, scratch);
  CHECK(verify({}).report() == played);
}
