#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/water/tank_panel.hpp"

namespace sandsweep::editor {

// Each is enabled only while a water project is open.
std::vector<Action> water_actions(TankEditor& editor, TankPanel& tank, ViewState& state);

}  // namespace sandsweep::editor
