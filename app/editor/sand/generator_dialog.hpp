#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/jobs/job_control.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

// One kind of generated ground, with its settings.
class Generator {
 public:
  // It holds copies of all that it needs, since it runs on another thread.
  using Recipe = std::function<ThicknessMap(Size size, JobControl& control)>;

  Generator(const char* dialog_title, const char* name) : title(dialog_title), layer_name(name) {}
  virtual ~Generator() = default;

  // True if a setting was changed.
  virtual bool draw_settings(const Workspace& workspace) = 0;
  [[nodiscard]] virtual Recipe recipe(const Workspace& workspace) const = 0;
  // Of the new layer.
  [[nodiscard]] virtual int stratum(const Workspace& workspace) const {
    return std::max(workspace.document().layers[workspace.layer()].stratum, 0);
  }

  const char* title;
  const char* layer_name;
  int seed = 1;
};

// Shows the generator's ground on the canvas while it is set, and then adds it as a layer.
std::unique_ptr<Dialog> generator_dialog(Workspace& workspace, std::shared_ptr<Generator> generator);

}  // namespace sandsweep::editor
