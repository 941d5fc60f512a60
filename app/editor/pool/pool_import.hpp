#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

struct PoolImport {
  std::vector<std::string> added;  // Or given a new picture.
  size_t skipped = 0;
  Warnings warnings;
};

// Reads folders and pictures into the pool as one undo step. Pictures that no folder gives a rarity join
// `rarity`, unless that is empty. It makes the document a banner first, and shows its progress meanwhile.
// `then` is not called if it fails or is cancelled.
std::unique_ptr<Dialog> pool_import_dialog(Workspace& workspace, Dialogs& dialogs, std::vector<Path> sources,
                                           std::string rarity, std::function<void(const PoolImport&)> then);
// Every warning, in a list that scrolls.
std::unique_ptr<Dialog> import_report_dialog(PoolImport report);

}  // namespace sandsweep::editor
