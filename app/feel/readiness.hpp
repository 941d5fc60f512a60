#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::feel {

// What a designer should know before a sand preset ships, each as "key: cause".
Warnings export_warnings(const Preset& preset);

}  // namespace sandsweep::feel
