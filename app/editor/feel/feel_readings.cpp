#include "app/editor/feel/feel_readings.hpp"

#include <algorithm>

#include "app/authoring/jobs/threads.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/heat_map.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/timeline/preview.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kEstimateSide = 112;
constexpr int kHeatMapSide = 384;
// Seconds without a change before each starts.
constexpr double kEstimateDelay = 0.15;
constexpr double kFullSizeDelay = 1.5;

FeelReadings::Reading measure(const Document& document, bool estimate, JobControl& control) {
  const Preset full = document.to_preset();
  const Preset dug = estimate ? feel::coarse(full, kEstimateSide) : full;
  FeelReadings::Reading reading{
      .study = feel::study(dug, control, feel::kUsualSeed, feel::kUsualPlayers, document.thumb),
      .estimate = dug.canvas() != full.canvas()};
  reading.heat_map = feel::heat_map(dug, reading.study, picture_size(dug, kHeatMapSide));
  reading.warnings = feel::start_warnings(full);
  return reading;
}

}  // namespace

bool FeelReadings::follow(const Document& document, double now) {
  if (!document_ || !same_dig(*document_, document) || document_->thumb != document.thumb) {
    cancel();
    document_ = document;
    changed_at_ = now;
    stage_ = Stage::kEstimate;
    takes_.clear();
  }
  try {
    if (!stale()) follow_takes(document);
    return follow_models(document, now);
  } catch (...) {
    // Trying again would fail again, in every frame.
    cancel();
    stage_ = Stage::kDone;
    reading_.reset();
    throw;
  }
}

bool FeelReadings::follow_models(const Document& document, double now) {
  std::optional<Reading> fresh = models_.take();
  if (fresh) {
    stage_ = fresh->estimate ? Stage::kFullSize : Stage::kDone;
    reading_ = std::move(fresh);
    follow_takes(document);
    return true;
  }
  const double due = changed_at_ + (stale() ? kEstimateDelay : kFullSizeDelay);
  if (stage_ != Stage::kDone && !models_.running() && now >= due) {
    models_.start(
        [document, estimate = stale()](JobControl& control) { return measure(document, estimate, control); },
        background_threads());
  }
  return false;
}

void FeelReadings::follow_takes(const Document& document) {
  if (std::optional<TakeDigs> fresh = replays_.take()) takes_.merge(*fresh);
  std::vector<NamedTake> missing = document.takes;
  std::erase_if(missing, [this](const NamedTake& take) { return dig_of(take) != nullptr; });
  if (missing.empty() || replays_.running() || !reading_) return;
  replays_.start([document, missing](JobControl& control) {
    feel::DigRunner runner(document.to_preset(), control);
    TakeDigs digs;
    for (const NamedTake& take : missing) digs[take.gesture] = runner.replay(*take.gesture);
    return digs;
  });
}

void FeelReadings::cancel() {
  models_.cancel();
  replays_.cancel();
}

const feel::Dig* FeelReadings::dig_of(const NamedTake& take) const {
  const auto found = takes_.find(take.gesture);
  return found == takes_.end() ? nullptr : &found->second;
}

}  // namespace sandsweep::editor
