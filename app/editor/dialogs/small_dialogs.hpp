#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

std::unique_ptr<Dialog> name_dialog(const char* title, std::string name,
                                    std::function<void(const std::string&)> then);
std::unique_ptr<Dialog> shortcuts_dialog(const Actions& actions);

}  // namespace sandsweep::editor
