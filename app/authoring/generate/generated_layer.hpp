#pragma once

#include "app/authoring/document/document.hpp"

// Fits generated ground into a document.
namespace sandsweep {

bool has_sand(const Document& document);
// Fades `ground`, which may be of any size, out where the pile thins to nothing, so that a pattern does not
// cover the bare floor.
void keep_on_pile(ThicknessMap& ground, const Document& document);
// How far the tallest prize stands above level ground. A heap must be that much thicker to cover it.
double tallest_prize(const Document& document);

// True if adding `ground` to the stratum would run into thickness 1 over more than a few specks.
bool overflows(const Document& document, int stratum, const ThicknessMap& ground);

}  // namespace sandsweep
