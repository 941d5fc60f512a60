#pragma once

#include "app/editor/ui/widgets.hpp"

// The lines of the Budget tab: a label at the left, and up to two columns of figures at the right.
namespace sandsweep::editor {

void draw_budget_row(const char* label, const std::string& last, const std::string& before = "",
                     ImU32 colour = kText);
void draw_budget_title(const char* label, const std::string& last = "", const std::string& before = "");
// As in "4.2 ms".
std::string ms_text(double ms);

}  // namespace sandsweep::editor
