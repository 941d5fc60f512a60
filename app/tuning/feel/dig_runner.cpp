#include "app/tuning/feel/dig_runner.hpp"

#include <algorithm>
#include <cmath>

#include "app/tuning/medium_tuning.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::feel {
namespace {

constexpr int kMostSpotsAcross = 96;
// A player gives up when this many swipes have neither shown more of the prize nor thinned the sand on it.
constexpr size_t kFruitlessSwipes = 20;
constexpr int kLongestWait = 3 * kTicksPerSecond;  // For water to clear.
// Under this much loose sand, a player cannot tell what is packed.
constexpr int kHidingLoose = sand::kUnitThickness / 12;

Player player_of(const Preset& preset) {
  require_pile(preset);
  return Player(preset);
}

SampleGrid spots_over(const RevealMask& mask) {
  SampleGrid spots{.mask = mask};
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x) {
      if (mask.at(x, y) != 0) spots.area = spots.area.joined({x, y, x + 1, y + 1});
    }
  }
  spots.stride = std::max(spots.area.width(), spots.area.height()) / kMostSpotsAcross + 1;
  const auto count = [&](int texels) { return (texels + spots.stride - 1) / spots.stride; };
  spots.on_prize = Grid<uint8_t>({count(spots.area.width()), count(spots.area.height())});
  for (int y = 0; y < spots.on_prize.height(); ++y) {
    for (int x = 0; x < spots.on_prize.width(); ++x)
      spots.on_prize.at(x, y) = mask.at(spots.texel(x, y).x, spots.texel(x, y).y) != 0 ? 1 : 0;
  }
  return spots;
}

}  // namespace

void require_pile(const Preset& preset) {
  if (has_pile(preset.settings)) return;
  throw InputError(at_key(
      "kind",
      message("feel.no_pile", "simulated players dig sand or silt, but this preset is water with no silt")));
}

double brush_radius(const Settings& settings) {
  return tuning::tuning_of(settings).tool_radius(settings, {});
}

DigRunner::DigRunner(const Preset& preset, const JobControl& control)
    : control_(control), player_(player_of(preset)), spots_(spots_over(player_.bed().mask().unpacked())) {}

bool DigRunner::any_prize_in_the_floor() const {
  const RevealMask stones = player_.bed().terrain().stones().unpacked();
  return std::ranges::any_of(stones.values(), [](uint8_t bits) { return bits != 0; });
}

Dig DigRunner::begin() {
  player_.restart();
  return {.progress = {static_cast<float>(player_.reveal().progress())}};
}

bool DigRunner::over() const { return player_.reveal().ending() != Ending::kNone; }

void DigRunner::play_until(int64_t tick, Dig& dig) {
  while (player_.tick() < tick && !over()) {
    control_.check();
    player_.run_to(player_.tick() + 1);
    dig.progress.push_back(static_cast<float>(player_.reveal().progress()));
  }
}

void DigRunner::play_out(Dig& dig) {
  while (!player_.finished() && !over()) play_until(player_.tick() + 1, dig);
  const Reveal& reveal = player_.reveal();
  dig.out_of_time = reveal.ending() == Ending::kTimeLimit;
  for (const Event& event : reveal.events()) {
    // A skip or the time limit fires the events that are left, but nobody dug for those.
    const bool forced =
        over() && reveal.ending() != Ending::kDug && event.tick == reveal.events().back().tick;
    if (!forced) dig.event_ticks[static_cast<size_t>(event.kind)] = event.tick;
  }
}

DigRunner::Observation DigRunner::look(Grid<int>& times_covered) {
  const sand::ChangingPlanes planes = player_.planes(spots_.area);
  const sand::Terrain& terrain = player_.bed().terrain();
  const tuning::MediumTuning& medium = tuning::tuning_of(player_.settings());
  const DigTool for_loose = medium.tool_for(player_.settings(), {});
  std::array<DigTool, sand::kMaxStrata> for_packed{};
  for (size_t stratum = 0; stratum < terrain.strata(); ++stratum)
    for_packed[stratum] = medium.tool_for(player_.settings(), stratum);
  const long clear = std::lround(player_.settings().reveal.clear_below * sand::kUnitThickness);
  const auto side = static_cast<double>(player_.size().shorter());
  Observation seen;
  const auto notice = [&](Point texel) {
    const sand::PlaneValues values = planes.at(texel.x - spots_.area.left, texel.y - spots_.area.top);
    const int amount = values.height() - terrain.floor(texel.x, texel.y) - terrain.shelter(texel.x, texel.y);
    if (spots_.mask.at(texel.x, texel.y) == 0 || amount < clear) return false;
    const double depth = static_cast<double>(amount) / sand::kUnitThickness;
    seen.sand += depth;
    const int packed = values[sand::Plane::kPacked];
    const bool loose =
        !terrain.excavated() || values.height() - packed >= std::min<long>(kHidingLoose, amount - clear + 1);
    const DigTool tool =
        loose ? for_loose : for_packed[static_cast<size_t>(terrain.stratum_under(packed, texel.x, texel.y))];
    // A film is plain to see, and a heap only somewhat more so.
    seen.patches.push_back(
        {Vec(texel.x + 0.5, texel.y + 0.5) / side, 0.3 + 0.7 * std::min(depth, 1.0), tool});
    return true;
  };
  for (int y = 0; y < times_covered.height(); ++y) {
    for (int x = 0; x < times_covered.width(); ++x)
      times_covered.at(x, y) += notice(spots_.texel(x, y)) ? 1 : 0;
  }
  if (!seen.patches.empty()) return seen;
  // The last grains may lie between the spots.
  for (int y = spots_.area.top; y < spots_.area.bottom; ++y) {
    for (int x = spots_.area.left; x < spots_.area.right; ++x) notice({x, y});
  }
  return seen;
}

