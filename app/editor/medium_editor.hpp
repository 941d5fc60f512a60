#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/authoring/document/document.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// The part of the window that a medium fills while a scene of its kind is open.
class MediumEditor {
 public:
  using AddActions = std::function<void(const char* group, std::vector<Action> actions)>;

  virtual ~MediumEditor() = default;

  // A tank with silt has two: its own, and sand's for painting.
  [[nodiscard]] virtual bool serves(const Document& document) const = 0;
  // They are enabled only while it serves.
  virtual void add_actions(const AddActions& add) = 0;
  // Chooses the mode, and puts its tools and its view as they start.
  virtual void on_opened() = 0;
  // Hands the user the tool that places it.
  virtual void on_prize_added() = 0;

  virtual void draw_left_panel() = 0;
  // The first tab of the right panel.
  [[nodiscard]] virtual const char* main_tab() const = 0;
  virtual void draw_main_tab() = 0;
  virtual void draw_canvas(const Box& box, const std::vector<InputEvent>& events) = 0;
  virtual void zoom(float factor) = 0;
  virtual void fit() = 0;

  // While this is true, the medium fills the strip under the canvas, and the timeline is put away.
  [[nodiscard]] virtual bool painting() const { return false; }
  virtual void draw_strip() {}
  // The status bar's left end while it is painting, and all that follows.
  virtual void draw_painting_status() {}
  virtual void draw_notice(const std::string& notice) = 0;

  // Adds to what --inspect writes.
  virtual void inspect(nlohmann::json& state) const = 0;
};

}  // namespace sandsweep::editor
