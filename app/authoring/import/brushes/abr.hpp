#pragma once

#include "app/authoring/import/brush_import.hpp"

// Photoshop's brushes: versions 1, 2 and 6 to 10.
namespace sandsweep {

bool is_abr(std::string_view bytes);

// Throws InputError.
std::vector<ImportedBrush> read_abr(std::string_view bytes, Warnings& warnings);

}  // namespace sandsweep
