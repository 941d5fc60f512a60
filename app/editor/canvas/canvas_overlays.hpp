#pragma once

#include "app/authoring/paint/brush.hpp"
#include "app/authoring/paint/symmetry.hpp"
#include "app/editor/canvas/canvas_view.hpp"
#include "render/draw_options.hpp"
#include "sim/core/touch_tracker.hpp"

// What is drawn over the canvas, and never exported.
namespace sandsweep::editor {

// A line, or a closed path of three or more points. It has a dark edge, so that it shows on snow and on ash.
void trace(const std::vector<ImVec2>& points, ImU32 colour);
// A small label beside the pointer, unless the text is empty.
void draw_pointer_note(glm::vec2 pointer, const std::string& text);

void draw_brush_outline(const CanvasView& view, glm::vec2 pointer, const Brush& brush,
                        const Symmetry& symmetry, Size canvas);
void draw_symmetry_guides(const CanvasView& view, const Symmetry& symmetry);
// The player's tool, in pixels.
void draw_finger(glm::vec2 at, float radius);
void draw_recorded_fingers(const CanvasView& view, const TouchTracker& tracker, float radius);
// Where a phone's notch and home bar would cover the canvas if it filled the screen.
void draw_safe_area(const CanvasView& view);
// Says how to read a view that is not a picture of sand.
void draw_legend(const Box& panel, View view);
void draw_banner(const Box& panel, const std::string& text);

}  // namespace sandsweep::editor
