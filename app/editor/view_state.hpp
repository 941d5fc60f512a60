#pragma once

#include <cstdint>

#include "render/draw_options.hpp"

namespace sandsweep::editor {

enum class Mode : uint8_t { kPaint, kPlay };

// How the document is being looked at. None of it is saved or undone.
struct ViewState {
  Mode mode = Mode::kPlay;
  View view = View::kShaded;
  bool see_through = false;
  bool masking = false;  // The tool that moves prizes paints their masks instead.
};

}  // namespace sandsweep::editor
