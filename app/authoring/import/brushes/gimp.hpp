#pragma once

#include "app/authoring/import/brush_import.hpp"

// GIMP's single brushes (.gbr) and its pipes of several (.gih). Reading throws InputError.
namespace sandsweep {

bool is_gbr(std::string_view bytes);
ImportedBrush read_gbr(std::string_view bytes, Warnings& warnings);

bool is_gih(std::string_view bytes);
ImportedBrush read_gih(std::string_view bytes, Warnings& warnings);

}  // namespace sandsweep
