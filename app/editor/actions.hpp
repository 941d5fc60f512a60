#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/editor/platform/window.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

struct Shortcut {
  int key = 0;  // As GLFW numbers them.
  int modifiers = 0;
};

// Something the user can do. Menus, buttons, keys and the shortcut sheet all come from these.
struct Action {
  const char* label;  // In English. It is also the action's name.
  std::vector<Shortcut> shortcuts;
  std::function<void()> run;
  std::function<bool()> enabled = [] { return true; };
  std::function<bool()> checked = [] { return false; };
  bool repeats = false;
  const char* group = "";

  // The first shortcut, as in "Ctrl+Shift+S".
  [[nodiscard]] std::string keys() const;
};

// Turns `value` on and off.
Action toggle(const char* label, std::vector<Shortcut> shortcuts, bool& value);
// The same actions, disabled while `condition` does not hold.
std::vector<Action> only_if(const std::function<bool()>& condition, std::vector<Action> actions);

class Actions {
 public:
  void add(const char* group, std::vector<Action> actions);
  [[nodiscard]] const Action& operator[](std::string_view label) const;
  [[nodiscard]] const std::vector<Action>& all() const { return actions_; }
  // The enabled action that the key press stands for, or null.
  [[nodiscard]] const Action* for_key(const InputEvent& event) const;

  // Widgets that run an action.
  void menu_item(std::string_view label) const;
  void icon_button(const char* icon, std::string_view label) const;
  // They share one line.
  void buttons(std::initializer_list<const char*> labels, Emphasis emphasis = Emphasis::kPlain) const;

 private:
  std::vector<Action> actions_;
};

// A line of a menu. `text` is already translated.
bool menu_row(const std::string& name, const std::string& text, const std::string& keys = "",
              bool checked = false, bool enabled = true);

}  // namespace sandsweep::editor
