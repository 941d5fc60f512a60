#include "presets/format/banner/pull.hpp"

#include "sim/pull/dice.hpp"
#include "sim/pull/outline.hpp"
#include "sim/pull/plot.hpp"
#include "sim/pull/shrinking.hpp"

namespace sandsweep {
namespace {

// On a smaller canvas, more prizes could meet one tile than its tally can tell apart.
constexpr int kLeastSideForTen = 128;

template <typename Number>
Number& number_at(Settings& settings, std::string_view key) {
  return *std::get<Number*>(find_setting(settings, key)->in(settings));
}

void check_pull(const Preset& banner, size_t count) {
  if (!banner.banner)
    throw InputError(message("pull.no_banner", "this is a preset, and a pull needs a banner"));
  if (count > kMaxBuried)
    throw InputError(message("pull.too_many", "a pull has at most {} prizes", kMaxBuried));
  if (count > kMaxPrizes && banner.canvas().shorter() < kLeastSideForTen) {
    throw InputError(message("pull.small_canvas",
                             "over {} prizes need a canvas of at least {} texels each way", kMaxPrizes,
                             kLeastSideForTen));
  }
}

// One of several keeps inside its berth, and shrinks with it in every way.
Fit among_others(Fit fit, double shrink) {
  fit.scale = std::min(fit.scale, 1.0);
  fit.x = fit.y = 0;
  fit.relief *= shrink;
  fit.depth = std::max(fit.depth, 0.0) * shrink;
  return fit;
}

Plot plot_for(const Preset& banner, Settings& settings, std::span<const Berth> berths, uint32_t seed) {
  const BannerRules& rules = *banner.banner;
  std::vector<const ThicknessMap*> strata{&banner.thickness};
  for (const ThicknessMap& stratum : banner.upper_strata) strata.push_back(&stratum);
  auto& floor_height = number_at<double>(settings, "floor.height");
  const ImagePoint slot{rules.slot.x * banner.canvas().width, rules.slot.y * banner.canvas().height};
  Plot plot = varied_plot(strata, banner.floor, floor_height, rules.vary, slot, seed);
  floor_height = plot.floor_height;
  make_ready(plot, berths, rules.slot.cover, seed);
  scatter_stones(plot, rules.vary, berths, seed);
  return plot;
}

}  // namespace

Preset pulled(const Preset& banner, std::span<const WonPrize> prizes, uint32_t seed) {
  check_pull(banner, prizes.size());
  const BannerRules& rules = *banner.banner;
  const Size canvas = banner.canvas();
  const bool alone = prizes.size() == 1;
  Preset scene{alone ? settings_for(rules.rarity(prizes[0].rarity), banner.settings) : banner.settings};
  const Setting<Settings>& grains = seed_setting(scene.settings);
  int& own = number_at<int>(scene.settings, grains.key);
  const uint32_t chance = Dice(seed, Dice::Use::kGrains).bits() + static_cast<uint32_t>(own);
  own = static_cast<int>(chance % static_cast<uint32_t>(grains.most));
  const std::vector<Berth> berths = berths_for(rules.slot, rules.vary, prizes.size(), canvas, seed);
  Plot plot = plot_for(banner, scene.settings, berths, seed);

  PullNote note{.seed = seed, .haptics = banner.settings.payoff.haptics};
  for (const WonPrize& won : prizes) {
    const Rarity& rarity = rules.rarity(won.rarity);
    const Berth& berth = berths[scene.prizes.size()];
    Fit fit = won.fit.value_or(Fit{.depth = rarity.depth, .relight = kRelightOfPainted});
    if (!alone) fit = among_others(fit, berth.size / (rules.slot.size * canvas.shorter()));
    if (alone && fit.complete > 0) scene.settings.reveal.complete = fit.complete;
    Prize& prize =
        scene.prizes.emplace_back(fitted(as_one_of(prizes.size(), won.pictures), fit, berth, canvas));
    bury(prize, fit, berth, rules.slot.cover, plot);
    prize.finish = fit.finish;
    prize.relight = fit.relight;
    prize.payoff = share_on_heap<const Payoff>(settings_for(rarity, banner.settings).payoff);
    note.prizes.push_back({won.id, won.rarity});
  }
  scene.thickness = std::move(plot.strata.front());
  plot.strata.erase(plot.strata.begin());
  scene.upper_strata = std::move(plot.strata);
  scene.floor = std::move(plot.floor);
  scene.pull = share_on_heap<const PullNote>(std::move(note));
  return scene;
}

}  // namespace sandsweep
