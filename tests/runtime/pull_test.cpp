#include <random>
#include <set>

#include "presets/format/banner/pull.hpp"
#include "sim/core/pose.hpp"
#include "sim/pull/outline.hpp"
#include "sim/pull/shrinking.hpp"
#include "tests/runtime/gl_counter.hpp"
#include "tests/scenes/shaped_banner.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

constexpr std::array kRarities{"common", "rare", "legendary"};

// A heap that is too small for its slot, over a stony floor. Each shape is a prize, at its own depth.
const scenes::ShapedBanner& shapes() {
  static const scenes::ShapedBanner kMade = [] {
    Preset pile = scenes::layered_ground({160, 128});
    pile.thickness = scenes::disc(pile.canvas(), {70, 60}, 30, 0.6);
    for (ThicknessMap& stratum : pile.upper_strata) stratum = scenes::disc(pile.canvas(), {80, 64}, 20, 0.1);
    pile.prizes = {scenes::coin(0.4)};
    scenes::ShapedBanner made = scenes::banner_on(pile, {4, 6, 8});
    for (size_t index = 0; index < scenes::kShapeNames.size(); ++index)
      made.add(scenes::kShapeNames[index], kRarities[index % 3],
               scenes::shaped_prize(scenes::kShapeNames[index]));
    double depth = -1;
    for (PoolEntry& entry : made.pool.entries) entry.fit.depth = depth += 0.45;
    return made;
  }();
  return kMade;
}

std::string file_of_shape(size_t index) {
  return write_prize_file(shapes().pool.entries[index % shapes().pool.entries.size()]);
}

sandsweep_result pull(const Handle& player, const std::vector<std::string>& files, uint32_t seed,
                      const char* rarity = nullptr) {
  std::vector<sandsweep_won> won;
  won.reserve(files.size());
  for (const std::string& file : files) won.push_back({file.data(), file.size(), rarity});
  return sandsweep_pull(player.get(), won.data(), static_cast<int32_t>(won.size()), seed);
}

std::vector<std::string> ten_files(size_t first = 0) {
  std::vector<std::string> files(10);
  for (std::string& file : files) file = file_of_shape(first++);
  return files;
}

void scrub_until(const Handle& player, int64_t last) {
  for (int64_t tick = 0; tick < last; ++tick) REQUIRE(scrub(player, tick) == SANDSWEEP_OK);
  advance_to(player, last);
}

Preset pull_of(const std::string& id, uint32_t seed) {
  return pulled(shapes().banner, std::array{opened(*shapes().pool.find(id))}, seed);
}

}  // namespace

