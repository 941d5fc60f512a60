#include "app/editor/dialogs/small_dialogs.hpp"

#include <utility>

#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {
namespace {

class NameDialog : public Dialog {
 public:
  NameDialog(const char* label, std::string name, std::function<void(const std::string&)> then)
      : Dialog(tr(label), 360), name_(std::move(name)), then_(std::move(then)) {}

  bool draw() override {
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    text_field("name", name_);
    const int answer = dialog_buttons({"Cancel", "OK"}, !name_.empty());
    if (answer == 1) then_(name_);
    return answer >= 0;
  }

 private:
  std::string name_;
  std::function<void(const std::string&)> then_;
};

class Shortcuts : public Dialog {
 public:
  explicit Shortcuts(const Actions& actions) : Dialog(tr("Shortcuts"), 1100), actions_(actions) {}

  bool draw() override {
    const float column = (free_width() - 3 * px(28)) / 4;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(28, 0)));
    const auto row = [&](const std::string& text, const std::string& keys, Font font = Font::kText) {
      ImGui::Dummy({column, px(22)});
      draw_text(last_box(), text, font == Font::kText ? kText : kAccent, 0, font);
      draw_text(last_box(), keys, kDim, 1, Font::kSmall);
    };
    const auto group = [&](const char* name) {
      row(tr(name), "", Font::kStrong);
      for (const auto& [keys, text] : rows_of(name)) row(text, keys);
      gap(10);
    };
    for (const auto& names : {std::pair("File", "Edit"), {"Paint", "Play"}}) {
      ImGui::BeginGroup();
      group(names.first);
      group(names.second);
      if (names.first == std::string_view("File")) group("Water");
      ImGui::EndGroup();
      ImGui::SameLine();
    }
    ImGui::BeginGroup();
    group("Selection");
    row(tr("Mouse"), "", Font::kStrong);
    row(tr("Pan"), tr("Space+drag, middle drag"));
    row(tr("Zoom"), tr("Wheel"));
    row(tr("Orbit"), tr("Right drag, Alt+drag"));
    row(tr("Straight line"), tr("Shift+click"));
    ImGui::EndGroup();
    ImGui::SameLine();
    ImGui::BeginGroup();
    group("View");
    ImGui::EndGroup();
    ImGui::PopStyleVar();
    return dialog_buttons({"Close"}) == 0;
  }

 private:
  // Keys and what they do. Sand's and water's uses of one key share a row.
  [[nodiscard]] std::vector<std::pair<std::string, std::string>> rows_of(std::string_view group) const {
    std::vector<std::pair<std::string, std::string>> rows;
    for (const Action& action : actions_.all()) {
      if (action.group != group || action.shortcuts.empty()) continue;
      const auto same = std::ranges::find(rows, action.keys(), [](const auto& row) { return row.first; });
      if (same == rows.end()) {
        rows.emplace_back(action.keys(), tr(action.label));
      } else {
        same->second = tr("{} (water: {})", {same->second, tr(action.label)});
      }
    }
    return rows;
  }

  const Actions& actions_;
};

}  // namespace

std::unique_ptr<Dialog> name_dialog(const char* title, std::string name,
                                    std::function<void(const std::string&)> then) {
  return std::make_unique<NameDialog>(title, std::move(name), std::move(then));
}

std::unique_ptr<Dialog> shortcuts_dialog(const Actions& actions) {
  return std::make_unique<Shortcuts>(actions);
}

}  // namespace sandsweep::editor
