#include "app/editor/panels/budget_rows.hpp"

namespace sandsweep::editor {

void draw_budget_title(const char* label, const std::string& figure, ImU32 colour) {
  heading(label);
  frame_notes().widgets[std::string("budget/") + label] = last_box();
  draw_text(last_box(), figure, colour, 1, Font::kStrong);
}

void draw_budget_row(const char* label, const std::string& figure) {
  hotspot(std::string("budget/") + label, {0, px(16)});
  draw_text(last_box(), tr(label), kDim);
  draw_text(last_box(), figure, kText, 1);
}

void draw_budget_bar(std::span<const BudgetPart> parts, double whole) {
  ImGui::Dummy({free_width(), px(8)});
  const Box bar = last_box();
  fill(bar, kField, px(2));
  double sum = 0;
  for (const BudgetPart& part : parts) sum += part.amount;
  const auto length = [&](double amount) {
    return bar.size().x * static_cast<float>(amount / std::max(sum, whole));
  };
  float left = bar.low.x;
  for (const BudgetPart& part : parts) {
    const float right = left + length(part.amount);
    if (right - left > 1) fill({{left, bar.low.y}, {right - 1, bar.high.y}}, part.colour, px(2));
    left = right;
  }
  const float mark = bar.low.x + length(whole);
  if (sum > whole) fill({{mark - px(1), bar.low.y - px(2)}, {mark + px(1), bar.high.y + px(2)}}, kAlert, 0);
}

void draw_budget_part(const BudgetPart& part, const std::string& figure) {
  const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
  fill({corner + px(0, 4), corner + px(8, 12)}, part.colour, px(2));
  ImGui::Indent(px(14));
  ImGui::PushID(static_cast<int>(corner.y));
  draw_budget_row(part.label, figure);
  ImGui::PopID();
  ImGui::Unindent(px(14));
}

std::string ms_text(double ms) { return tr("{} ms", {fixed(ms, ms < 10 ? 1 : 0)}); }

}  // namespace sandsweep::editor
