#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/sound/sounds.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

void draw_timeline_panel(Timeline& timeline, const Actions& actions, Sounds& sounds,
                         const Settings& settings);

}  // namespace sandsweep::editor
