#include "app/authoring/import/brush_import.hpp"

#include <algorithm>

#include "app/authoring/import/brushes/abr.hpp"
#include "app/authoring/import/brushes/gimp.hpp"
#include "app/authoring/import/brushes/tips.hpp"
#include "app/authoring/import/picture.hpp"

namespace sandsweep {
namespace {

std::vector<ImportedBrush> read_brushes(std::string_view bytes, Warnings& warnings) {
  if (is_picture(bytes)) return {{.tips = {tip_from_picture(decode_picture(bytes, "", warnings), warnings)}}};
  if (is_abr(bytes)) return read_abr(bytes, warnings);
  if (is_gbr(bytes)) return {read_gbr(bytes, warnings)};
  if (is_gih(bytes)) return {read_gih(bytes, warnings)};
  throw InputError(
      message("brush.unknown", "this is not a brush; use an .abr, .gbr or .gih file, or a PNG of the tip"));
}

}  // namespace

bool is_brush_file(std::string_view bytes) {
  return !is_picture(bytes) && (is_abr(bytes) || is_gbr(bytes) || is_gih(bytes));
}

std::vector<ImportedBrush> import_brushes(std::string_view bytes, const std::string& fallback_name,
                                          Warnings& warnings) {
  std::vector<ImportedBrush> brushes = read_brushes(bytes, warnings);
  if (brushes.empty())
    throw InputError(message("brush.none_usable", "the file holds no brush that can be used"));
  int number = 0;
  for (ImportedBrush& brush : brushes) {
    ++number;
    if (brush.name.empty()) {
      brush.name = fallback_name;
      if (brushes.size() > 1) brush.name.append(" ").append(std::to_string(number));
    }
    if (brush.size < 1) brush.size = std::max(brush.tips[0].width(), brush.tips[0].height());
    brush.spacing = std::clamp(brush.spacing, 0.01, 10.0);
    brush.scatter = std::clamp(brush.scatter, 0.0, 10.0);
  }
  return brushes;
}

}  // namespace sandsweep
