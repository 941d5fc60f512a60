#pragma once

#include "app/authoring/document/tiled_map.hpp"
#include "sim/core/image.hpp"

// Shrinking averages areas, so that fine grain keeps its mean. Enlarging interpolates.
namespace sandsweep {

Grid<uint16_t> resized(const Grid<uint16_t>& levels, Size size);
Grid<uint8_t> resized(const Grid<uint8_t>& levels, Size size);
// Weighted by alpha, so that what lies under a transparent pixel leaves no fringe.
Image resized(const Image& picture, Size size);

// Whether that is more than can be laid and lit anew for each frame of a drag. Such an edit is shown as a
// sketch, on a smaller canvas, until it comes to rest.
bool needs_sketch(const Rect& changes);
// How many of the canvas's texels lie along one of its sketch's. It is 1 if the canvas needs no sketch.
int sketch_step(Size canvas);
TiledMap sketch_of(const TiledMap& map);

}  // namespace sandsweep
