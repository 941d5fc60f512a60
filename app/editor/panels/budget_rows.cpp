#include "app/editor/panels/budget_rows.hpp"

namespace sandsweep::editor {

void draw_budget_row(const char* label, const std::string& last, const std::string& before, ImU32 colour) {
  hotspot(std::string("budget/") + label, {0, px(16)});
  const Box line = last_box();
  draw_text(line, tr(label), kDim);
  draw_text(line, last, colour, 1);
  draw_text({line.low, line.high - px(68, 0)}, before, colour, 1);
}

void draw_budget_title(const char* label, const std::string& last, const std::string& before) {
  heading(label);
  const Box line = last_box();
  draw_text(line, last, before.empty() ? kAccent : kDim, 1, before.empty() ? Font::kStrong : Font::kSmall);
  draw_text({line.low, line.high - px(68, 0)}, before, kDim, 1, Font::kSmall);
}

std::string ms_text(double ms) { return tr("{} ms", {fixed(ms, ms < 10 ? 1 : 0)}); }

}  // namespace sandsweep::editor
