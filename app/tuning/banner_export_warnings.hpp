#pragma once

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/document/thumb.hpp"

namespace sandsweep::tuning {

// What a designer should know before a banner ships. Measured prizes go by their readings, and one pull
// stands for the rest. Throws InputError for a prize that is damaged.
Warnings banner_export_warnings(const Preset& banner, const Pool& pool, const Thumb& thumb);

}  // namespace sandsweep::tuning