// Once enough is bare, more stirring would only keep it hidden.
void DigRunner::wait_for_clouds(Dig& dig) {
  constexpr int kGlance = kTicksPerSecond / 5;
  const auto spots = static_cast<double>(std::ranges::count(spots_.on_prize.values(), 1));
  Grid<int> covered(spots_.on_prize.size());
  for (int waited = 0; waited < kLongestWait && !over() && player_.bed().suspended() > 0; waited += kGlance) {
    std::ranges::fill(covered.values(), 0);
    look(covered);
    const double bare = 1 - static_cast<double>(std::ranges::count(covered.values(), 1)) / spots;
    if (bare < player_.settings().reveal.complete || player_.reveal().progress() > bare - 0.02) return;
    play_until(player_.tick() + kGlance, dig);
  }
}

Swipe DigRunner::decide(ModelPlayer& model, Observation& seen, Dig& dig) {
  const DigTool tool = choose_tool(seen.patches, player_.tool());
  if (tool != player_.tool()) {
    play_until(player_.tick() + (dig.gesture.empty() ? 0 : model.ticks_to_change_tool()), dig);
    Touch change = make_tool_change(0, tool);
    change.micros = tick_start(player_.tick());
    player_.touch(dig.gesture.emplace_back(change));
  }
  std::erase_if(seen.patches, [&](const Patch& patch) { return patch.tool != tool; });
  const double radius = tuning::tuning_of(player_.settings()).tool_radius(player_.settings(), tool);
  const bool taps = tool == DigTool::kPick && has_floor(player_.settings());
  return taps ? model.aim_tap(seen.patches, radius) : model.aim(seen.patches, radius);
}

Dig DigRunner::dig(const PlayerId& id, int patience) {
  Dig dig = begin();
  ModelPlayer model(id, player_.size());
  Grid<int> times_covered(spots_.on_prize.size());
  size_t last_gain = 0;
  double least_sand = INFINITY;
  double most_shown = 0;
  while (!over() && std::ssize(dig.swipe_ticks) < patience) {
    if (player_.has_liquid()) wait_for_clouds(dig);
    if (over()) break;
    Observation seen = look(times_covered);
    if (seen.sand < 0.98 * least_sand || dig.progress.back() > most_shown + 0.005) {
      last_gain = dig.swipe_ticks.size();
      least_sand = std::min(least_sand, seen.sand);
      most_shown = std::max<double>(most_shown, dig.progress.back());
    }
    if (seen.patches.empty() || dig.swipe_ticks.size() - last_gain >= kFruitlessSwipes) break;

    const Swipe swipe = decide(model, seen, dig);
    play_until(player_.tick() + model.ticks_to_reach(swipe), dig);
    if (over()) break;
    model.remember(swipe);
    const Gesture touches = swipe.touches(player_.tick(), player_.size());
    dig.swipe_ticks.push_back(player_.tick());
    dig.gesture.insert(dig.gesture.end(), touches.begin(), touches.end());
    player_.queue(touches);
    play_until(player_.tick() + swipe.ticks + model.ticks_to_look(), dig);
  }
  play_out(dig);
  const int looks = static_cast<int>(std::max<size_t>(dig.swipe_ticks.size(), 1));
  dig.lingering =
      times_covered.map([&](int times) { return static_cast<uint8_t>(std::min(255 * times / looks, 255)); });
  return dig;
}

void DigRunner::watch(const Gesture& gesture, std::span<const int64_t> ticks,
                      const std::function<void(size_t, std::span<const Patch>)>& seen) {
  Dig dig = begin();
  Grid<int> times_covered(spots_.on_prize.size());
  player_.queue(gesture);
  for (size_t index = 0; index < ticks.size(); ++index) {
    // A pause can be hours long.
    while (!player_.at_rest() && player_.tick() < ticks[index] && !over())
      play_until(player_.tick() + 1, dig);
    if (over()) return;
    control_.check();
    player_.run_to(ticks[index]);
    if (over()) return;
    seen(index, look(times_covered).patches);
  }
}

Dig DigRunner::replay(const Gesture& gesture) {
  Dig dig = begin();
  dig.gesture = resample(gesture);
  for (const Touch& touch : dig.gesture) {
    if (touch.phase == Phase::kDown) dig.swipe_ticks.push_back(tick_at(touch.micros));
  }
  player_.queue(dig.gesture);
  play_out(dig);
  return dig;
}

}  // namespace sandsweep::feel
