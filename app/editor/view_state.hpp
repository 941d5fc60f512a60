#pragma once

#include <cstdint>

#include "app/tuning/cost/phone_setup.hpp"

namespace sandsweep::editor {

// The opacity of sand or silt that is seen through.
inline constexpr float kSeenThrough = 0.45F;

// A pile is painted, and a tank is arranged.
enum class Mode : uint8_t { kPaint, kPlay, kArrange };

// How the document is being looked at. None of it is saved or undone.
struct ViewState {
  Mode mode = Mode::kPlay;
  Mode edit_mode = Mode::kPaint;  // The last one but Play.
  View view = View::kShaded;
  bool see_through = false;
  bool peeking = false;        // See-through for this frame, while a slider places what lies under the sand.
  bool cross_section = false;  // In Play. Paint always has it.
  bool masking = false;        // The tool that moves prizes paints their masks instead.
  bool pool = false;           // In Play, the pool's table takes the place of the left panel.
  bool on_phone = false;
  tuning::PhoneSetup phone;  // The Budget tab follows it too.

  [[nodiscard]] bool shows_pool() const { return pool && mode == Mode::kPlay; }
  [[nodiscard]] bool shows_phone() const { return on_phone && mode == Mode::kPlay; }
};

}  // namespace sandsweep::editor
