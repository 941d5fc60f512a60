#pragma once

#include "app/authoring/document/document.hpp"
#include "app/authoring/select/selection.hpp"

// Changes to the selected part of a layer, or to all of it if nothing is selected. They end its link, since a
// reload would undo them.
namespace sandsweep {

// A thickness of 0 erases.
void fill_selected(Layer& layer, const Selection& selection, double thickness);
// A layer like this one that holds only that part.
Layer copy_selected(const Layer& layer, const Selection& selection);

// Where the prizes lie.
Selection select_prizes(const Document& document, double feather);

}  // namespace sandsweep
