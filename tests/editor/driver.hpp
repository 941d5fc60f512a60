#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <nlohmann/json.hpp>
#include <optional>

#include "tests/support/process.hpp"

namespace sandsweep {

// A virtual X display, from Xvfb unless another server's command is given. That must print its display's
// number.
class Display {
 public:
  explicit Display(std::vector<std::string> server = {"Xvfb", "-displayfd", "1", "-nolisten", "tcp",
                                                      "-screen", "0", "1280x720x24"});

  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  Process server_;
  std::string name_;
};

// Drives the real editor with real mouse and key events. Each call returns once the editor is idle again.
class Driver {
 public:
  using Words = std::vector<std::string>;

  // Preferences and recovered work live in `home`. If it has no preferences yet, it gets `preferences`.
  Driver(const Display& display, const Scratch& home, const Words& arguments = {},
         nlohmann::json preferences = nlohmann::json::object());

  // What --inspect wrote last.
  [[nodiscard]] const nlohmann::json& state() const { return state_; }
  void wait_until(const std::function<bool()>& done, const std::string& what);
  void settle();

  // The pixel at `share` of the way across and down a widget.
  [[nodiscard]] glm::ivec2 place(const std::string& widget, glm::dvec2 share = {0.5, 0.5}) const;
  void click(const std::string& widget, glm::dvec2 share = {0.5, 0.5});
  void drag(const std::string& widget, glm::dvec2 from, glm::dvec2 to);
  void menu(const std::string& title, const std::string& item);
  void key(const std::string& keys);
  // Replaces the text of the focused field, and presses Enter.
  void enter(const std::string& text);
  // As the close button does. Like the next, it does not wait.
  void ask_to_close() const;
  void xdotool(Words words) const;

  Process& process() { return *editor_; }

 private:
  std::string display_;
  std::string inspection_;
  std::optional<Process> editor_;
  nlohmann::json state_;
};

}  // namespace sandsweep
