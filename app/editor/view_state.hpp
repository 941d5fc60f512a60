#pragma once

#include <cstdint>

#include "render/sand/draw_options.hpp"

namespace sandsweep::editor {

enum class Mode : uint8_t { kPaint, kPlay };

// How the document is being looked at. None of it is saved or undone.
struct ViewState {
  Mode mode = Mode::kPlay;
  sand::View view = sand::View::kShaded;
  bool see_through = false;
};

}  // namespace sandsweep::editor
