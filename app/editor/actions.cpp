#include "app/editor/actions.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <map>
#include <stdexcept>

namespace sandsweep::editor {

std::string Action::keys() const {
  if (shortcuts.empty()) return "";
  static const std::map<int, const char*> kNames{
      {GLFW_KEY_SPACE, "Space"}, {GLFW_KEY_TAB, "Tab"},   {GLFW_KEY_LEFT, "←"}, {GLFW_KEY_RIGHT, "→"},
      {GLFW_KEY_HOME, "Home"},   {GLFW_KEY_END, "End"},   {GLFW_KEY_F1, "F1"},  {GLFW_KEY_DELETE, "Del"},
      {GLFW_KEY_ENTER, "Enter"}, {GLFW_KEY_ESCAPE, "Esc"}};
  const auto [key, modifiers] = shortcuts.front();
  std::string text;
  if ((modifiers & GLFW_MOD_CONTROL) != 0) text += "Ctrl+";
  if ((modifiers & GLFW_MOD_ALT) != 0) text += "Alt+";
  if ((modifiers & GLFW_MOD_SHIFT) != 0) text += "Shift+";
  return text + (kNames.contains(key) ? kNames.at(key) : std::string(1, static_cast<char>(key)));
}

Action toggle(const char* label, std::vector<Shortcut> shortcuts, bool& value) {
  return {.label = label,
          .shortcuts = std::move(shortcuts),
          .run = [&value] { value = !value; },
          .checked = [&value] { return value; }};
}

std::vector<Action> only_if(const std::function<bool()>& condition, std::vector<Action> actions) {
  for (Action& action : actions)
    action.enabled = [condition, own = action.enabled] { return condition() && own(); };
  return actions;
}

void Actions::add(const char* group, std::vector<Action> actions) {
  for (Action& action : actions) {
    action.group = group;
    actions_.push_back(std::move(action));
  }
}

const Action& Actions::operator[](std::string_view label) const {
  const auto found = std::find_if(actions_.begin(), actions_.end(),
                                  [&](const Action& action) { return action.label == label; });
  if (found == actions_.end()) throw std::logic_error("there is no action named " + std::string(label));
  return *found;
}

const Action* Actions::for_key(const InputEvent& event) const {
  if (event.kind != InputEvent::Kind::kKey || !event.down) return nullptr;
  for (const Action& action : actions_) {
    const bool matches =
        std::any_of(action.shortcuts.begin(), action.shortcuts.end(), [&](const Shortcut& shortcut) {
          return shortcut.key == event.code && shortcut.modifiers == event.modifiers;
        });
    if (matches && (action.repeats || !event.repeat) && action.enabled()) return &action;
  }
  return nullptr;
}

void Actions::menu_item(std::string_view label) const {
  const Action& action = (*this)[label];
  if (menu_row(action.label, tr(label), action.keys(), action.checked(), action.enabled())) action.run();
}

void Actions::icon_button(const char* icon, std::string_view label) const {
  const Action& action = (*this)[label];
  if (editor::icon_button(icon, action.label, action.enabled(), action.checked(), action.keys()))
    action.run();
}

void Actions::buttons(std::initializer_list<const char*> labels, Emphasis emphasis) const {
  const float spacing = ImGui::GetStyle().ItemSpacing.x;
  const float width = (free_width() + spacing) / static_cast<float>(labels.size()) - spacing;
  for (const char* const& label : labels) {
    if (&label != labels.begin()) ImGui::SameLine();
    const Action& action = (*this)[label];
    if (button(label, {.emphasis = emphasis, .width = width, .enabled = action.enabled()})) action.run();
    if (!action.shortcuts.empty()) tooltip(tr(label), action.keys());
  }
}

bool menu_row(const std::string& name, const std::string& text, const std::string& keys, bool checked,
              bool enabled) {
  const bool clicked = hotspot("menu/" + name, px(290, 25)) && enabled;
  const Box box = last_box();
  if (enabled && ImGui::IsItemHovered()) fill(box, kHover);
  if (checked) draw_text({box.low, box.low + px(26, 25)}, icon::kCheck, kAccent, 0.5F, Font::kSmall);
  draw_text({box.low + px(26, 0), box.high - glm::vec2(text_size(keys).x + px(12), 0)}, text,
            enabled ? kText : kFaint);
  draw_text(box.inset(px(8), 0), keys, enabled ? kDim : kFaint, 1, Font::kSmall);
  if (clicked) ImGui::CloseCurrentPopup();
  return clicked;
}

}  // namespace sandsweep::editor
