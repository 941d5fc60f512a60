// The payoff's picture.
#include <random>

#include "render/gl/host_state.hpp"
#include "render/gl/texture.hpp"
#include "render/payoff_moments.hpp"
#include "tests/render/shown.hpp"

namespace sandsweep::look_tests {
namespace {

constexpr Size kPayoffFrame{160, 160};
constexpr Payoff kEverything{
    .flecks = 1, .cracks = 1, .leak = 1, .glint = 1, .burst = 1, .blow = 1, .rise = 1, .rays = 1};
constexpr int64_t kFirstStroke = 6;

// A coin under a bed of sand, which stays.
Preset buried(int model, const Payoff& payoff = {}) {
  Preset preset{.prizes = {scenes::coin(0.36)}, .thickness = scenes::bed(kCanvas, 0.4)};
  sand_of(preset.settings).physics.model = model;
  sand_of(preset.settings).physics.bite = 0.3;
  preset.settings.reveal = {.glimpse = 0.05, .recognised = 0.3, .complete = 0.6, .auto_clear = false};
  preset.settings.payoff = payoff;
  return preset;
}

void queue_strokes(Player& player) {
  for (int stroke = 0; stroke < 10; ++stroke) {
    const double y = 64 + 9 * (stroke % 5 - 2);
    player.queue(scenes::stroke(kCanvas, {20, y}, {115, y}, 8, kFirstStroke + int64_t{16} * stroke));
  }
}

// The first tick that shows each moment.
std::array<int64_t, 4> moments_of(const Preset& preset) {
  Player player(preset, Backend::kCpu, nullptr);
  queue_strokes(player);
  player.run_to_rest();
  const std::span<const Event> events = player.reveal().prize_events();
  REQUIRE(events.size() == 3);
  return {kFirstStroke + 1, events[0].tick, events[1].tick, events[2].tick};
}

struct Dug : Shown {
  explicit Dug(const Preset& preset) : Shown(preset) { queue_strokes(*this); }

