#include "app/editor/panels/history_panel.hpp"

#include <utility>

#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

void HistoryPanel::draw(History& history) {
  ImGui::BeginChild("history");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  for (size_t position = 0; position < history.steps().size(); ++position) {
    if (list_row("step/" + std::to_string(position), position == history.position(), px(26)))
      history.go_to(position);
    if (position == history.position() && std::exchange(shown_position_, position) != position &&
        !ImGui::IsItemVisible()) {
      ImGui::SetScrollHereY();
    }
    if (!ImGui::IsItemVisible()) continue;
    draw_text(last_box().inset(px(9), 0), position == 0 ? tr("Start") : tr(history.steps()[position].label),
              position > history.position() ? kFaint : kText);
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace sandsweep::editor
