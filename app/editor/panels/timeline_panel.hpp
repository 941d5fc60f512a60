#pragma once

#include "app/editor/actions.hpp"
#include "app/tuning/timeline/timeline.hpp"

namespace sandsweep::editor {

void draw_timeline_panel(Timeline& timeline, const Actions& actions, const Settings& settings);

}  // namespace sandsweep::editor
