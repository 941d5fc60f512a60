#pragma once

#include <functional>

#include "app/editor/ui/widgets.hpp"
#include "presets/format/settings_table.hpp"

// Controls for rows of a settings table. Drag one; double-click to type; right-click for its default.
namespace sandsweep::editor {

// One line, with the help as a tooltip. Returns true if it changed the value.
bool setting_field(const SettingInfo& info, SettingValue value, SettingValue initial);
bool slider(const SettingInfo& info, double& value, double initial);
// Larger, with the help and any diagram underneath.
bool feature_slider(const SettingInfo& info, double& value, double initial,
                    const std::function<void(const Box&)>& diagram = {});

}  // namespace sandsweep::editor
