#pragma once

#include <string>
#include <vector>

#include "presets/format/preset.hpp"

// Small good files that use every part of their format.
namespace sandsweep::fuzz::seeds {

using Files = std::vector<std::string>;

ThicknessMap ramp();
Preset small_banner();
Prize won_pictures();
std::string as_utf16(const std::string& ascii);

Files jsons();
Files assignments();
Files presets();
Files projects();
Files banners();
Files prizes();
Files gestures();
Files receipts();
Files brushes();
Files preferences();
Files pngs();
Files jpegs();
Files bitmaps();
Files tiffs();
Files webps();
Files exrs();
Files krita_lists();
Files krita_layers();
Files psds();
Files open_rasters();
Files layer_lists();
Files photoshop_brushes();
Files gimp_brushes();
Files sand_digs();
Files water_digs();
Files silt_digs();

// What those digs are of.
Preset dug_sand();
Preset dug_water();
Preset dug_silt();

}  // namespace sandsweep::fuzz::seeds
