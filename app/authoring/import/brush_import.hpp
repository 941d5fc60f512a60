#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "presets/format/error.hpp"
#include "sim/core/grid.hpp"

// Brushes from other programs.
namespace sandsweep {

struct ImportedBrush {
  std::string name;
  // 255 is full paint. There is at least one, and several for a .gih. They need not be square.
  std::vector<Grid<uint8_t>> tips;
  double spacing = 0.25;  // A share of the diameter, 0.01 to 10.
  double size = 0;        // The diameter in texels, which the tip's longer side spans. At least 1.
  double angle = 0;       // Degrees anticlockwise.
  double scatter = 0;     // Diameters, 0 to 10.
};

// True for .abr, .gbr and .gih. False for images, although import_brushes() takes them too.
bool is_brush_file(std::string_view bytes);

// Returns at least one brush, or throws InputError. `fallback_name` is for brushes that have no name.
// Settings that are dropped are named in `warnings`.
std::vector<ImportedBrush> import_brushes(std::string_view bytes, const std::string& fallback_name,
                                          Warnings& warnings);

}  // namespace sandsweep
