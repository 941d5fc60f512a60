#pragma once

#include "app/authoring/document/document.hpp"

namespace sandsweep::tuning {

// Warns of each prize that is mostly hidden by those that are drawn after it.
// `tags` are those of the project that the preset was made from.
Warnings hidden_prizes(const Preset& preset, const PrizeTags& tags = {});

}  // namespace sandsweep::tuning