  Image at(int64_t tick, const DrawOptions& options = {}) {
    run_to(tick);
    return frame(options, kPayoffFrame);
  }
  // How much this payoff changes the present frame.
  int effect_of(const Payoff& payoff, const DrawOptions& options = {}) {
    Settings changed = settings();
    changed.payoff = {};
    set_settings(changed);
    const Image plain = frame(options, kPayoffFrame);
    changed.payoff = payoff;
    set_settings(changed);
    return largest_difference(frame(options, kPayoffFrame), plain);
  }
};

TEST_CASE("each effect of a payoff shows from its moment on, and never changes the hash") {
  const Preset preset = buried(GENERATE(1, 2));
  const std::array<int64_t, 4> moments = moments_of(preset);
  const std::pair<const char*, Payoff> effects[] = {
      {"flecks", {.flecks = 1}},
      {"cracks", {.cracks = 1}},
      {"late cracks", {.cracks = 1, .cracks_at = Moment::kComplete}},
      {"leak", {.leak = 1}},
      {"glint", {.glint = 1}},
      {"early burst", {.burst = 1, .burst_at = Moment::kTouch}},
      {"burst", {.burst = 1}},
      {"blow", {.blow = 1}},
      {"rise", {.rise = 1}},
      {"rays", {.rays = 1}}};
  constexpr std::array<size_t, std::size(effects)> kMomentOf{0, 0, 3, 1, 2, 0, 3, 3, 3, 3};
  for (size_t moment = 0; moment < moments.size(); ++moment) {
    Dug player(preset);
    for (const int64_t later : {-1, 20}) {
      player.run_to(moments[moment] + later);
      const uint64_t hash = player.hash();
      for (size_t i = 0; i < kMomentOf.size(); ++i) {
        if (kMomentOf[i] != moment) continue;
        CAPTURE(sand_of(preset.settings).physics.model, effects[i].first, later);
        const int effect = player.effect_of(effects[i].second);
        CHECK((later < 0 ? effect == 0 : effect > 20));
        CHECK(player.hash() == hash);
      }
    }
  }
}

TEST_CASE("an untouched dig shows no payoff, even if its prize lies bare, until it is skipped") {
  Preset preset = buried(2);
  preset.thickness = scenes::disc(kCanvas, {56, 64}, 20, 0.4);
  Shown plain(preset);
  preset.settings.payoff = kEverything;
  Shown rich(preset);
  REQUIRE(!rich.reveal().prize_events().empty());
  for (const int64_t tick : {0, 20}) {
    rich.run_to(tick);
    CHECK(largest_difference(rich.frame(), plain.frame()) == 0);
  }
  for (Player* player : {static_cast<Player*>(&plain), static_cast<Player*>(&rich)}) {
    player->touch({.micros = to_micros(20.0 / kTicksPerSecond), .phase = Phase::kSkip});
    player->run_to(120);
  }
  CHECK(largest_difference(rich.frame(), plain.frame()) > 60);
  CHECK(rich.hash() == plain.hash());
}

TEST_CASE("a payoff's frames are the same after scrubbing back and after a save") {
  const Preset preset = buried(2, kEverything);
  const int64_t complete = moments_of(preset).back();
  Dug player(preset);
  struct Seen {
    Player::Checkpoint checkpoint;
    std::string saved;
    Image frame;
  };
  std::vector<Seen> seen;
  for (const int64_t tick : {kFirstStroke + 10, complete - 1, complete + 8, complete + 30, complete + 90}) {
    Image frame = player.at(tick);
    seen.push_back({player.checkpoint(), player.save(), std::move(frame)});
  }
  Shown loaded(preset);
  for (auto each = seen.rbegin(); each != seen.rend(); ++each) {
    CAPTURE(each->checkpoint.tick());
    player.restore(each->checkpoint);
    CHECK(largest_difference(player.frame({}, kPayoffFrame), each->frame) == 0);
    loaded.load(each->saved);
    CHECK(largest_difference(loaded.frame({}, kPayoffFrame), each->frame) == 0);
  }
}

TEST_CASE(
    "any payoff that is drawn only when and where it changes has the whole picture, and comes to rest") {
  const gl::Api& api = scenes::shared_gl();
  const int seed = GENERATE(range(0, 4));
  std::mt19937 random(static_cast<unsigned>(seed));
  Preset preset = buried(1 + seed % 2, kEverything);
  if (seed >= 2) {
    preset.prizes.assign(3, scenes::coin(0.14));
    for (size_t i = 0; i < preset.prizes.size(); ++i) {
      Payoff own = kEverything;
      for (Moment* moment : {&own.flecks_at, &own.leak_at, &own.glint_at, &own.burst_at, &own.blow_at})
        *moment = static_cast<Moment>(random() % 4);
      own.rise = static_cast<double>(i) / 2;
      preset.prizes[i].x = 0.3 + 0.2 * static_cast<double>(i);
      preset.prizes[i].payoff = std::make_shared<const Payoff>(own);
    }
  }
  DrawOptions options{.only_changes = true, .quality = static_cast<Quality>(seed % 3)};
  if (seed == 1) std::swap(options.top, options.bottom);
  Dug player(preset);
  player.touch({.micros = to_micros(200.0 / kTicksPerSecond), .phase = Phase::kSkip});
  const gl::Target kept(api, kPayoffFrame, gl::kRgba8);
  constexpr int64_t kRests = 201 + Moments::kTicksToRest;
  Shown fresh(preset);
  for (int64_t tick = 0; tick <= kRests + 30; tick += 1 + static_cast<int64_t>(random() % 14)) {
    CAPTURE(seed, tick);
    const bool rested = player.tick() >= kRests;
    player.run_to(tick);
    kept.framebuffer.bind();
    if (rested) CHECK(!player.needs_draw(options, {}));
    if (player.needs_draw(options, {})) player.draw(options);
    if (random() % 4 != 0 && tick < kRests) continue;
    const Image partial = gl::read_pixels(api, kPayoffFrame);
    fresh.restore(player.checkpoint());
    DrawOptions whole = options;
    whole.fresh_target = true;
    CHECK(largest_difference(partial, fresh.frame(whole, kPayoffFrame)) == 0);
  }
}

TEST_CASE("a prize's own payoff replaces the scene's, and follows its own events") {
  Preset preset = buried(2, {.burst = 1, .burst_at = Moment::kTouch});
  preset.prizes.assign(2, scenes::coin(0.14));
  preset.prizes[1].y = 0.1;
  preset.prizes[0].payoff = preset.prizes[1].payoff =
      std::make_shared<const Payoff>(Payoff{.colour = {0, 255, 0}, .rays = 1});
  Dug player(preset);
  preset.settings.payoff = {};
  preset.prizes[0].payoff = preset.prizes[1].payoff = nullptr;
  Dug plain(preset);
  CHECK(largest_difference(player.at(kFirstStroke + 8), plain.at(kFirstStroke + 8)) == 0);
  while (player.reveal().prize_events().size() < 3) player.run_to(player.tick() + 1);
  REQUIRE(player.reveal().prize_events().back().prize == 0);
  const int64_t complete = player.tick();
  const Image lit = player.at(complete + 40);
  const Image unlit = plain.at(complete + 40);
  const auto greener = [&](int row) {
    return mean_of(lit, [&](int x, int y) {
      return only_if(std::hypot(x - 80, y - row) < 16,
                     lit.at(x, y).g - lit.at(x, y).r - (unlit.at(x, y).g - unlit.at(x, y).r));
    });
  };
  CHECK(greener(80) > 5);
  CHECK(greener(16) == 0);
  // It lies down again while the other is still buried.
  CHECK(largest_difference(player.at(complete + 90), plain.at(complete + 90)) == 0);
}

TEST_CASE("a payoff shows no hidden prize, nothing in a plain view, and no colour beyond its alpha") {
  const Preset preset = buried(2);
  Dug player(preset);
  player.run_to(moments_of(preset).back() + 24);
  CHECK(player.effect_of({.glint = 1, .blow = 1, .rise = 1, .rays = 1}, {.prizes = false}) == 0);
  CHECK(player.effect_of({.flecks = 1, .cracks = 1, .leak = 1}, {.sand_opacity = 0}) == 0);
  CHECK(player.effect_of(kEverything, {.view = View::kThickness}) == 0);

  const gl::Api& api = scenes::shared_gl();
  const gl::Target target(api, kPayoffFrame, gl::kRgba8);
  target.framebuffer.bind();
  gl::clear_target(api);
  player.draw({.backdrop = false});
  const Image premultiplied = gl::read_pixels(api, kPayoffFrame);
  CHECK(std::ranges::none_of(premultiplied.values(), [](Rgba each) {
    return std::max({each.r, each.g, each.b}) > each.a + 2;
  }));
}

TEST_CASE("a prize rises whole, even from under a stone, with the host's texture") {
  const gl::Api& api = scenes::shared_gl();
  Preset preset = buried(2, {.rise = 1});
  preset.prizes[0].relight = 0;
  preset.floor = scenes::disc(kCanvas, {64, 64}, 6, 0.9);
  const Image blue({8, 8}, Rgba{0, 0, 255, 255});
  const gl::Texture texture(api, blue.size(), gl::kRgba8, blue.values().data());
  Shown player(preset);
  player.touch({.phase = Phase::kSkip});
  player.run_to(Moments::kTicksToRest);
  DrawOptions options;
  options.prize_textures[0] = {texture.name()};
  const Image frame = player.frame(options, kCanvas);
  // It lay within 23 texels of the middle.
  for (const Point at : {Point{64, 62}, Point{64, 36}, Point{90, 62}}) {
    CAPTURE(at.x, at.y);
    CHECK(frame.at(at.x, at.y) == blue.at(0, 0));
  }
}

}  // namespace
}  // namespace sandsweep::look_tests
