#pragma once

#include "sim/core/prize.hpp"

// Ways to give a prize its height. None looks at its colours, which would sink a dark gem.
namespace sandsweep {

// A pillow over the opaque part, whose wide parts stand highest. It stops short of white, so that a brush can
// raise it.
ThicknessMap inflated(const Image& picture);
// The same with a level top and a rounded edge, as a coin or a tablet has.
ThicknessMap slab_of(const Image& picture);

// The surface that best fits the normals where `picture` is opaque, from black to white. Green may point up
// or down. Throws InputError if they are not normals.
ThicknessMap integrated(const DeepImage& normals, const Image& picture);

// The prize's height in the shape of its picture, and fine enough to engrave. Mid grey if it has none.
ThicknessMap height_to_paint(const Prize& prize);

}  // namespace sandsweep
