#include "app/tuning/feel/readiness.hpp"

#include <algorithm>
#include <cmath>

#include "app/authoring/jobs/threads.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/digs.hpp"

namespace sandsweep::feel {
namespace {

// Less than this is a few texels at the rim.
constexpr double kNoticeable = 0.005;

std::string percent(double share) {
  return std::to_string(std::lround(std::floor(share * 100 + 1e-4))) + "%";
}

std::optional<Message> cannot_finish(const Preset& preset) {
  JobControl control{.threads = useful_threads()};
  const std::vector<Dig> digs = dig_all(coarse(preset, 80), players(Style::kTypical, 1, 3), control);
  if (finished_share(digs) > 0.5) return std::nullopt;
  const Dig& dig = *std::ranges::find_if_not(digs, &Dig::finished);
  const std::string shown = percent(dig.progress.back());
  if (dig.out_of_time) {
    return at_key("reveal.time_limit",
                  message("feel.out_of_time",
                          "the prize cannot be finished in time; a simulated player uncovered {}", shown));
  }
  return at_key(
      "reveal.complete",
      message("feel.gave_up",
              "the prize cannot be finished; a simulated player gave up after {} swipes, with {} uncovered",
              dig.swipe_ticks.size(), shown));
}

}  // namespace

Warnings start_warnings(const Preset& preset) {
  const ThicknessMap pile = preset.pile();
  const bool sunken = std::ranges::any_of(preset.prizes, [](const Prize& prize) { return prize.depth > 0; });
  if (std::ranges::max(pile.values()) < preset.settings.reveal.clear_below * 65535 && !sunken)
    return {at_key(has_floor(preset.settings) && !format_of(preset.settings).pile_is_optional()
                       ? "strata"
                       : "images.thickness",
                   message("feel.blank_pile", "the pile is blank, so there is nothing to brush away"))};
  const JobControl control;
  DigRunner runner(preset, control);
  if (runner.spots().area.empty() && !preset.floor.empty() && runner.any_prize_in_the_floor())
    return {at_key("floor.height",
                   message("feel.in_the_floor",
                           "the prize cannot be finished; the floor stands higher than all of it"))};
  if (runner.spots().area.empty())
    return {at_key(
        "prizes",
        message("feel.off_canvas", "the prize cannot be finished; no solid part of it lies on the canvas"))};
  const Dig untouched = runner.replay({});
  if (untouched.progress.front() < kNoticeable && !untouched.event_ticks.front()) return {};
  return {at_key("prizes", message("feel.shows_untouched", "{} of the prize shows before the first touch",
                                   percent(std::max<double>(untouched.progress.front(), 0.01))))};
}

Warnings finish_warnings(const Preset& preset) {
  Warnings warnings = start_warnings(preset);
  const JobControl control;
  if (DigRunner(preset, control).spots().area.empty()) return warnings;
  if (const auto warning = cannot_finish(preset)) warnings.push_back(*warning);
  return warnings;
}

}  // namespace sandsweep::feel
