#pragma once

#include <optional>

#include "app/authoring/document/document.hpp"
#include "app/editor/panels/canvas_view.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::editor {

// The painted thickness along the row under the pointer, lined up with the canvas above it.
void draw_cross_section(const Document& document, const ThicknessMap& painted, const CanvasView& view,
                        std::optional<Point> pointer);

}  // namespace sandsweep::editor
