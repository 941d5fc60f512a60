#pragma once

#include "app/editor/import_commands.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// Shows the open scene's settings, where and how its table says.
class SettingsPanel {
 public:
  using Diagram = std::function<void(const SettingInfo& setting, const Settings& settings, const Box& box)>;

  SettingsPanel(Workspace& workspace, ImportCommands& imports, Dialogs& dialogs)
      : workspace_(workspace), imports_(imports), dialogs_(dialogs) {}

  // Whether the scene's medium has any settings there.
  [[nodiscard]] bool has(Panel panel) const;
  // `diagram` draws beside each featured setting.
  void draw(Panel panel, const Diagram& diagram = {});

 private:
  void draw_rows(const SettingGroup& group, const Diagram& diagram);
  void draw_texture(const TextureSetting& texture);

  Workspace& workspace_;
  ImportCommands& imports_;
  Dialogs& dialogs_;
};

}  // namespace sandsweep::editor
