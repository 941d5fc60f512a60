#include "app/editor/checked_edit.hpp"

#include "app/editor/ui/language.hpp"

namespace sandsweep::editor {

bool checked_edit(Workspace& workspace, Dialogs& dialogs, const char* label,
                  const std::function<void(Document&)>& edit) {
  Document changed = workspace.document();
  edit(changed);
  if (const std::optional<Message> refusal = format_of(changed.settings).refusal(changed.settings)) {
    dialogs.notify(tr_caution(*refusal));
    return false;
  }
  if (changed != workspace.document()) workspace.edit(label) = std::move(changed);
  return true;
}

}  // namespace sandsweep::editor
