#include <sandsweep.h>

#include <algorithm>
#include <cstdio>
#include <map>

#include "app/publish/offscreen/context.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

constexpr int kSide = 512;
constexpr sandsweep_draw_options kOptions{.size = sizeof kOptions, .viewport = {0, 0, kSide, kSide}};

using Entries = std::map<uint64_t, std::string>;

sandsweep_config config_with(Entries* cache, sandsweep_group* group = nullptr) {
  sandsweep_config config{.size = sizeof config,
                          .backend = SANDSWEEP_BACKEND_CPU,
                          .get_gl_function = HeadlessContext::get_function,
                          .user = cache,
                          .group = group};
  if (cache == nullptr) return config;
  config.load_program = [](void* user, uint64_t key, size_t* size) -> const void* {
    const std::string& entry = (*static_cast<Entries*>(user))[key];
    *size = entry.size();
    return entry.data();
  };
  config.store_program = [](void* user, uint64_t key, const void* bytes, size_t size) {
    (*static_cast<Entries*>(user))[key].assign(static_cast<const char*>(bytes), size);
  };
  return config;
}

// Each of the steps without GL, and each with it, at its quickest of several tries.
struct StepTimes {
  std::vector<double> any_thread;
  std::vector<double> with_gl;

  static void note(std::vector<double>& times, size_t index, double ms) {
    if (index == times.size()) times.push_back(ms);
    times[index] = std::min(times[index], ms);
  }
};

bool time_steps(const std::string& bytes, const sandsweep_config& config, StepTimes& times) {
  sandsweep_player* player = nullptr;
  sandsweep_result result = sandsweep_begin_create(bytes.data(), bytes.size(), &config, &player, nullptr, 0);
  size_t without_gl = 0;
  size_t with_gl = 0;
  for (int32_t next = SANDSWEEP_NEXT_ANY_THREAD; next != SANDSWEEP_NEXT_NOTHING && result == SANDSWEEP_OK;) {
    const bool gl_free = next == SANDSWEEP_NEXT_ANY_THREAD;
    const double ms = time_ms([&] { result = sandsweep_prepare(player, &kOptions, &next); });
    if (gl_free) StepTimes::note(times.any_thread, without_gl++, ms);
    if (!gl_free && next != SANDSWEEP_NEXT_LATER) StepTimes::note(times.with_gl, with_gl++, ms);
    scenes::shared_gl().Finish();
  }
  sandsweep_destroy(player);
  return result == SANDSWEEP_OK;
}

bool create_from(const std::string& name) {
  const std::string bytes = write_preset(scenes::library_preset(name));
  bool right = true;
  const auto at_once = [&](const std::string& how, const sandsweep_config& config) {
    sandsweep_player* player = nullptr;
    const auto drop = [&] { sandsweep_destroy(std::exchange(player, nullptr)); };
    const double ms = median_ms(5, drop, [&] {
      right =
          sandsweep_create(bytes.data(), bytes.size(), &config, &player, nullptr, 0) == SANDSWEEP_OK && right;
    });
    drop();
    print_row(name + ", " + how, ms, "ms");
  };
  at_once("at once (baseline)", config_with(nullptr));
  Entries cache;
  at_once("at once, programs cached", config_with(&cache));
  sandsweep_group* group = nullptr;
  sandsweep_create_group(nullptr, &group);
  at_once("at once, later in a group", config_with(nullptr, group));
  sandsweep_destroy_group(group);

  StepTimes times;
  for (int repeat = 0; repeat < 5; ++repeat) right = time_steps(bytes, config_with(nullptr), times) && right;
  if (!right) return false;
  for (const auto& [what, steps] :
       {std::pair{"without GL", &times.any_thread}, {"with GL", &times.with_gl}}) {
    const double longest = *std::max_element(steps->begin(), steps->end());
    print_row(name + ", longest step " + what, longest, "ms",
              "of " + std::to_string(steps->size()) + "; " + at_most(longest, 8));
  }
  return true;
}

bool pull_from_treasures() {
  const Path folder = scenes::source_path("presets/library/treasures");
  const std::string banner = read_file(folder / "banner.json");
  const std::string disc = read_file(folder / "prizes/sun-disc.json");
  const std::string coin = read_file(folder / "prizes/owl-coin.json");
  const sandsweep_config config = config_with(nullptr);
  sandsweep_player* player = nullptr;
  bool right = true;
  const auto check = [&](sandsweep_result result) { right = right && result == SANDSWEEP_OK; };
  const auto drop = [&] { sandsweep_destroy(std::exchange(player, nullptr)); };
  const auto create = [&] {
    check(sandsweep_create(banner.data(), banner.size(), &config, &player, nullptr, 0));
  };
  print_row("treasures, a new player (baseline)", median_ms(5, drop, create), "ms");

  uint32_t seed = 0;
  const auto time_pull = [&](const std::string& name, const std::string& file, size_t count) {
    const std::vector<sandsweep_won> won(count, {file.data(), file.size()});
    const auto pull = [&] { check(sandsweep_pull(player, won.data(), static_cast<int32_t>(count), ++seed)); };
    const double ms = median_ms(
        9, [] { scenes::shared_gl().Finish(); }, pull);
    print_row("treasures, " + name, ms, "ms", count == 1 ? at_most(ms, 33) : "");
  };
  time_pull("pulling a coin", coin, 1);
  time_pull("pulling the largest prize", disc, 1);
  time_pull("a ten-pull of coins", coin, 10);
  drop();
  return right;
}

}  // namespace

bool creation() {
  std::printf("  Through the C API, on %s, whose own shader cache is left on.\n",
              scenes::shared_gl().renderer.c_str());
  const bool sand_right = create_from("relic");
  const bool pulls_right = pull_from_treasures();
  return create_from("pool") && sand_right && pulls_right;
}

}  // namespace sandsweep::bench