TEST_CASE("for one seed, the untouched frame is the same whatever was won") {
  const Handle player = create(shapes().banner, SANDSWEEP_BACKEND_CPU);
  std::vector<Image> by_seed;
  for (const uint32_t seed : {1U, 4'000'000'000U}) {
    REQUIRE(pull(player, {file_of_shape(0)}, seed) == SANDSWEEP_OK);
    const Image first = picture_of(player);
    for (const size_t index : {seed % 3 + 1, 7U}) {
      CAPTURE(seed, index);
      REQUIRE(pull(player, {file_of_shape(index)}, seed) == SANDSWEEP_OK);
      CHECK(picture_of(player) == first);
      CHECK(status_of(player).progress == 0);
    }
    CHECK(std::ranges::count(by_seed, first) == 0);
    by_seed.push_back(first);
  }
  const auto ten = [&](size_t first) {
    REQUIRE(pull(player, ten_files(first), 5) == SANDSWEEP_OK);
    return picture_of(player);
  };
  CHECK(ten(0) == ten(3));
}

TEST_CASE("a seed moves and turns the prize within the artist's ranges, and nothing hides any of it") {
  const BannerRules& rules = *shapes().banner.banner;
  std::mt19937 random(16);
  std::set<double> places;
  for (int round = 0; round < 24; ++round) {
    const auto seed = static_cast<uint32_t>(random());
    const std::string id = scenes::kShapeNames[seed % scenes::kShapeNames.size()];
    CAPTURE(seed, id);
    const Preset scene = pull_of(id, seed);
    const Prize& prize = scene.prizes.at(0);
    const Size canvas = scene.canvas();
    places.insert(prize.x);
    CHECK(std::hypot((prize.x - rules.slot.x) * canvas.width, (prize.y - rules.slot.y) * canvas.height) <=
          rules.vary.shift * canvas.shorter() + 1);
    CHECK(std::abs(prize.angle) <= rules.vary.turn);
    const Player player(scene);
    CHECK(player.bed().mask().unpacked() == mask_of(scene.prizes, canvas));
    CHECK(player.reveal().progress() == 0);
    CHECK(scene.pile() == pull_of("disc", seed).pile());
  }
  CHECK(places.size() == 24);
}

TEST_CASE("with every range at 0, a seed leaves the ground and the prize alone") {
  scenes::ShapedBanner still = scenes::banner_on({.thickness = scenes::bed({64, 64}, 0.8)}, {4, 6, 8});
  still.change_rules([](BannerRules& rules) { rules.vary = {0, false, 0, 0, 0.1, 0, 0}; });
  const std::array won{opened(shapes().pool.entries[2])};
  const Preset one = pulled(still.banner, won, 1);
  const Preset other = pulled(still.banner, won, 2);
  CHECK(one.thickness == still.banner.thickness);
  CHECK(one.thickness == other.thickness);
  CHECK(one.floor == other.floor);
  CHECK(mask_of(one.prizes, {64, 64}) == mask_of(other.prizes, {64, 64}));
}

TEST_CASE("a pull on a live player compiles nothing, and digs as a new player of that pull does") {
  const int32_t backend = GENERATE(as<int32_t>{}, SANDSWEEP_BACKEND_CPU, SANDSWEEP_BACKEND_GPU);
  scenes::shared_gl();
  const Handle player = create(shapes().banner, {.backend = backend, .get_gl_function = GlCounter::get});
  picture_of(player);
  GlCounter::calls.clear();
  for (const size_t index : {size_t{7}, size_t{0}}) {
    REQUIRE(pull(player, {file_of_shape(index)}, 9) == SANDSWEEP_OK);
    CHECK(status_of(player).tick == 0);
    REQUIRE(sandsweep_skip(player.get(), 0) == SANDSWEEP_OK);
    advance_to(player, 2);
    picture_of(player);
  }
  CHECK(GlCounter::of("CompileShader") + GlCounter::of("LinkProgram") + GlCounter::of("ProgramBinary") == 0);

  const Handle fresh = create(shapes().banner, backend);
  for (const Handle* each : {&player, &fresh}) {
    REQUIRE(pull(*each, {file_of_shape(5)}, 3) == SANDSWEEP_OK);
    scrub_until(*each, 6);
  }
  CHECK(hash_of(player) == hash_of(fresh));
  CHECK(picture_of(player) == picture_of(fresh));
  const Handle saved_into = create(shapes().banner);
  CHECK(restore(saved_into, saved(player)) == SANDSWEEP_MALFORMED);
  REQUIRE(pull(saved_into, {file_of_shape(5)}, 3) == SANDSWEEP_OK);
  REQUIRE(restore(saved_into, saved(player)) == SANDSWEEP_OK);
  CHECK(hash_of(saved_into) == hash_of(player));
}

TEST_CASE("in steps, a banner's first picture draws in every way that its pulls will") {
  const Handle player = create(shapes().banner, sandsweep_config{.draw_in_steps = 1});
  std::set<std::pair<uint32_t, uint32_t>> pipelines;
  const auto draw = [&] {
    const sandsweep_draw_options options{.size = sizeof options, .viewport = {0, 0, 80, 64}};
    sandsweep_steps steps{.size = sizeof steps};
    REQUIRE(sandsweep_draw_steps(player.get(), &options, &steps) == SANDSWEEP_OK);
    for (const sandsweep_step& step : std::span(steps.steps, static_cast<size_t>(steps.count)))
      if (step.kind == SANDSWEEP_STEP_DRAW) pipelines.emplace(step.program, step.flags);
  };
  draw();
  const size_t at_first = pipelines.size();
  REQUIRE(pull(player, ten_files(), 1) == SANDSWEEP_OK);
  draw();
  scrub_until(player, 20);
  draw();
  REQUIRE(sandsweep_skip(player.get(), seconds_at(20)) == SANDSWEEP_OK);
  for (const int tick : {30, 60}) {
    advance_to(player, tick);
    draw();
  }
  CHECK(pipelines.size() == at_first);
}

TEST_CASE("each prize of a ten-pull has its own progress and events, which a save keeps for either backend") {
  const Handle dug = create(shapes().banner);
  const Handle on_gpu = create(shapes().banner, SANDSWEEP_BACKEND_GPU);
  for (const Handle* each : {&dug, &on_gpu}) REQUIRE(pull(*each, ten_files(), 2) == SANDSWEEP_OK);
  const auto progress_of = [](const Handle& player) {
    hash_of(player);  // It waits for the GPU's counts.
    std::vector<double> shares;
    for (sandsweep_prize prize{.size = sizeof prize};
         sandsweep_get_prize(player.get(), static_cast<int32_t>(shares.size()), &prize) == SANDSWEEP_OK;)
      shares.push_back(prize.progress);
    return shares;
  };
  int64_t tick = 0;
  for (; std::ranges::min(progress_of(dug)) < 0.1 && tick < 6000; advance_to(dug, ++tick)) {
    const double turn = static_cast<double>(tick);
    sandsweep_touch(dug.get(), seconds_at(tick), 0, tick == 0 ? SANDSWEEP_TOUCH_DOWN : SANDSWEEP_TOUCH_MOVE,
                    0.5 + 0.48 * std::sin(0.13 * turn), 0.5 + 0.45 * std::sin(0.021 * turn), 1);
  }
  REQUIRE(restore(on_gpu, saved(dug)) == SANDSWEEP_OK);
  advance_to(dug, tick + 2);
  advance_to(on_gpu, tick + 2, tick);
  const std::vector<double> shares = progress_of(dug);
  CHECK(progress_of(on_gpu) == shares);
  CHECK(std::set(shares.begin(), shares.end()).size() > 5);

  std::vector<Event> events;
  poll_into(on_gpu, events);
  std::erase_if(events,
                [](const Event& event) { return event.prize < 0 || event.kind != EventKind::kGlimpse; });
  REQUIRE(events.size() == 10);
  CHECK(events[9].prize == 9);
  CHECK(events[8].tick != events[9].tick);
}

TEST_CASE("the prizes of a pull lie apart and on the canvas, in any number and on any shape of canvas") {
  std::mt19937 random(10);
  for (int round = 0; round < 200; ++round) {
    const Size canvas{128 + static_cast<int>(random() % 900), 128 + static_cast<int>(random() % 900)};
    const size_t count = 2 + random() % 9;
    const std::vector<Berth> berths = berths_for({.size = 0.9, .spread = 1}, {.shift = 0.3}, count, canvas,
                                                 static_cast<uint32_t>(random()));
    REQUIRE(berths.size() == count);
    for (const Berth& one : berths) {
      const double to_edge =
          std::min({one.centre.x, one.centre.y, canvas.width - one.centre.x, canvas.height - one.centre.y});
      const auto near = std::ranges::count_if(berths, [&](const Berth& other) {
        return std::hypot(one.centre.x - other.centre.x, one.centre.y - other.centre.y) < 1.999 * one.reach();
      });
      REQUIRE(to_edge >= 0.999 * one.reach());
      REQUIRE(near == 1);
    }
  }
}

TEST_CASE("a picture and a rarity are enough for a pull, and its transparent margin does not matter") {
  const Image key = *scenes::shaped_prize("key").image;
  Image padded({400, 250});
  for (int y = 0; y < key.height(); ++y) std::copy_n(&key.at(0, y), key.width(), &padded.at(290, 7 + y));
  const Handle player = create(shapes().banner);
  std::vector<uint64_t> hashes;
  for (const Image& picture : {key, padded}) {
    REQUIRE(pull(player, {encode_png(picture)}, 1, "rare") == SANDSWEEP_OK);
    scrub_until(player, 200);
    hashes.push_back(hash_of(player));
  }
  CHECK(hashes[0] == hashes[1]);
  REQUIRE(sandsweep_skip(player.get(), seconds_at(200)) == SANDSWEEP_OK);
  advance_to(player, 300);
  CHECK(status_of(player).progress == 1);

  // Swapping the picture afterwards keeps the outline that was pulled.
  const std::string ring = encode_png(*scenes::shaped_prize("ring").image);
  const uint64_t before = hash_of(player);
  REQUIRE(sandsweep_set_prize_png(player.get(), 0, ring.data(), ring.size()) == SANDSWEEP_OK);
  CHECK(hash_of(player) == before);
  CHECK(status_of(player).progress == 1);
}

TEST_CASE("a pull that is refused names the cause, and leaves the dig as it was") {
  const Handle player = create(shapes().banner);
  REQUIRE(pull(player, {file_of_shape(1)}, 1) == SANDSWEEP_OK);
  scrub_until(player, 10);
  const uint64_t before = hash_of(player);
  const auto refused = [&](const std::vector<std::string>& files, const char* rarity, sandsweep_result result,
                           const std::string& cause) {
    CHECK(pull(player, files, 2, rarity) == result);
    CHECK_THAT(sandsweep_last_error(player.get()), says(cause));
    CHECK(hash_of(player) == before);
    CHECK(status_of(player).tick == 10);
  };
  const std::string good = file_of_shape(0);
  const std::string picture = encode_png(*scenes::shaped_prize("ring").image);
  refused({good}, "epic", SANDSWEEP_MALFORMED, R"(no rarity "epic"; it has "common", "rare", "legendary")");
  refused({picture}, nullptr, SANDSWEEP_BAD_ARGUMENT, "needs a rarity");
  refused({encode_png(Image({8, 8}))}, "rare", SANDSWEEP_MALFORMED, "no part of the picture is opaque");
  refused({good, good.substr(0, 300)}, nullptr, SANDSWEEP_MALFORMED, "line");
  refused({write_preset(buried_coin())}, nullptr, SANDSWEEP_MALFORMED, "this is a preset");
  refused({R"({"version": 3, "prize": {}})"}, nullptr, SANDSWEEP_TOO_NEW, "newer");
  refused(std::vector(11, good), nullptr, SANDSWEEP_BAD_ARGUMENT, "from 1 to 10");
  refused({}, nullptr, SANDSWEEP_BAD_ARGUMENT, "from 1 to 10");

  const Handle plain = create(buried_coin());
  CHECK(pull(plain, {good}, 1) == SANDSWEEP_BAD_ARGUMENT);
  CHECK_THAT(sandsweep_last_error(plain.get()), says("needs a player of a banner"));
}

TEST_CASE("a rarity's settings apply to one prize, and only its payoff to one of several") {
  scenes::ShapedBanner own = shapes();
  own.change_rules([](BannerRules& rules) {
    rules.rarities[1].settings = {
        {"sand.theta", {11}}, {"strata.2.hardness", {0.5}}, {"payoff.rays", {0.75}}};
  });
  Warnings warnings;
  const Preset banner = read_preset(write_preset(own.banner), warnings);
  CHECK(warnings.empty());
  CHECK(*banner.banner == *own.banner.banner);

  const std::array won{opened(*own.pool.find("ring")), opened(*own.pool.find("disc"))};
  const Preset alone = pulled(banner, std::span(won).first(1), 1);
  CHECK(sand_of(alone.settings).physics.theta == 11);
  CHECK(sand_of(alone.settings).physics.upper[1].hardness == 0.5);
  const Preset both = pulled(banner, won, 1);
  CHECK(sand_of(both.settings).physics.theta == sand_of(banner.settings).physics.theta);
  CHECK(both.prizes[0].payoff->rays == 0.75);
  CHECK(both.prizes[1].payoff->rays == 0);
}

TEST_CASE("reloading a banner keeps its pull, and the dig too if only the payoff changed") {
  const Handle player = create(shapes().banner);
  REQUIRE(pull(player, {file_of_shape(7)}, 4) == SANDSWEEP_OK);
  scrub_until(player, 10);
  const uint64_t before = hash_of(player);
  scenes::ShapedBanner changed = shapes();
  const auto reload = [&] {
    const std::string bytes = write_preset(changed.banner);
    int32_t kept = -1;
    REQUIRE(sandsweep_reload(player.get(), bytes.data(), bytes.size(), &kept) == SANDSWEEP_OK);
    return kept;
  };
  changed.change_rules([](BannerRules& rules) { rules.rarities[2].settings = {{"payoff.glint", {0.1}}}; });
  CHECK(reload() == 1);
  CHECK(hash_of(player) == before);
  changed.change_rules([](BannerRules& rules) { rules.slot.size = 0.3; });
  CHECK(reload() == 0);
  CHECK(status_of(player).prize_count == 1);
  changed.change_rules([](BannerRules& rules) { rules.rarities.pop_back(); });
  CHECK(reload() == 0);
  CHECK(status_of(player).prize_count == 0);
}

TEST_CASE("one of ten keeps only the pixels that it shows, with its colour, its height and its outline") {
  std::mt19937 random(192);
  for (int round = 0; round < 12; ++round) {
    const Size size{193 + static_cast<int>(random() % 500), 1 + static_cast<int>(random() % 500)};
    const auto level = static_cast<uint16_t>(random());
    // Its clear half is white, as many programs save it.
    Image picture(size, {255, 255, 255, 0});
    for (int y = 0; y < size.height; ++y)
      std::fill_n(&picture.at(0, y), size.width / 2, Pixel<uint8_t>{200, 40, 7, 255});
    const Prize small = as_one_of(10, {.image = std::make_shared<const Image>(picture),
                                       .height = std::make_shared<const ThicknessMap>(size, level)});
    CAPTURE(size.width, size.height);
    CHECK(std::max(small.image->width(), small.image->height()) == 192);
    CHECK(*small.height == ThicknessMap(small.image->size(), level));
    CHECK(std::abs(2 * outline_of(*small.image).box.width() - small.image->width()) <= 2);
    CHECK(std::ranges::all_of(small.image->values(), [](Pixel<uint8_t> pixel) {
      return pixel.a == 0 || pixel == Pixel<uint8_t>{200, 40, 7, pixel.a};
    }));
    CHECK(as_one_of(10, small) == small);
  }
  Image hairline({900, 900});
  std::fill_n(&hairline.at(0, 400), 900, Pixel<uint8_t>{0, 0, 0, 255});
  CHECK(*as_one_of(10, {.image = std::make_shared<const Image>(hairline)}).image == hairline);
}
