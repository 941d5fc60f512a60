#pragma once

#include <string>
#include <vector>

#include "app/authoring/jobs/job.hpp"
#include "app/authoring/saving/disk.hpp"

namespace sandsweep::editor {

struct FileQuestion {
  std::string title;
  bool saving = false;
  Path start;                           // A folder, or when saving, the suggested file.
  std::vector<std::string> extensions;  // With their dots. When saving, the first is added if it is missing.
  bool folder = false;                  // A folder is wanted. When saving, it need not exist yet.
};

struct SystemAnswer {
  bool failed = false;  // The dialog could not be shown.
  Path path;            // Empty if the user cancelled.
};

// Waits for the answer, or stops waiting once its job is cancelled.
using SystemDialog = Job<SystemAnswer>::Task;

// Shows the desktop's own file dialog: Windows's, zenity or kdialog. Empty, if there is none.
SystemDialog ask_system(const FileQuestion& question);

}  // namespace sandsweep::editor
