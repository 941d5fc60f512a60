#pragma once

#include "app/authoring/document/document.hpp"

// Changes to a document that take more than an assignment.
namespace sandsweep {

// Puts it on top of its stratum, and returns its index.
size_t add_layer(Document& document, Layer layer);
// Right over `current` instead, if that is of its stratum.
size_t add_layer_over(Document& document, size_t current, Layer layer);
// Like add_layer(), for a layer that the document has.
size_t move_layer_to(Document& document, size_t layer, int stratum);
// One place up for a `step` of 1, and down for -1. At the end of its stratum it passes into the next.
[[nodiscard]] bool can_step_layer(const Document& document, size_t layer, int step);
size_t step_layer(Document& document, size_t layer, int step);
[[nodiscard]] bool can_flatten(const Document& document);
[[nodiscard]] bool is_lowest_of_its_stratum(const Document& document, size_t layer);

// Only where the result flattens as the two layers did.
bool can_merge_down(const Document& document, size_t layer);
void merge_down(Document& document, size_t layer);
// Leaves one layer for each stratum that has any, and for the floor.
void flatten_layers(Document& document);

// `map` in the middle of a canvas, at `scale` times its size. What sticks out is cut off.
ThicknessMap centred(const ThicknessMap& map, Size canvas, double scale);
// The largest scale at which `content` fits in `canvas`.
double fitting_scale(Size content, Size canvas);
// Keeps the painting and the prizes in the middle, scaled to fit or at their size in texels.
void resize_canvas(Document& document, Size size, bool scale_to_fit);

}  // namespace sandsweep
