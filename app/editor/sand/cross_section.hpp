#pragma once

#include <optional>

#include "app/editor/canvas/canvas_view.hpp"
#include "app/tuning/timeline/preview.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::editor {

// The painted thickness along the row under the pointer, lined up with the canvas above it.
void draw_cross_section(const Document& document, const Preview& preview, const CanvasView& view,
                        std::optional<Point> pointer);

}  // namespace sandsweep::editor
