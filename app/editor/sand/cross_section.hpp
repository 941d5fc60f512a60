#pragma once

#include <optional>

#include "app/authoring/document/document.hpp"
#include "app/editor/canvas/canvas_view.hpp"
#include "app/runtime/player.hpp"

namespace sandsweep::editor {

// The ground along one row, lined up with the canvas above it. `column` is where the pointer is. Both are
// texels of the document, of which the player may have only a sketch.
void draw_cross_section(const Document& document, Player& player, const CanvasView& view, int row,
                        std::optional<int> column, bool playing);

}  // namespace sandsweep::editor
