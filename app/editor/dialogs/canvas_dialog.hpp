#pragma once

#include "app/editor/dialogs/dialogs.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::editor {

std::unique_ptr<Dialog> new_canvas_dialog(const std::function<void(Size)>& then);
std::unique_ptr<Dialog> resize_canvas_dialog(Size size, std::function<void(Size, bool scale_to_fit)> then);

}  // namespace sandsweep::editor
