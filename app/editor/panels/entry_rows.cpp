#include "app/editor/panels/entry_rows.hpp"

#include "app/editor/ui/thumbnails.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::editor {

EntryInput entry_row(const std::string& name, const Entry& entry) {
  const bool clicked = list_row(name, entry.selected, px(48));
  const Box row = last_box();
  const Box eye{row.low, row.low + px(32, 48)};
  draw_text(eye, entry.shown ? icon::kShown : icon::kHidden, entry.shown ? kText : kFaint, 0.5F);
  const Box frame{row.low + px(32, 4), row.low + px(72, 44)};
  fill(frame, kSurround, px(4));
  draw_picture(fitted_box(frame.inset(px(2), px(2)), entry.picture.size()), entry.picture);
  const Box line{{frame.high.x + px(9), row.low.y + px(5)}, {row.high.x - px(6), row.low.y + px(25)}};
  draw_text(line, entry.title, entry.shown ? kText : kDim);
  draw_text({line.low + px(0, 18), line.high + px(0, 18)}, entry.detail, kDim, 0, Font::kSmall);

  // By where the press was, since a drag may pass over the eye.
  if (ImGui::GetIO().MouseClickedPos[ImGuiMouseButton_Left].x < eye.high.x)
    return clicked ? EntryInput::kEye : EntryInput::kNone;
  if (ImGui::IsItemClicked())
    return ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) ? EntryInput::kDoubleClick : EntryInput::kClick;
  return ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) ? EntryInput::kDrag
                                                                                : EntryInput::kNone;
}

bool link_row(const Path& file) {
  ImGui::Dummy({free_width() - px(28), px(28)});
  draw_text(last_box(), tr("Reloads from {}", {to_text(file.filename())}), kDim, 0, Font::kSmall);
  tooltip(to_text(file));
  ImGui::SameLine(0, 0);
  return icon_button(icon::kLink, "Stop reloading", true, true);
}

void icon_row(const Actions& actions, std::initializer_list<std::pair<const char*, const char*>> buttons) {
  for (const auto& [symbol, action] : buttons) {
    actions.icon_button(symbol, action);
    ImGui::SameLine(0, px(3));
  }
  ImGui::NewLine();
}

void menu_button(const char* label, const ButtonStyle& style, const std::function<void()>& items) {
  if (button(label, style)) ImGui::OpenPopup(label);
  // Under the button, unless that is near the window's edge.
  const glm::vec2 screen = vec(ImGui::GetIO().DisplaySize);
  const Box box = last_box();
  const bool leftward = box.centre().x > screen.x / 2;
  const bool upward = box.high.y + px(220) > screen.y;
  if (ImGui::IsPopupOpen(label)) {
    ImGui::SetNextWindowPos(
        {leftward ? box.high.x : box.low.x, upward ? box.low.y - px(2) : box.high.y + px(2)},
        ImGuiCond_Always, im(glm::vec2(leftward, upward)));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(5, 5)));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (ImGui::BeginPopup(label, ImGuiWindowFlags_NoMove)) {
    close_on_escape();
    items();
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar(2);
}

void offer_upgrade(const Actions& actions, const char* reason) {
  const Action& upgrade = actions["Upgrade…"];
  if (!upgrade.enabled()) return;
  gap(2);
  hint(reason);
  if (button(upgrade.label, {.icon = icon::kUpgrade, .width = free_width()})) upgrade.run();
}

}  // namespace sandsweep::editor
