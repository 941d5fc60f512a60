// Making players in steps, on a worker, in a group, and from cached programs.
#include <random>
#include <thread>

#include "presets/format/preset_loader.hpp"
#include "tests/runtime/game_heap.hpp"
#include "tests/runtime/gl_counter.hpp"
#include "tests/runtime/losable_context.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

Handle begin_create(const std::string& bytes, sandsweep_config config) {
  config.size = sizeof config;
  sandsweep_player* player = nullptr;
  REQUIRE(sandsweep_begin_create(bytes.data(), bytes.size(), &config, &player, nullptr, 0) == SANDSWEEP_OK);
  return {player, sandsweep_destroy};
}

sandsweep_result prepare_all(const Handle& player) {
  for (int32_t next = SANDSWEEP_NEXT_ANY_THREAD; next != SANDSWEEP_NEXT_NOTHING;) {
    if (const sandsweep_result result = sandsweep_prepare(player.get(), nullptr, &next)) return result;
  }
  return SANDSWEEP_OK;
}

const uint8_t* prize_pixels(const Handle& player) {
  sandsweep_prize prize{.size = sizeof prize};
  REQUIRE(sandsweep_get_prize(player.get(), 0, &prize) == SANDSWEEP_OK);
  return prize.picture.rgba;
}

// The preset written out again with its warnings, or why it was refused.
template <typename Read>
std::string outcome_of(const Read& read) {
  try {
    Warnings warnings;
    std::string text = write_preset(read(warnings));
    for (const Message& warning : warnings) text += in_english(warning);
    return text;
  } catch (const InputError& error) {
    return error.what();
  }
}

void check_steps_read_alike(const std::string& bytes) {
  const std::string in_steps = outcome_of([&](Warnings& warnings) {
    PictureStore store;
    PresetLoader loader(bytes, store);
    std::optional<Preset> preset;
    while (!preset) preset = loader.step(warnings);
    return *std::move(preset);
  });
  CHECK((in_steps == outcome_of([&](Warnings& warnings) { return read_preset(bytes, warnings); })));
}

struct ProgramShelf {
  std::map<uint64_t, std::string> entries;

  sandsweep_config config() {
    return {.backend = SANDSWEEP_BACKEND_CPU,
            .get_gl_function = GlCounter::get,
            .user = &entries,
            .load_program = [](void* user, uint64_t key, size_t* size) -> const void* {
              const auto& shelf = *static_cast<decltype(entries)*>(user);
              if (!shelf.contains(key)) return nullptr;
              *size = shelf.at(key).size();
              return shelf.at(key).data();
            },
            .store_program =
                [](void* user, uint64_t key, const void* bytes, size_t size) {
                  (*static_cast<decltype(entries)*>(user))[key].assign(static_cast<const char*>(bytes), size);
                }};
  }
};

}  // namespace

