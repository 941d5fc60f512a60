#pragma once

#include "app/editor/ui/widgets.hpp"

// The lines of the Budget tab: a label at the left, and a figure at the right.
namespace sandsweep::editor {

struct BudgetPart {
  const char* label;
  double amount;
  ImU32 colour;
};

void draw_budget_title(const char* label, const std::string& figure = "", ImU32 colour = kAccent);
void draw_budget_row(const char* label, const std::string& figure);
// If the parts come to more than `whole`, they fill it, and a mark shows where that is.
void draw_budget_bar(std::span<const BudgetPart> parts, double whole);
// A row that is also the key to its part of a bar.
void draw_budget_part(const BudgetPart& part, const std::string& figure);
// As in "4.2 ms".
std::string ms_text(double ms);

}  // namespace sandsweep::editor
