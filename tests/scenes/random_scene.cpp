#include "tests/scenes/random_scene.hpp"

#include <algorithm>
#include <random>

#include "presets/format/sand/strata.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::scenes {
namespace {

// The standard's distributions differ between libraries; its engine does not.
class Dice {
 public:
  explicit Dice(uint32_t seed) : engine_(seed) {}
  int below(int count) { return static_cast<int>(engine_() % static_cast<uint32_t>(count)); }
  double between(double low, double high) { return low + (high - low) * below(1'000'001) / 1e6; }

 private:
  std::mt19937 engine_;
};

bool is_extra(const SettingInfo& setting) {
  return setting.object() == "tools" || setting.key == "sand.wipe" || setting.key == "reveal.time_limit";
}

// It has its own dice, so that a new row in the table changes no pile or gesture.
Settings random_settings(Dice dice, Settings settings = {}, bool extras = false) {
  for (const Setting<Settings>& setting : table_for({})) {
    if (is_extra(setting) != extras || setting.since > 1) continue;
    const int roll = dice.below(4);
    const double number = roll == 0   ? setting.least
                          : roll == 1 ? setting.most
                                      : dice.between(setting.least, setting.most);
    const SettingValue value = setting.in(settings);
    if (auto* const* real = std::get_if<double*>(&value)) **real = number;
    if (auto* const* whole = std::get_if<int*>(&value)) **whole = static_cast<int>(number);
    if (auto* const* flag = std::get_if<bool*>(&value)) **flag = roll == 0;
    const auto options = std::ranges::count(setting.options, 1, &SettingOption::since);
    if (auto* const* index = std::get_if<uint8_t*>(&value)) **index = static_cast<uint8_t>(roll % options);
  }
  return settings;
}

ThicknessMap random_pile(Dice& dice, Size size) {
  const int style = dice.below(3);
  if (style == 0) return bed(size, 1);
  if (style == 1)
    return disc(size, {size.width / 2, size.height / 2}, size.shorter() * 0.4, dice.between(0.01, 1));
  ThicknessMap pile(size);
  for (uint16_t& level : pile.values()) level = static_cast<uint16_t>(dice.below(2) * dice.below(65536));
  return pile;
}

void add_stroke(Dice& dice, int id, Gesture& gesture) {
  const double pace = std::array{0.001, 0.03, 0.15, 3.0}[static_cast<size_t>(dice.below(4))];
  const double pressure = dice.below(2) == 0 ? 1 : dice.between(0, 1);
  double seconds = dice.between(0, 0.5);
  double x = dice.between(-0.1, 1.1);
  double y = dice.between(-0.1, 1.1);
  gesture.push_back(make_touch(seconds, id, Phase::kDown, x, y, pressure));
  for (int moves = dice.below(12); moves >= 0; --moves) {
    seconds += dice.between(0, 0.04);
    x += dice.between(-pace, pace);
    y += dice.between(-pace, pace);
    const Phase last = dice.below(5) == 0 ? Phase::kCancel : Phase::kUp;
    gesture.push_back(make_touch(seconds, id, moves == 0 ? last : Phase::kMove, x, y, pressure));
  }
}

void sort_by_time(Gesture& gesture) {
  std::stable_sort(gesture.begin(), gesture.end(),
                   [](const Touch& a, const Touch& b) { return a.micros < b.micros; });
}

}  // namespace

Scene random_scene(uint32_t seed, int largest_side) {
  Dice dice(seed);
  const Size size{1 + dice.below(largest_side), 1 + dice.below(largest_side)};
  Scene scene{{.settings = random_settings(Dice(~seed)), .thickness = random_pile(dice, size)}};
  if (dice.below(2) == 0) scene.preset.prizes.push_back(coin(dice.between(0.1, 1)));
  for (int id = dice.below(kMaxFingers); id >= 0; --id) add_stroke(dice, id, scene.gesture);
  sort_by_time(scene.gesture);
  return scene;
}

