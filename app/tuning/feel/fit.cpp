#include "app/tuning/feel/fit.hpp"

#include <algorithm>
#include <cmath>

#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/digs.hpp"

// No habit shows by itself: the time between strokes includes the way through the air, and a stroke's aim
// depends on its length. So models dig, are measured as the takes were, and are corrected.
namespace sandsweep::feel {
namespace {

constexpr int kFitSide = 112;
constexpr uint32_t kFitSeed = 0xF17;
constexpr int kFitPlayers = 21;
constexpr int kFitPatience = 40;
constexpr std::array kMisses{0.0, 0.02, 0.04, 0.07, 0.11, 0.17, Thumb::kMostMiss};

Manner manner_on(const Preset& small, const Thumb& thumb, JobControl& control, bool with_aim) {
  const double done = control.done;
  std::vector<Gesture> gestures;
  for (Dig& dig : dig_all(small, players(Style::kTypical, kFitSeed, kFitPlayers, 0, thumb), control,
                          {done, done + (1 - done) / 6}, kFitPatience))
    gestures.push_back(std::move(dig.gesture));
  return manner_of_takes(small, gestures, control, with_aim ? Scene::kSame : Scene::kOther);
}

Thumb within_limits(const Thumb& thumb) {
  const auto tidy = [](double value, double least, double most) {
    return std::round(std::clamp(value, least, most) * 1000) / 1000;
  };
  return {.speed = tidy(thumb.speed, Thumb::kLeastSpeed, Thumb::kMostSpeed),
          .stroke = tidy(thumb.stroke, Thumb::kLeastStroke, Thumb::kMostStroke),
          .miss = tidy(thumb.miss, 0, Thumb::kMostMiss),
          .pause = tidy(thumb.pause, 0, Thumb::kMostPause)};
}

Thumb corrected(Thumb thumb, const Manner& model, const Manner& wanted) {
  if (model.speed && wanted.speed) thumb.speed *= *wanted.speed / *model.speed;
  if (model.stroke && wanted.stroke) thumb.stroke *= *wanted.stroke / *model.stroke;
  if (model.pause && wanted.pause) thumb.pause += *wanted.pause - *model.pause;
  return within_limits(thumb);
}

// Aim falls as the miss grows.
double miss_for(double aim, const Preset& small, Thumb thumb, JobControl& control) {
  double aim_before = 1;
  for (size_t step = 0; step < kMisses.size(); ++step) {
    thumb.miss = kMisses[step];
    const std::optional<double> own = manner_on(small, thumb, control, true).aim;
    if (!own) return Thumb().miss;
    if (*own <= aim)
      return step == 0
                 ? 0
                 : std::lerp(kMisses[step - 1], kMisses[step], (aim_before - aim) / (aim_before - *own));
    aim_before = *own;
  }
  return kMisses.back();
}

Warnings unmatched(const Manner& takes) {
  Warnings warnings;
  if (takes.stroke > 1.1 * Thumb::kMostStroke) {
    warnings.push_back(message(
        "fit.long_strokes",
        "these players' strokes are longer than a simulated swipe can be, so set targets in seconds"));
  }
  if (!takes.pause)
    warnings.push_back(
        message("fit.no_pause", "no take has two strokes in a row, so the pauses were not fitted"));
  if (!takes.aim)
    warnings.push_back(
        message("fit.no_aim", "the takes could not be replayed over their prize, so the aim was not fitted"));
  return warnings;
}

}  // namespace

Manner manner_of_takes(const Preset& preset, std::span<const Gesture> takes, const JobControl& control,
                       Scene scene) {
  require_pile(preset);
  std::optional<DigRunner> runner;
  if (scene == Scene::kSame) runner.emplace(preset, control);
  return manner_of(takes, preset.canvas(), brush_radius(preset.settings), runner ? &*runner : nullptr);
}

Manner manner_of_model(const Preset& preset, const Thumb& thumb, JobControl& control) {
  require_pile(preset);
  return manner_on(coarse(preset, kFitSide), thumb, control, true);
}

PlayerFit fit_players(const Preset& preset, std::span<const Gesture> takes, JobControl& control,
                      Scene scene) {
  PlayerFit fit{.takes = manner_of_takes(preset, takes, control, scene)};
  if (fit.takes.strokes < kLeastFitStrokes) {
    throw InputError(message("fit.too_few",
                             "fitting needs at least {} strokes, not counting taps, but the takes have {}",
                             kLeastFitStrokes, fit.takes.strokes));
  }
  const Preset small = coarse(preset, kFitSide);
  Thumb& thumb = fit.thumb;
  thumb = within_limits(
      {.speed = fit.takes.speed.value_or(thumb.speed), .stroke = fit.takes.stroke.value_or(thumb.stroke)});
  thumb = corrected(thumb, manner_on(small, thumb, control, false), fit.takes);
  if (fit.takes.aim) thumb.miss = miss_for(*fit.takes.aim, small, thumb, control);
  thumb = corrected(thumb, manner_on(small, thumb, control, false), fit.takes);
  fit.model = manner_on(small, thumb, control, true);
  fit.warnings = unmatched(fit.takes);
  control.done = 1;
  return fit;
}

}  // namespace sandsweep::feel
