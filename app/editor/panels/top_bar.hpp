#pragma once

#include "app/authoring/saving/preferences.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/view_state.hpp"
#include "presets/format/settings.hpp"

namespace sandsweep::editor {

inline constexpr std::array kViewLabels{"Shaded",   "Thickness", "Velocity", "False colour",
                                        "Contours", "Density",   "Pressure", "Speed"};

// The menus, the switch between Paint and Play, the view and Export.
void draw_top_bar(const Actions& actions, const ViewState& state, const Settings& settings,
                  Preferences& preferences, const std::function<void(const Path&)>& open_recent);

}  // namespace sandsweep::editor
