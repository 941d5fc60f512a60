#include "app/tuning/feel/knobs.hpp"

#include <algorithm>
#include <cmath>

namespace sandsweep::feel {
namespace {

double& value_in(Settings& settings, size_t index) {
  return *std::get<double*>(knob(settings, index).in(settings));
}

double loss_of(const Settings& settings) {
  return *std::get<double*>(knob(settings, kLossKnob).of(settings));
}

// With the fewest decimals, and at least two, that keep steps under 3%.
double tidy(double value) {
  double steps = 100;
  while (value * steps < 35) steps *= 10;
  return std::round(value * steps) / steps;
}

}  // namespace

const Setting<Settings>& knob(const Settings& settings, size_t index) {
  const Setting<Settings>* sands = find_setting(settings, kKnobKeys[index]);
  return sands != nullptr ? *sands : *find_setting(settings, kKnobKeys[kKnobs + index]);
}

std::vector<Change> changes_between(Settings before, Settings after) {
  std::vector<Change> changes;
  for (size_t index = 0; index < kKnobs; ++index) {
    const Change change{index, value_in(before, index), value_in(after, index), &knob(after, index)};
    if (change.from != change.to) changes.push_back(change);
  }
  return changes;
}

void make_changes(std::span<const Change> changes, Settings& settings) {
  for (const Change& change : changes) value_in(settings, change.knob) = change.to;
}

Locks with_idle_knobs(Locks locks, const Settings& settings) {
  for (size_t index = 0; index < kKnobs; ++index)
    locks[index] = locks[index] || !knob(settings, index).applies_to(settings);
  return locks;
}

DifficultyScale::DifficultyScale(const Settings& start, const Locks& locks)
    : start_(start), locks_(with_idle_knobs(locks, start)) {}

double DifficultyScale::loss_room(int direction) const {
  if (locks_[kLossKnob]) return 0;
  if (direction > 0) return 1 - loss_of(start_);
  // At 0 sand vanishes under the brush and leaves no ridges, so that is only for when nothing else may
  // change.
  const bool alone = std::ranges::count(locks_, false) == 1;
  return std::max(loss_of(start_) - (alone ? 0 : kLeastLoss), 0.0);
}

Settings DifficultyScale::at(double position) const {
  Settings settings = start_;
  const double by_loss = std::clamp(position, -loss_room(-1), loss_room(1));
  if (by_loss != 0) value_in(settings, kLossKnob) = std::round((loss_of(start_) + by_loss) * 100) / 100;
  for (size_t index = 0; index < kKnobs; ++index) {
    if (index == kLossKnob || locks_[index] || position == by_loss) continue;
    double& value = value_in(settings, index);
    value = std::clamp(tidy(value * std::exp(by_loss - position)), knob(start_, index).least,
                       knob(start_, index).most);
  }
  return settings;
}

std::vector<double> DifficultyScale::stops(int direction) const {
  Settings start = start_;
  double scale_room = 0;
  for (size_t index = 0; index < kKnobs; ++index) {
    if (index == kLossKnob || locks_[index]) continue;
    const double limit = direction > 0 ? knob(start_, index).least : knob(start_, index).most;
    scale_room = std::max(scale_room, std::abs(std::log(limit / value_in(start, index))));
  }
  const double room = loss_room(direction);
  std::vector<double> places;
  if (room > 0) places.push_back(direction * room);
  for (double scaled = 0; scaled < scale_room;) {
    scaled = std::min(scaled + std::max(0.2, scaled / 2), scale_room);
    places.push_back(direction * (room + scaled));
  }
  return places;
}

}  // namespace sandsweep::feel
