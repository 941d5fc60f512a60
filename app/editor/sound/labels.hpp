#pragma once

#include "app/authoring/sound/clip.hpp"

namespace sandsweep::editor {

inline constexpr std::array<const char*, kSoundNames.size()> kSoundLabels{
    "Brushing loop", "Scrape", "Crack", "Prize touched", "Glimpse", "Recognised", "Complete"};

}  // namespace sandsweep::editor