Scene with_extras(Scene scene, uint32_t seed) {
  Dice dice(seed + 1'000'000);
  Settings& settings = scene.preset.settings =
      random_settings(Dice(seed + 2'000'000), scene.preset.settings, true);
  settings.reveal.time_limit = dice.below(4) == 0 ? dice.between(0, 1) : 0;
  std::vector<Prize>& prizes = scene.preset.prizes;
  for (const auto count = static_cast<size_t>(dice.below(kMaxPrizes + 1)); prizes.size() < count;) {
    Prize& prize = prizes.emplace_back(coin(dice.between(0.05, 1)));
    prize.x = dice.between(0, 1);
    prize.y = dice.between(0, 1);
  }
  for (int changes = dice.below(3); changes > 0; --changes) {
    const auto tool = static_cast<DigTool>(dice.below(3));
    scene.gesture.push_back(make_tool_change(dice.between(0, 0.6), tool));
  }
  if (dice.below(4) == 0) scene.gesture.push_back(make_skip(dice.between(0, 0.8)));
  sort_by_time(scene.gesture);
  return scene;
}

Scene excavated(Scene scene, uint32_t seed) {
  Dice dice(seed + 3'000'000);
  Preset& preset = scene.preset;
  const Size size = preset.thickness.size();
  const auto extreme = [&](double least, double most) {
    return std::array{least, most, dice.between(least, most),
                      dice.between(least, most)}[static_cast<size_t>(dice.below(4))];
  };
  sand::Parameters& own = sand_of(preset.settings);
  own.physics.model = 2;
  own.physics.wipe = own.physics.wipe && dice.below(2) == 0;
  own.physics.tool = static_cast<DigTool>(dice.below(kToolCount));
  own.physics.pick_pieces = extreme(8, 96);
  own.physics.pick_radius = extreme(0.1, 4);
  own.physics.blower_bite = extreme(0.1, 4);
  own.physics.floor_height = extreme(0, 4);
  std::vector<sand::StratumSettings> strata = sand::strata_of(own);
  for (int more = dice.below(sand::kMaxStrata); more > 0; --more) {
    strata.push_back({{.repose = extreme(5, 90), .drag = extreme(0.08, 0.9)}, strata[0].look});
    preset.upper_strata.push_back(random_pile(dice, size));
  }
  for (sand::StratumSettings& stratum : strata) stratum.physics.hardness = dice.below(2) * extreme(0, 1);
  sand::set_strata(own, strata);
  if (dice.below(3) > 0) preset.floor = random_pile(dice, size);
  for (Prize& prize : preset.prizes) {
    if (dice.below(4) > 0) prize.height = std::make_shared<const ThicknessMap>(random_pile(dice, {9, 7}));
    prize.relief = extreme(0, 4);
    prize.depth = dice.below(2) * extreme(0, 3);
    prize.angle = dice.below(2) * extreme(-180, 180) + 0.0;  // Never -0.
  }
  for (int changes = dice.below(4); changes > 0; --changes)
    scene.gesture.push_back(
        make_tool_change(dice.between(0, 0.6), static_cast<DigTool>(dice.below(kToolCount))));
  sort_by_time(scene.gesture);
  return scene;
}

Result result_of(const Scene& scene, Backend backend) {
  Player player(scene.preset, backend, backend == Backend::kGpu ? &shared_gl() : nullptr);
  player.queue(scene.gesture);
  player.run_to(tick_at(scene.gesture.back().micros));
  const uint64_t hash_in_flight = player.hash();
  player.run_to_rest();
  const std::span events = player.reveal().events();
  const std::span prize_events = player.reveal().prize_events();
  return {.hash_in_flight = hash_in_flight,
          .hash = player.hash(),
          .rest_tick = player.tick(),
          .mass = mass_of(player.thickness()),
          .progress = player.reveal().progress(),
          .ledger = player.bed().ledger(),
          .events = {events.begin(), events.end()},
          .prize_events = {prize_events.begin(), prize_events.end()},
          .uncovered = player.reveal().uncovered(),
          .ending = player.reveal().ending()};
}

}  // namespace sandsweep::scenes
