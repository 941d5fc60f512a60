#include "app/tuning/feel/readiness.hpp"

#include <algorithm>
#include <cmath>

#include "app/runtime/threads.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/digs.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::feel {
namespace {

// Less than this is a few texels at the rim.
constexpr double kNoticeable = 0.005;

std::string percent(double share) {
  return std::to_string(std::lround(std::floor(share * 100 + 1e-4))) + "%";
}

std::optional<std::string> cannot_finish(const Preset& preset) {
  Work work{.threads = useful_threads()};
  const std::vector<Dig> digs = dig_all(coarse(preset, 80), players(Style::kTypical, 1, 3), work);
  if (finished_share(digs) > 0.5) return std::nullopt;
  const Dig& dig = *std::ranges::find_if_not(digs, &Dig::finished);
  const std::string shown = percent(dig.progress.back());
  if (dig.out_of_time)
    return "reveal.time_limit: the prize cannot be finished in time; a simulated player uncovered " + shown;
  return "reveal.complete: the prize cannot be finished; a simulated player gave up after " +
         std::to_string(dig.swipe_ticks.size()) + " swipes, with " + shown + " uncovered";
}

}  // namespace

Warnings start_warnings(const Preset& preset) {
  if (std::ranges::max(preset.thickness.values()) < preset.settings.reveal.clear_below * 65535)
    return {verbatim("images.thickness: the pile is blank, so there is nothing to brush away")};
  const Work work;
  DigRunner runner(preset, work);
  if (runner.spots().area.empty())
    return {verbatim("prizes: the prize cannot be finished; no solid part of it lies on the canvas")};
  const Dig untouched = runner.replay({});
  if (untouched.progress.front() < kNoticeable && !untouched.event_ticks.front()) return {};
  return {verbatim("prizes: " + percent(std::max<double>(untouched.progress.front(), 0.01)) +
                   " of the prize shows before the first touch")};
}

Warnings export_warnings(const Preset& preset) {
  if (preset.settings.water) {
    Warnings cautions;
    for (const std::string& caution : water::cautions(preset.settings.water->physics))
      cautions.push_back(verbatim(caution));
    return cautions;
  }
  Warnings warnings = start_warnings(preset);
  const Work work;
  if (DigRunner(preset, work).spots().area.empty()) return warnings;
  if (const auto warning = cannot_finish(preset)) warnings.push_back(verbatim(*warning));
  return warnings;
}

}  // namespace sandsweep::feel
