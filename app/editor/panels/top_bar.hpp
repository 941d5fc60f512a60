#pragma once

#include "app/authoring/document/document.hpp"
#include "app/authoring/saving/preferences.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/view_state.hpp"

namespace sandsweep::editor {

inline constexpr std::array kViewLabels{"Shaded",   "Thickness", "Velocity", "False colour",
                                        "Contours", "Density",   "Pressure", "Speed"};

// The menus, the switch between Paint, Play and Pool, the view and Export.
void draw_top_bar(const Actions& actions, ViewState& state, const Document& document,
                  Preferences& preferences, const std::function<void(const Path&)>& open_recent);

}  // namespace sandsweep::editor
