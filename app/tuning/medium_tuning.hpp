#pragma once

#include "app/authoring/document/document.hpp"
#include "app/authoring/jobs/job_control.hpp"
#include "app/runtime/player.hpp"

namespace sandsweep::tuning {

class MediumCost;

// In pixels from the picture's top left.
struct FingerMark {
  double x = 0;
  double y = 0;
  double radius = 0;
};

// What a medium tells the tools that play, compare and cost a scene.
class MediumTuning {
 public:
  virtual ~MediumTuning() = default;

  // What to play when nothing has been recorded. Empty if it needs no touch.
  [[nodiscard]] virtual Gesture stand_in_take(const Preset& preset) const = 0;
  // Roughly how long it goes on after its last touch and its duration.
  [[nodiscard]] virtual int64_t settling_ticks() const = 0;
  // A moment of a take of this length at which settings can be told apart.
  [[nodiscard]] virtual int64_t telling_tick(int64_t length) const = 0;
  // The timeline's curve, from 0 to 1.
  [[nodiscard]] virtual float curve_value(const Player& player) const = 0;
  // Whether two looks of one dig give the same cues.
  [[nodiscard]] virtual bool sounds_alike(const Settings& /*a*/, const Settings& /*b*/) const { return true; }

  // In the canvas's shorter sides. With no `tool`, of the one that players start with.
  [[nodiscard]] virtual double tool_radius(const Settings& settings, std::optional<DigTool> tool) const = 0;
  // What a player would take to a stratum that is packed, or with none, to loose sand.
  [[nodiscard]] virtual DigTool tool_for(const Settings& /*settings*/,
                                         std::optional<size_t> /*stratum*/) const {
    return DigTool::kSoftBrush;
  }
  // Where a finger at `touch` shows. Nothing if that is out of sight.
  [[nodiscard]] virtual std::optional<FingerMark> finger_mark(const Player& player, ImagePoint touch,
                                                              Size picture) const = 0;

  // An estimate on one desktop thread, or 0 if a tick costs too little to matter.
  [[nodiscard]] virtual double tick_ms(const Settings& settings) const = 0;
  [[nodiscard]] virtual const MediumCost& cost() const = 0;
  // What a designer should know before the preset ships.
  [[nodiscard]] virtual Warnings export_warnings(const Preset& preset) const = 0;
};

const MediumTuning& tuning_of(const Settings& settings);

// The medium's, and those about the prizes, which go by the names in their project's `tags`.
Warnings export_warnings(const Preset& preset, const PrizeTags& tags = {});

}  // namespace sandsweep::tuning
