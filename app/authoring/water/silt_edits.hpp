#pragma once

#include "app/authoring/document/document.hpp"

// Giving a tank silt, and taking it away.
namespace sandsweep {

// Of a tank's silt, if it had any: the shape of its floor.
Size silt_canvas(const Document& document);
// `first` must have that size. The prizes become solid, and the tank is set up for a dig seen from the top.
void add_silt(Document& document, Layer first);
// The picture, stretched over the floor, becomes all of its silt. Throws InputError if it is no tank.
void replace_silt(Document& document, const ThicknessMap& thickness);
// Not from a banner. Everything that needs silt goes with it.
void remove_silt(Document& document);

}  // namespace sandsweep