TEST_CASE("a preset read in steps is the preset read at once, or is refused in the same words") {
  check_steps_read_alike(read_file(scenes::source_path("presets/library/dust.json")));

  Preset preset{.prizes = {scenes::coin(0.2)}, .thickness = scenes::disc({24, 20}, {12, 10}, 8, 0.5)};
  preset.prizes[0].image = std::make_shared<const Image>(Size{5, 4}, Pixel<uint8_t>{255, 254, 255, 200});
  preset.prizes[0].mask = std::make_shared<const PaintedMask>(Size{3, 3}, 200);
  sand_of(preset.settings).look.colour_texture = preset.prizes[0].image;
  const std::string good = write_preset(preset);
  const auto with = [&](const std::string& from, const std::string& to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  check_steps_read_alike(good);
  check_steps_read_alike(with(R"("mask": "prize-1-mask")", R"("mask": "thickness", "odd": 1)"));
  check_steps_read_alike(with(R"("mask": "prize-1-mask")", R"("mask": "prize-1")"));
  check_steps_read_alike(with(R"("image": "prize-1")", R"("image": "thickness")"));
  check_steps_read_alike(with("image/png", "image\\/png"));
  check_steps_read_alike(with("base64,iVBO", "base64,iV\\nBO"));
  std::mt19937 random(13);
  for (int trial = 0; trial < 300; ++trial) {
    CAPTURE(trial);
    std::string damaged = good;
    const size_t images = good.find("\"images\"");
    damaged[images + random() % (good.size() - images)] = "A/ =*z"[random() % 6];
    check_steps_read_alike(damaged);
  }
}

TEST_CASE("a player made on a worker and then in small steps with GL plays and draws like any other") {
  for (const auto& [preset, backend] : {std::pair{buried_coin(), SANDSWEEP_BACKEND_CPU},
                                        {buried_coin(), SANDSWEEP_BACKEND_GPU},
                                        {small_tank(), SANDSWEEP_BACKEND_CPU},
                                        {silted_tank(), SANDSWEEP_BACKEND_CPU}}) {
    CAPTURE(format_of(preset.settings).kind(), backend);
    const Handle plain = create(preset, backend);
    const std::string bytes = write_preset(preset);
    GlCounter::calls.clear();
    const Handle player = begin_create(bytes, {.backend = backend, .get_gl_function = GlCounter::get});
    int32_t next = SANDSWEEP_NEXT_ANY_THREAD;
    std::thread([&] {
      while (next == SANDSWEEP_NEXT_ANY_THREAD &&
             sandsweep_prepare(player.get(), nullptr, &next) == SANDSWEEP_OK) {
      }
    }).join();
    REQUIRE(next == SANDSWEEP_NEXT_GL);
    CHECK(GlCounter::total() == 0);
    sandsweep_event event{};
    CHECK(sandsweep_advance(player.get(), 0) == SANDSWEEP_BAD_ARGUMENT);
    CHECK(sandsweep_poll_event(player.get(), &event) == 0);

    const sandsweep_draw_options options{.size = sizeof options, .viewport = {0, 0, 96, 96}};
    int most_compiles = 0;
    while (next != SANDSWEEP_NEXT_NOTHING) {
      GlCounter::calls.clear();
      REQUIRE(sandsweep_prepare(player.get(), &options, &next) == SANDSWEEP_OK);
      most_compiles = std::max(most_compiles, GlCounter::of("CompileShader") + GlCounter::of("LinkProgram"));
    }
    CHECK(most_compiles == 1);
    GlCounter::calls.clear();
    for (const Handle* each : {&plain, &player}) {
      for (int64_t tick = 0; tick < 10; ++tick) scrub(*each, tick);
      advance_to(*each, 10);
    }
    CHECK((picture_of(player) == picture_of(plain)));
    CHECK(GlCounter::of("CompileShader") == 0);
    CHECK(hash_of(player) == hash_of(plain));
    CHECK(status_of(player).backend == backend);
  }
}

TEST_CASE("steps give the warnings and keep a failure, but outlast a missing context") {
  std::string bytes = write_preset(buried_coin());
  bytes.insert(1, R"("odd": 1,)");
  const Handle warned = begin_create(bytes, {});
  REQUIRE(prepare_all(warned) == SANDSWEEP_OK);
  CHECK_THAT(sandsweep_warnings(warned.get()), says("odd"));

  const std::string cut = bytes.substr(0, 100);
  const Handle refused = begin_create(cut, {});
  CHECK(prepare_all(refused) == SANDSWEEP_MALFORMED);
  CHECK(prepare_all(refused) == SANDSWEEP_MALFORMED);
  CHECK(sandsweep_restart(refused.get()) == SANDSWEEP_BAD_ARGUMENT);

  LosableContext context;
  context.lose();
  const Handle patient = begin_create(bytes, {.get_gl_function = HeadlessContext::get_function});
  CHECK(prepare_all(patient) == SANDSWEEP_GL_FAILED);
  context.renew();
  REQUIRE(prepare_all(patient) == SANDSWEEP_OK);
  CHECK(hash_of(patient) == hash_of(warned));
  CHECK(picture_of(patient).at(48, 48).a == 255);
}

TEST_CASE("ten piles in a group have one set of programs and one picture, through a lost context too") {
  LosableContext context;
  GameHeap heap;
  Group group = create_group(heap.in());
  const sandsweep_config config =
      heap.in({.backend = SANDSWEEP_BACKEND_CPU, .get_gl_function = GlCounter::get, .group = group.get()});
  GlCounter::calls.clear();
  const Image expected = picture_of(create(buried_coin(), config));
  const int programs = GlCounter::of("LinkProgram");
  const int textures_alone = GlCounter::of("TexImage2D");
  REQUIRE(programs > 0);

  std::vector<Handle> piles;
  for (int pile = 0; pile < 10; ++pile) {
    GlCounter::calls.erase("TexImage2D");
    piles.push_back(create(buried_coin(), config));
    CHECK((picture_of(piles.back()) == expected));
    CHECK(prize_pixels(piles.back()) == prize_pixels(piles.front()));
  }
  CHECK(GlCounter::of("LinkProgram") == programs);
  CHECK(GlCounter::of("TexImage2D") < textures_alone);

  const Pixel<uint8_t> red{255, 0, 0, 255};
  for (const size_t pile : {0U, 1U})
    REQUIRE(sandsweep_set_prize_rgba(piles[pile].get(), 0, &red.r, 1, 1) == SANDSWEEP_OK);
  CHECK(prize_pixels(piles[0]) == prize_pixels(piles[1]));
  CHECK(prize_pixels(piles[0]) != prize_pixels(piles[2]));
  piles.erase(piles.begin(), piles.begin() + 2);

  // One pile sleeps through both losses, and the group goes before its players.
  for (int loss = 0; loss < 2; ++loss) {
    context.lose();
    context.renew();
    GlCounter::calls.clear();
    for (size_t pile = 1; pile < 4; ++pile) CHECK((picture_of(piles[pile]) == expected));
    CHECK(GlCounter::of("LinkProgram") <= programs);
    group.reset();
  }
  CHECK((picture_of(piles[0]) == expected));
  const int made = GlCounter::of("CreateProgram");
  piles.clear();
  CHECK(GlCounter::of("DeleteProgram") == made);
  CHECK(heap.bytes == 0);
  CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);
}

TEST_CASE("cached programs are not compiled again, unless their entries are damaged") {
  if (!scenes::shared_gl().has_program_binaries) {
    WARN("SKIPPED: this driver has no program binaries");
    return;
  }
  ProgramShelf shelf;
  const Image expected = picture_of(create(buried_coin(), SANDSWEEP_BACKEND_CPU));
  const auto links_in_a_run = [&] {
    GlCounter::calls.clear();
    CHECK((picture_of(create(buried_coin(), shelf.config())) == expected));
    return GlCounter::of("LinkProgram");
  };
  const int programs = links_in_a_run();
  REQUIRE(programs >= 3);
  REQUIRE(shelf.entries.size() == static_cast<size_t>(programs));
  CHECK(links_in_a_run() == 0);

  auto entry = shelf.entries.begin();
  entry->second[entry->second.size() / 2] ^= 1;
  (++entry)->second.resize(7);
  shelf.entries.rbegin()->second = shelf.entries.begin()->second;
  CHECK(links_in_a_run() == 3);
  CHECK(links_in_a_run() == 0);
  CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);
}
