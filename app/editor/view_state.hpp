#pragma once

#include <cstdint>

#include "app/tuning/cost/phone_setup.hpp"

namespace sandsweep::editor {

enum class Mode : uint8_t { kPaint, kPlay };

// How the document is being looked at. None of it is saved or undone.
struct ViewState {
  Mode mode = Mode::kPlay;
  View view = View::kShaded;
  bool see_through = false;
  bool cross_section = false;  // In Play. Paint always has it.
  bool masking = false;        // The tool that moves prizes paints their masks instead.
  bool on_phone = false;
  tuning::PhoneSetup phone;  // The Budget tab follows it too.

  [[nodiscard]] bool shows_phone() const { return on_phone && mode == Mode::kPlay; }
};

}  // namespace sandsweep::editor
