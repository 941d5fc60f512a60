#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/water/tank_editor.hpp"

// The side panels of a water project.
namespace sandsweep::editor {

// The liquid, the tank and the finger, under what the scene costs.
void draw_liquid_panel(TankEditor& editor);
// The emitters, volumes and obstacles, and the settings of the selected one.
void draw_scene_panel(TankEditor& editor, const Actions& actions);
void draw_water_look_panel(TankEditor& editor);

}  // namespace sandsweep::editor
