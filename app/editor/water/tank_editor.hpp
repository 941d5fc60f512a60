#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

// Every change to a tank goes through here, so that the document never holds one that cannot be played.
class TankEditor {
 public:
  TankEditor(Workspace& workspace, Dialogs& dialogs) : workspace_(workspace), dialogs_(dialogs) {}

  [[nodiscard]] const Document& document() const { return workspace_.document(); }
  [[nodiscard]] const water::Scene& scene() const { return *document().settings.water; }

  // If the change is refused, the status bar says why.
  bool change(const char* label, const std::function<void(Document&)>& edit);
  void add(Sort sort);
  void remove_selected();

  void select(std::optional<Fixture> fixture);
  [[nodiscard]] std::optional<Fixture> selected() const;

 private:
  Workspace& workspace_;
  Dialogs& dialogs_;
  std::optional<Fixture> selected_;
};

// As in "Emitter 2".
std::string name_of(Fixture fixture);

}  // namespace sandsweep::editor
