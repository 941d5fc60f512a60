#pragma once

#include <array>
#include <vector>

#include "presets/format/medium_format.hpp"

namespace sandsweep::feel {

// The settings that solving may change. Loss goes first, then the other two together. Silt's keys for the
// first two follow sand's. With a deduced type, MinGW makes this writable in some files, and then cannot link
// them.
inline constexpr std::array<const char*, 5> kKnobKeys{"sand.loss", "sand.bite", "brush.radius", "silt.loss",
                                                      "silt.bite"};
inline constexpr size_t kKnobs = 3;
inline constexpr size_t kLossKnob = 0;
inline constexpr size_t kBiteKnob = 1;
inline constexpr size_t kRadiusKnob = 2;
inline constexpr double kLeastLoss = 0.1;
using Locks = std::array<bool, kKnobs>;

// The scene must have a pile.
const Setting<Settings>& knob(const Settings& settings, size_t index);
// Also locks those that do nothing in this scene.
Locks with_idle_knobs(Locks locks, const Settings& settings);

struct Change {
  size_t knob = 0;
  double from = 0;
  double to = 0;
  const SettingInfo* setting = nullptr;
};
std::vector<Change> changes_between(Settings before, Settings after);
void make_changes(std::span<const Change> changes, Settings& settings);

// Orders the settings that solving may choose along one line, with the designer's own at 0 and longer digs
// above it. Loss moves by the position until it runs out. Bite and radius then scale by e to the rest.
class DifficultyScale {
 public:
  // A knob that does nothing in this scene counts as locked.
  DifficultyScale(const Settings& start, const Locks& locks);

  // What changes is rounded as a designer would type it.
  [[nodiscard]] Settings at(double position) const;
  // Places worth trying, outward from 0. The last is as far as the scale goes. `direction` is 1 or -1.
  [[nodiscard]] std::vector<double> stops(int direction) const;

 private:
  [[nodiscard]] double loss_room(int direction) const;

  Settings start_;
  Locks locks_;
};

}  // namespace sandsweep::feel
