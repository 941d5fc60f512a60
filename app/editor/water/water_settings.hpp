#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/water/tank_editor.hpp"

// The side panels of a water project.
namespace sandsweep::editor {

// What the scene costs, and its cautions.
void draw_cost(const water::Physics& physics, Size canvas);
// The emitters, volumes and obstacles, and the settings of the selected one.
void draw_scene_panel(TankEditor& editor, const Actions& actions);

}  // namespace sandsweep::editor
