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
  [[nodiscard]] const water::Parameters& scene() const { return water_of(document().settings); }

  // If the change is refused, the status bar says why.
  bool change(const char* label, const std::function<void(Document&)>& edit);
  void add(FixtureKind kind);
  void remove_selected();

  void select(std::optional<Fixture> fixture);
  [[nodiscard]] std::optional<Fixture> selected() const;

 private:
  Workspace& workspace_;
  Dialogs& dialogs_;
  std::optional<Fixture> selected_;
};

// As in "Emitter 2".
std::string name_of(const Document& document, Fixture fixture);

}  // namespace sandsweep::editor
